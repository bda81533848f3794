"""Makes a frozen site for a new stored format: `python -m tests.hosting.freezing VERSION`.

It is a backup, and beside it what the API said of it. Never make an old version's again.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from tests.support.clients import play_out
from tests.support.services import eventually
from tests.support.site import Site

FROZEN = Path(__file__).with_name("frozen")
PASSWORD = "frozen lanterns"


def account(site, username):
    made = site.caller().ok("POST", "/api/accounts/", username=username, password=PASSWORD)
    caller = site.caller(made["token"])
    caller.username = username
    return caller


def start(site, players, system):
    lobby = site.lobby(players[0], system=system)
    assert players[1].join(lobby).is_success
    return lobby["id"]


def stop_in_mid_activation(site, players, game):
    last = "SELECT state, seq FROM matches_row WHERE game_id = ? ORDER BY seq DESC LIMIT 1"
    while (row := site.sql(last, game)[0])[0] or row[1] < 30:
        player = players[players[0].view(game)["waiting"]["seat"]]
        view = player.view(game)
        assert player.post(game, "answers", seq=row[1], value=view["prompt"]["default"]).is_success


def hold_a_league(organiser, players):
    terms = {"name": "Frozen Cup", "system": "void", "format": "swiss", "rounds": 2, "points": 500}
    league = f"/api/leagues/{organiser.ok('POST', '/api/leagues/', **terms)['id']}/"
    for player in players:
        player.ok("POST", f"{league}entries/", roster="starter")
    by_name = {player.username: player for player in players}
    for number in (1, 2):
        played, ruled = organiser.ok("POST", f"{league}rounds/", number=number)["fixtures"]
        ruling = {"winner": ruled["players"][0], "reason": "Played at the club."}
        organiser.ok("POST", f"/api/fixtures/{ruled['id']}/ruling/", **ruling)
        pair = [by_name[name] for name in played["players"]]
        *_, ready = [it.ok("POST", f"/api/fixtures/{played['id']}/play/") for it in pair]
        play_out(sorted(pair, key=lambda it: it.view(ready["game"])["seat"]), ready["game"])
        path = f"/api/fixtures/{played['id']}/"
        eventually(lambda path=path: organiser.ok("GET", path)["result"])
    return [league + part for part in ("standings/", "entries/", "rounds/", "record/")]


def use(site):
    """Put some of everything on a site, and return what the API then says of it."""
    ada, *others = [account(site, name) for name in ("Ada", "Bo", "Cy", "Di", "Organiser")]
    pair, paths, live = (ada, others[0]), ["/api/rosters/"], []
    for system in ada.ok("GET", "/api/systems/")["results"]:
        ada.ok("POST", "/api/rosters/", **system["starters"][0]["roster"])
        finished, unfinished = [start(site, pair, system["id"]) for _ in range(2)]
        play_out(pair, finished)
        stop_in_mid_activation(site, pair, unfinished)
        paths += [f"/api/games/{finished}/{part}" for part in ("", "export/")]
        live.append(unfinished)
    paths += hold_a_league(others[-1], [ada, *others[:-1]])
    return {
        "tokens": [player.token for player in pair],
        "answers": {path: ada.ok("GET", path) for path in paths},
        "live": {game: ada.log(game) for game in live},
    }


def freeze(version):
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        said = use(site)
        assert site.command("backup", FROZEN / f"site-{version}.zip").returncode == 0
    (FROZEN / f"site-{version}.json.gz").write_bytes(gzip.compress(json.dumps(said).encode()))


if __name__ == "__main__":
    freeze(int(sys.argv[1]))
