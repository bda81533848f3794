import pytest

from games.accounts.models import Player
from games.matches import solo
from games.matches.lobby import Proposal
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.registry import SYSTEMS

pytestmark = pytest.mark.django_db


def start(name, address, **terms):
    player = Player.objects.get_or_create(username=name)[0]
    return solo.create(player, address, Proposal(opponent="steady", **terms), "starter")


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_bot_has_a_force_for_all_that_the_front_page_offers(settings, system):
    settings.RATE_LIMITS = False
    for points in system.points:
        for scenario in system.scenarios:
            game = start("ada", "here", system=system.id, points=points, scenario=scenario.id)
            assert game.seats.get(bot="steady").force.units


def test_new_names_do_not_give_an_address_more_games(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(solo, "STARTS", Allowance(solo.STARTS.things, burst=1, rate=0.001))
    start("ada", "here", system="void")
    with pytest.raises(Denied, match="Too many games against the computer"):
        start("bo", "here", system="void")
    assert start("bo", "there", system="void").status == "playing"
