import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from django.utils import timezone

from games.computer import exhibitions
from games.matches.models import Game, Row
from tests.games.computer.sparring import last_row
from tests.support.clients import Visitor, boot_of
from tests.support.site import Site


def watch(site):
    with Visitor(site) as visitor:
        fields = visitor.form("/") | {"system": "void"}
        return boot_of(visitor.post("/watch/computer/", data=fields))["sync"]


def test_all_share_one_game_which_is_paced_and_waits_for_a_spectator(tmp_path):
    with Site(tmp_path, VOIDSITE_RATE_LIMITS="on") as site:
        for path in ("/", "/watch/", "/watch/computer/"):
            site.caller().call("GET", path)
        assert site.sql("select id from matches_game") == []
        with ThreadPoolExecutor(3) as crowd:
            views = list(crowd.map(watch, [site] * 3))
        [game] = {view["id"] for view in views}
        assert sorted(views[0]["players"]) == ["Sharp (computer)", "Steady (computer)"]
        time.sleep(1.5)
        assert last_row(site, game) == 1
        with site.caller().socket(game) as socket:
            socket.next("sync")
            for _ in range(4):
                socket.next("update")
        times = site.sql("select julianday(at) * 86400 from matches_row where seq > 1 order by seq")
        assert all(later - earlier > 0.4 for (earlier,), (later,) in pairwise(times))


@pytest.mark.django_db
def test_only_the_latest_finished_ones_are_kept(monkeypatch):
    monkeypatch.setattr(exhibitions, "FINISHED_KEPT", 2)
    played = []
    for _ in range(4):
        played.append(exhibitions.join("void").id)
        Game.objects.filter(finished=None).update(status="finished", finished=timezone.now())
    assert set(Game.objects.values_list("id", flat=True)) == set(played[1:])
    assert Row.objects.count() == 3
