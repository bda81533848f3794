"""Requests that arrive at once, on a running site."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.accounts import account


def test_a_round_and_a_game_are_each_made_once(site):
    organiser, *players = [account(site) for _ in range(3)]
    league = organiser.ok("POST", "/api/leagues/", name="Rush", system="void")["id"]
    api = f"/api/leagues/{league}/"
    with ThreadPoolExecutor(6) as pool:

        def at_once(callers, path, **body):
            return list(pool.map(lambda caller: caller.ok("POST", path, **body), callers))

        entered = at_once(players * 3, f"{api}entries/", roster="starter")
        published = at_once([organiser] * 6, f"{api}rounds/", number=1)
        (fixture,) = {it["id"] for each in published for it in each["fixtures"]}
        started = at_once(players * 3, f"/api/fixtures/{fixture}/play/")
    assert len({it["id"] for it in entered}) == 2
    assert len({it["game"] for it in started} - {None}) == 1
