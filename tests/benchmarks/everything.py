"""Every page, call and command, the slowest first: `python -m tests.benchmarks.everything [GAMES]`.

The site is filled with that many games, and then used as `tests.hosting.freezing` uses one. Pages
are found by following links, as a player and as an organiser, and calls from the API's schema.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from html import unescape
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urljoin, urlsplit

import django
from django.urls import resolve

from tests.hosting import freezing
from tests.support.accounts import sign_in
from tests.support.clients import Visitor
from tests.support.site import Site

REPEATS, SAMPLES_A_ROUTE = 5, 3

times = defaultdict(list)


def route_of(method, path):
    return f"{method} /{resolve(urlsplit(path).path).route}"


def note(response):
    response.read()
    if response.status_code < 400:
        route = route_of(response.request.method, response.request.url.path)
        times[route].append(1000 * response.elapsed.total_seconds())


def crawl(visitor, starts):
    queue, seen = list(starts), defaultdict(set)
    for path in queue:
        samples = seen[route_of("GET", path)]
        if path not in samples and len(samples) < SAMPLES_A_ROUTE:
            samples.add(path)
            *_, page = [visitor.get(path) for _ in range(REPEATS)]
            links = [
                urljoin(path, unescape(it))
                for it in re.findall(r'<a [^>]*href="([^"#]+)', page.text)
            ]
            queue += [it for it in links if it.startswith("/") and not it.startswith("/static/")]


def calls(caller, used):
    """Each GET in the schema, with ids from the calls that were used."""
    ids = {"system_id": "void", "list_id": "koralon", "number": 1}
    ids |= {"username": "Ada", "one": "Ada", "other": "Bo"}
    for path in used:
        ids |= resolve(path).kwargs
    for template, methods in caller.ok("GET", "/api/schema/")["paths"].items():
        if "get" in methods and set(re.findall(r"{(\w+)}", template)) <= ids.keys():
            yield template.format(**ids)


def time_commands(site, folder, export, roster):
    Path(folder, "game.json").write_text(export)
    Path(folder, "force.toml").write_text(roster)
    for command in (
        f"roster check {folder}/force.toml",
        "odds void --attacker Stinger --target Brood --range 10",
        "odds fleet --target Kraken --battery 12 --range 20",
        "simulate --system void --games 10",
        f"verify {folder}/game.json",
        f"backup {folder}/site.zip",
        f"restore {folder}/site.zip",
    ):
        elsewhere = {"VOIDSITE_DATA": f"{folder}/new"} if command.startswith("restore") else {}
        began = perf_counter()
        site.command(*command.split(), **elsewhere).check_returncode()
        times["voidsite " + command.replace(f"{folder}/", "")].append(
            1000 * (perf_counter() - began)
        )
    began = perf_counter()
    site.restart()
    times["voidsite serve"].append(1000 * (perf_counter() - began))


def main(games):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "site"))
        filling = [sys.executable, "-m", "tests.benchmarks.filling", games]
        own = {"DJANGO_SETTINGS_MODULE": "voidsite.settings"}
        subprocess.run(filling, env=os.environ | site.env | own, check=True)
        with site:
            site.http.event_hooks["response"].append(note)
            said = freezing.use(site)
            ada = site.caller(said["tokens"][0])
            for path in [*calls(ada, said["answers"])] * REPEATS:
                ada.call("GET", path)
            for name in ("Ada", "Organiser"):
                with Visitor(site, event_hooks={"response": [note]}, timeout=60) as visitor:
                    sign_in(visitor, name, freezing.PASSWORD)
                    crawl(visitor, ["/", "/players/player0/"])
            export = next(path for path in said["answers"] if path.endswith("export/"))
            starter = ada.ok("GET", "/api/rosters/")["results"][0]["roster"]
            file = ada.ok("POST", "/api/rosters/check/", **starter)["file"]
            time_commands(site, folder, ada.call("GET", export).text, file)
    print("median  slowest (ms)")
    for route, taken in sorted(times.items(), key=lambda it: -median(it[1])):
        print(f"{median(taken):6.0f} {max(taken):8.0f}  {route}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "0")
