import pytest

from tests.games.leagues.club import Club


@pytest.mark.django_db
def test_an_unplayed_fixture_is_among_my_games(settings):
    settings.RATE_LIMITS = False
    club = Club(2)
    (fixture,) = club.publish(1)
    page = club["p1"].client.get("/games/").text
    assert f"/fixtures/{fixture['id']}/" in page
    assert "No games yet" not in page
