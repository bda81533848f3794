"""What any release stored must open, whole, in this one."""

import gzip
import json

import pytest

from tests.hosting.freezing import FROZEN
from tests.support.clients import play_out
from tests.support.site import Site


def as_then(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("version", [1])
@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_frozen_site_opens_whole_and_its_games_go_on(version, database, tmp_path, request):
    said = json.loads(gzip.decompress((FROZEN / f"site-{version}.json.gz").read_bytes()))
    url = request.getfixturevalue("postgres").new_database() if database == "postgres" else ""
    site = Site(tmp_path, DATABASE_URL=url)
    assert site.command("restore", FROZEN / f"site-{version}.zip").stderr == ""
    with site:
        players = [site.caller(token) for token in said["tokens"]]
        for path, then in said["answers"].items():
            assert as_then(players[0].ok("GET", path), then) == then, path
        for game, rows in said["live"].items():
            assert players[0].log(game)[: len(rows)] == rows
            assert play_out(players, game)["result"]
