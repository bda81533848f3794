"""The league calls that scripts rely on, with no field but the required ones."""

import pytest

from tests.support.accounts import account


@pytest.mark.parametrize("system", ["void", "fleet"])
@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
def test_a_script_runs_a_league(site, system, format_):
    organiser, *entrants, leaver = [account(site) for _ in range(7)]
    terms = {"name": "Cup", "system": system, "format": format_, "rounds": 3, "points": 750}
    api = f"/api/leagues/{organiser.ok('POST', '/api/leagues/', **terms)['id']}/"
    for member in (*entrants, leaver):
        member.ok("POST", f"{api}entries/", roster="starter")
    assert leaver.call("DELETE", f"{api}entries/me/").is_success
    names = sorted(it.username for it in entrants)

    fixtures = organiser.ok("POST", f"{api}rounds/", number=1)["fixtures"]
    assert organiser.ok("POST", f"{api}rounds/", number=1)["fixtures"] == fixtures
    assert sorted(name for it in fixtures for name in it["players"]) == names
    won, *drawn = [it for it in fixtures if len(it["players"]) == 2]
    path, ruling = f"/api/fixtures/{won['id']}/ruling/", {"reason": "Seen."}
    assert entrants[0].call("POST", path, winner=None, **ruling).status_code == 403
    organiser.ok("POST", path, winner=won["players"][1], **ruling)
    for it in drawn:
        organiser.ok("POST", f"/api/fixtures/{it['id']}/ruling/", winner=None, **ruling)

    table = site.caller().ok("GET", f"{api}standings/")["results"]
    points = {it["player"]: it["points"] for it in table}
    assert [points[name] for name in won["players"]] == [0, 3]
    assert {points[name] for it in drawn for name in it["players"]} <= {1}
    assert organiser.ok("POST", f"{api}rounds/", number=2)["fixtures"]
