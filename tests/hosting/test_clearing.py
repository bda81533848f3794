from tests.support.accounts import account
from tests.support.services import eventually


def test_only_old_lobbies_and_guests_with_nothing_are_cleared(own_toy):
    site = own_toy
    site.game()
    forgotten = site.lobby(site.guest("Forgetful"))
    site.guest("Passer-by")
    site.guest("Builder")
    account(site, "Member")
    site.sql(
        "INSERT INTO rosters_savedforce (id, owner_id, source, revision, changed) "
        "SELECT 'abc', id, '{}', 1, '2001-01-01' FROM accounts_player WHERE name = 'Builder'"
    )
    site.sql("UPDATE matches_game SET created = '2001-01-01 00:00:00'")
    site.sql("UPDATE accounts_player SET date_joined = '2001-01-01 00:00:00'")
    fresh = site.lobby(site.guest("Hopeful"))
    site.guest("Newcomer")

    site.restart()

    kept = [(name,) for name in ("Ada", "Bo", "Builder", "Hopeful", "Member", "Newcomer")]
    eventually(lambda: site.sql("SELECT name FROM accounts_player ORDER BY name") == kept)
    statuses = [
        site.caller().call("GET", f"/api/games/{it['id']}/").status_code
        for it in (forgotten, fresh)
    ]
    assert statuses == [404, 200]
    assert site.sql("SELECT count(*) FROM matches_game") == [(2,)]
