"""A game that has run on behind its delay looks, everywhere, like one that stopped there."""

import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db.models import F
from django.utils import timezone

from games.matches.models import Game, Row
from games.watching import board
from tests.games.watching.played import SECRET, stored
from tests.support.clients import boot_of

pytestmark = pytest.mark.django_db(transaction=True)
SEEN = 30
PATHS = [
    "/",
    "/watch/",
    "/api/watch/",
    "/api/watch/finished/",
    "/games/ID/",
    "/games/ID/report/",
    "/games/ID/embed/",
    "/api/games/ID/luck/",
    "/api/games/ID/dice/",
]


def shown(client, game):
    board._latest.clear()
    stamp = board.stamp  # a hash of a card, which holds its game's id
    with patch.object(board, "stamp", lambda html: stamp(html.replace(game.id, "ID"))):
        pages = {path: client.get(path.replace("ID", game.id)).text for path in PATHS}
    pages["/"] = pages["/"].partition('<section class="listing">')[2].partition("</section>")[0]
    pages["/watch/"] = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", pages["/watch/"])
    pages["/games/ID/"] = re.findall("<meta [^>]*>", pages["/games/ID/"])
    return {path: str(it).replace(game.id, "ID") for path, it in pages.items()}


@pytest.mark.parametrize("rows", [SEEN + 30, None], ids=["playing", "finished"])
def test_nothing_behind_the_delay_shows(client, rows):
    stopped = stored(rows=SEEN, delay=600)
    expected = shown(client, stopped)
    assert f'"seq":{SEEN}' in expected["/api/watch/"]
    Game.objects.filter(id=stopped.id).update(listed=False)
    found = shown(client, stored(rows=rows, aged=SEEN, delay=600))
    for path in PATHS:
        assert found[path] == expected[path], path
        assert SECRET not in found[path]


def test_all_shows_once_the_delay_has_passed(client):
    game = stored(aged=SEEN, delay=600)
    before = shown(client, game)
    Row.objects.update(at=F("at") - timedelta(seconds=600))
    Game.objects.update(public_at=timezone.now())
    after = shown(client, game)
    assert SECRET in after["/games/ID/report/"]
    assert '"sound":true' in after["/api/games/ID/dice/"]
    assert '"results":[]' in after["/api/watch/"]
    assert '"winner"' in after["/api/watch/finished/"]
    assert after["/watch/"] != before["/watch/"]


def test_a_player_has_the_report_at_once_but_not_in_an_embed_nor_for_others(client):
    game = stored(aged=SEEN, delay=600)
    client.force_login(game.seats.first().player)
    assert SECRET in client.get(f"/games/{game.id}/report/").text
    sync = boot_of(client.get(f"/games/{game.id}/embed/"))["sync"]
    assert (sync["seat"], sync["seq"], sync["result"]) == (None, SEEN, None)
    client.logout()
    assert SECRET not in client.get(f"/games/{game.id}/report/").text
