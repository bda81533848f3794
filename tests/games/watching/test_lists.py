import pytest

from games.matches import presence
from games.matches.models import Game
from games.watching import listing
from tests.games.watching.played import played, stored
from tests.support.clients import boot_of

pytestmark = pytest.mark.django_db


def ids(client, path):
    return [game["id"] for game in client.get(path).json()["results"]]


def waiting(**fields):
    game = stored(rows=1, **fields)
    game.rows.all().delete()
    game.seats.filter(number=1).delete()
    Game.objects.filter(id=game.id).update(status="open", debut=None)
    return game


def test_only_listed_games_and_open_seats_appear(client):
    live, over, seat = stored("fleet", rows=40), stored(), waiting(seeking=True)
    hidden = [stored(rows=5, listed=False), stored(listed=False), stored(aborted=True), waiting()]
    assert ids(client, "/api/watch/") == [live.id]
    assert ids(client, "/api/watch/finished/") == [over.id]
    assert ids(client, "/api/lobby/") == [seat.id]
    page = client.get("/watch/").text
    assert all(game.id in page for game in (live, over, seat))
    assert f'href="{seat.join_path}"' in page
    for text in (page, client.get("/").text, client.get("/api/lobby/").text):
        assert not [game for game in hidden if game.id in text]
        assert seat.invite not in text


def test_a_live_game_is_listed_as_it_stands(client):
    stored("fleet", rows=40, names=("<b>Ada", "Brook"))
    scene = played("fleet")[2][39].position.scene(None)
    (game,) = client.get("/api/watch/").json()["results"]
    assert (game["phase"], *game["score"]) == (scene["status"].phase, *scene["status"].score)
    assert (game["players"], *game["forces"]) == (["<b>Ada", "Brook"], *scene["board"].forces)
    page = client.get("/watch/").text
    assert "&lt;b&gt;Ada" in page
    pieces = [it for it in scene.values() if type(it).__name__ == "Piece"]
    assert page.count("<use ") == len(pieces)
    assert all(f"translate({piece.x} {piece.y})" in page for piece in pieces)


def test_the_most_watched_come_first_in_pages(client, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_LIVE", 2)
    games = [stored(rows=2) for _ in range(3)]
    monkeypatch.setitem(presence._here, games[0].id, presence.Presence(7))
    first = client.get("/api/watch/").json()
    assert [it["id"] for it in first["results"]] == [games[0].id, games[2].id]
    assert ids(client, first["next"]) == [games[1].id]
    assert "7 watching" in client.get("/watch/").text
    assert games[1].id in client.get("/watch/?page=2").text
    assert client.get("/watch/?page=x").status_code == 400


def test_visitors_share_one_drawing_of_the_lists(client, django_assert_max_num_queries):
    for _ in range(6):
        stored(rows=2)
        waiting(seeking=True)
    client.get("/api/watch/")
    with django_assert_max_num_queries(8):
        for _ in range(3):
            client.get("/watch/")


@pytest.mark.django_db(transaction=True)
def test_only_the_embed_may_be_framed_and_it_knows_nobody(client):
    game = stored(rows=5)
    for seat in game.seats.all():
        client.force_login(seat.player)
        embed = client.get(f"/games/{game.id}/embed/")
        boot = boot_of(embed)
        assert (boot["mode"], boot["csrf"]) == ("embed", "")
        assert (boot["sync"]["seat"], boot["sync"]["prompt"]) == (None, None)
    lobby = waiting()
    early, absent = client.get(f"/games/{lobby.id}/embed/"), client.get("/games/none/embed/")
    assert lobby.invite not in early.text
    assert (early.status_code, absent.status_code) == (200, 404)
    for page in (embed, early, absent):
        assert "frame-ancestors *" in page.headers["Content-Security-Policy"]
        assert "X-Frame-Options" not in page.headers
    for path in ("/watch/", "/open/", f"/games/{game.id}/", f"/games/{game.id}/report/"):
        assert "frame-ancestors 'none'" in client.get(path).headers["Content-Security-Policy"]
