import re

import pytest
from django.core.management import call_command
from django.test import Client

from games.accounts.models import Player
from games.matches.models import ChatMessage, ChatReport, Game
from tests.support.accounts import PASSWORD

PLAYERS, GAMES = "/admin/accounts/player/", "/admin/matches/game/"
REPORTS = "/admin/matches/chatreport/"


@pytest.fixture
def moderator(member):
    browser = member("Mo")
    call_command("moderator", "mo")
    return browser


def act(browser, page, action, *chosen):
    return browser.post(page, {"action": action, "_selected_action": [it.pk for it in chosen]})


def test_only_moderators_get_in_and_only_by_the_limited_form(moderator, member):
    assert moderator.get("/admin/").status_code == 200
    assert member("Ada").get(PLAYERS, follow=True).status_code == 403
    stranger = Client()
    attempt = stranger.post("/admin/login/", {"username": "Mo", "password": PASSWORD})
    assert attempt.url.startswith("/accounts/login/")
    assert stranger.get("/api/me/").status_code == 401
    call_command("moderator", "mo", "--remove")
    assert moderator.get(PLAYERS, follow=True).status_code == 403


def test_a_player_is_renamed_banned_and_given_a_reset_link(moderator, member):
    ada = member("Rude").player
    change = f"{PLAYERS}{ada.pk}/change/"
    assert "taken" in moderator.post(change, {"name": "MO"}).text
    moderator.post(change, {"name": "Ada", "is_staff": "on", "is_superuser": "on"})
    ada.refresh_from_db()
    assert (ada.username, ada.name, ada.is_staff, ada.is_superuser) == ("Ada", "Ada", False, False)
    form = {"login": "Ada", "password": PASSWORD}
    act(moderator, PLAYERS, "ban", ada)
    assert "banned" in Client().post("/accounts/login/", form, follow=True).text
    act(moderator, PLAYERS, "unban", ada)
    assert Client().post("/accounts/login/", form).url == "/games/"
    link = re.search("<code>(.*)</code>", act(moderator, PLAYERS, "issue_reset_links", ada).text)
    assert "New password" in Client().get(link[1], follow=True).text


def test_a_moderator_cannot_act_on_another(moderator, member):
    other = member("Other", is_staff=True).player
    act(moderator, PLAYERS, "ban", other)
    assert "<code>" not in act(moderator, PLAYERS, "issue_reset_links", other).text
    assert moderator.post(f"{PLAYERS}{other.pk}/change/", {"name": "X"}).status_code == 403
    assert Player.objects.filter(username="Other", is_active=True).exists()


def test_a_game_can_be_unlisted_but_not_edited_or_pried_into(moderator, guest):
    Player.objects.filter(username="Mo").update(is_superuser=True)
    Game.objects.filter(id=guest("Ada").game).update(listed=True)
    game = Game.objects.get()
    change = f"{GAMES}{game.id}/change/"
    for path in (GAMES, change, f"{GAMES}?q=ada", f"{GAMES}?listed__exact=1"):
        page = moderator.get(path).text
        assert "Ada" in page
        assert game.secret not in page
        assert game.invite not in page
    for query in ("secret__startswith=a", "invite=a", "_to_field=invite", "seats__orders__id=1"):
        assert moderator.get(f"{GAMES}?{query}").status_code == 400
    for path in (change, f"{GAMES}{game.id}/delete/", f"{GAMES}add/"):
        assert moderator.post(path, {"post": "yes"}).status_code == 403
    for model in ("row", "order", "seat"):
        assert moderator.get(f"/admin/matches/{model}/").status_code == 404
    act(moderator, GAMES, "unlist", game)
    assert not Game.objects.get().listed


def test_a_reported_message_is_removed_and_its_author_banned(moderator, guest):
    rude = guest("Rude")
    said = {"game_id": rude.game, "author": rude.player, "text": "<b>boo</b>"}
    report = ChatReport.objects.create(message=ChatMessage.objects.create(**said), **said)
    for path in (REPORTS, f"{REPORTS}{report.pk}/change/"):
        assert "&lt;b&gt;boo" in moderator.get(path).text
    act(moderator, f"{REPORTS}?handled__exact=0", "remove_and_ban", report)
    assert (ChatMessage.objects.count(), ChatReport.objects.get().handled) == (0, True)
    assert rude.get("/api/me/").status_code == 401
