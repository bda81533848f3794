"""Frames a second on a table of 200 models, and the size of the script.

    python -m tests.benchmarks.frames

A real server and headless Chromium with no GPU, at 1440 x 900.
The pointer moves in every frame.
"""

import gzip
import tempfile
from itertools import pairwise
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.browser.game import force, pieces, reach, titled, unit
from tests.browser.player import Player, launch
from tests.support.site import Site

SECONDS = 4
HUNDRED = force(*[unit("Stingers", 10)] * 10, points=2100)

# The page makes the events itself: Playwright's mouse cannot send one for every frame.
CIRCLE = """([x, y, zooms, seconds]) => new Promise((done) => {
    const [surface, stamps] = [document.querySelector(".surface"), []];
    requestAnimationFrame(function tick(now) {
        stamps.push(now);
        const angle = ((now - stamps[0]) / 1000) * Math.PI;
        const at = { clientX: x + 60 * Math.sin(angle), clientY: y - 40 + 40 * Math.cos(angle) };
        surface.dispatchEvent(
            zooms
                ? new WheelEvent("wheel", { ...at, deltaY: -12 * Math.sin(angle) })
                : new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse" }),
        );
        if (now - stamps[0] < seconds * 1000) requestAnimationFrame(tick);
        else done(stamps);
    });
})"""


def time_gesture(name, player, start, *, zooms=False):
    mouse, sent = player.page.mouse, len(player.sent)
    mouse.move(*start)
    mouse.down()
    stamps = player.page.evaluate(CIRCLE, [*start, zooms, SECONDS])
    mouse.up()
    gaps = [after - before for before, after in pairwise(stamps)]
    print(
        f"{name:<14}{1000 * len(gaps) / sum(gaps):5.1f} frames/s,"
        f" 95th percentile {quantiles(gaps, n=20)[-1]:.1f} ms,"
        f" {(len(player.sent) - sent) / SECONDS:.0f} previews/s"
    )


def main():
    with tempfile.TemporaryDirectory() as data, Site(data) as site, sync_playwright() as playwright:
        browser = launch(playwright)
        players = [Player(browser, site.url, name, motion="no-preference") for name in "AB"]
        _, player, view = reach(players, titled("Orders"), (HUNDRED, HUNDRED))
        player.choose("move")
        player.page.wait_for_timeout(1000)
        print(f"{len(pieces(view))} models")

        time_gesture("Drag a squad", player, player.spot(".handle .grip"))
        time_gesture("Pan", player, player.spot(".felt"))
        time_gesture("Zoom", player, player.spot(".felt"), zooms=True)

        script = player.context.request.get("/static/app/table.js").body()
        print(f"Script: {len(gzip.compress(script)) / 1000:.1f} KB gzipped")


if __name__ == "__main__":
    main()
