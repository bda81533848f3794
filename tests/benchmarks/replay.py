"""How soon a late spectator sees a long game, and how long a seek in it takes.

    python -m tests.benchmarks.replay

A real server and headless Chromium with no GPU, at 1440 x 900. The game has 200 models, and its
players take moves back until it has 3,000 rows. Each time ends when the frame has been drawn.
"""

import random
import tempfile
from itertools import pairwise
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.frames import HUNDRED
from tests.browser.player import Player, launch
from tests.support.site import Site

ROWS = 3000
TAKEN_BACK = 0.94
ARRIVALS = 5
SEEKS = 200

PAINTED = "const painted = () => new Promise(go => requestAnimationFrame(() => setTimeout(go)));"
WATCH = f"""{PAINTED}
window.seen = new Promise(done => new MutationObserver((_, observer) => {{
    if (!document.querySelector(".felt")) return;
    observer.disconnect();
    painted().then(() => done(performance.now()));
}}).observe(document, {{ subtree: true, childList: true }}));"""
SEEK = f"""async (scrubber, share) => {{
    {PAINTED}
    await painted();
    const began = performance.now();
    scrubber.value = Math.floor(share * scrubber.max);
    scrubber.dispatchEvent(new Event("input"));
    await painted();
    return performance.now() - began;
}}"""


def long_game(site):
    players = site.guest("Ada"), site.guest("Bo")
    lobby = site.lobby(players[0], roster=HUNDRED)
    players[1].join(lobby, roster=HUNDRED)
    game, rng, answered = lobby["id"], random.Random(1), None
    with players[0].socket(game) as first, players[1].socket(game) as second:
        sockets = (first, second)
        frames = [socket.next("sync") for socket in sockets]
        while (seq := frames[0]["seq"]) < ROWS:
            assert frames[0]["status"] == "playing", f"The game ended after {seq} rows."
            if answered is not None and frames[answered]["undo"] and rng.random() < TAKEN_BACK:
                sockets[answered].send("undo", seq=seq)
                answered = None
            else:
                answered = frames[0]["waiting"]["seat"]
                value = frames[answered]["prompt"]["default"]
                sockets[answered].send("answer", seq=seq, value=value)
            frames = [socket.next("update") for socket in sockets]
            for socket in sockets:
                socket.send("ack", seq=seq + 1)
    return game


def report(name, times):
    print(f"{name:<34}median {median(times):4.0f} ms, slowest {max(times):4.0f} ms")


def arrive(browser, site, address):
    """A new visitor, with an empty cache, and how long they waited for the table."""
    watcher = Player(browser, site.url, "Cass", motion="no-preference")
    watcher.page.add_init_script(WATCH)
    watcher.page.goto(address)
    return watcher, watcher.page.evaluate("window.seen")


def processor_ms(watcher):
    metrics = watcher.fingers.send("Performance.getMetrics")["metrics"]
    return 1000 * next(it["value"] for it in metrics if it["name"] == "TaskDuration")


def main():
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        address = f"/games/{long_game(site)}/"
        browser = launch(playwright)
        queries = {"The live table": "", "A link to a moment": "?at=2000"}
        waits = {name: [] for name in queries}
        for name in [*queries] * ARRIVALS:  # in turn, so that the browser's warming up favours none
            watcher, waited = arrive(browser, site, address + queries[name])
            waits[name].append(waited)
            watcher.context.close()
        for name, times in waits.items():
            report(name, times)

        watcher, _ = arrive(browser, site, f"{address}?at=1")
        scrubber, rng = watcher.page.get_by_label("Moment", exact=True), random.Random(1)
        watcher.fingers.send("Performance.enable", {"timeDomain": "threadTicks"})
        times, used = [], [processor_ms(watcher)]
        for _ in range(SEEKS):
            times.append(scrubber.evaluate(SEEK, rng.random()))
            used.append(processor_ms(watcher))
        report("A seek", times)
        report("Its main thread's processor time", [b - a for a, b in pairwise(used)])


if __name__ == "__main__":
    main()
