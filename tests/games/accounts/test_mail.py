import asyncio
import re
from datetime import timedelta

import httpx
import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.test import Client
from django.utils import timezone

from games.notices import due, outbox
from games.notices.models import Kind, Notice
from tests.support.accounts import PASSWORD
from tests.support.clients import Visitor
from tests.support.mail import MailServer
from tests.support.services import eventually
from tests.support.site import Site

in_process = pytest.mark.django_db(transaction=True)


@pytest.fixture
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture
def ada(member, smtp, settings):
    settings.SENDS_MAIL = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", smtp.port
    browser = member("Ada")
    EmailAddress.objects.create(user=browser.player, email="ada@example.org", verified=True)
    return browser


def alert(browser, key="k", subject="Your turn", kind=Kind.TURN, **more):
    outbox.queue(browser.player.pk, key, kind, subject, "Bo has moved.", "/games/x/", **more)


def work(workers=1, **later):
    async def together():
        await asyncio.gather(*[due.run() for _ in range(workers)])

    with time_machine.travel(timezone.now() + timedelta(**later)):
        asyncio.run(together())


def link_in(mail):
    return re.search(r"http://\S+", mail.get_content())[0]


def await_ada(site, ada):
    """A new game, in which Bo has moved and she is not at the table."""
    lobby = site.lobby(bo := site.guest("Bo"))
    joining = {"invite": lobby["invite"], "roster": "starter"}
    headers = {"X-CSRFToken": ada.cookies["csrftoken"]}
    ada.post(f"/api/games/{lobby['id']}/join/", json=joining, headers=headers).raise_for_status()
    bo.pick(lobby["id"], "rest")
    return lobby["id"]


def test_a_running_site_confirms_alerts_unsubscribes_and_resets(tmp_path, smtp):
    with Site.with_toy(tmp_path, EMAIL_URL=smtp.url) as site:
        ada = Visitor(site, headers={"Host": f"localhost:{site.port}"})
        ada.submit("/accounts/signup/", username="Ada", password1=PASSWORD, email="Ada@example.org")
        confirmation = link_in(smtp.next())
        assert confirmation.startswith(f"{site.url}/"), "not the request's Host"
        ada.submit("/accounts/password/reset/", email="ada@example.org")
        assert smtp.inbox.empty(), "the address is not confirmed"
        ada.submit(confirmation)

        game = await_ada(site, ada)
        mail = smtp.next()
        assert (mail["To"], mail["Subject"]) == ("ada@example.org", "Your turn against Bo")
        assert link_in(mail) == f"{site.url}/games/{game}/"
        assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
        leave = mail["List-Unsubscribe"].strip("<> ")
        assert leave in mail.get_content()
        assert "Stop all alerts" in ada.get(leave).text
        assert ada.get("/accounts/alerts/").text.count(" checked") == len(Kind)
        one_click = {"List-Unsubscribe": (None, "One-Click")}
        assert httpx.post(leave, files=one_click, trust_env=False).status_code == 200
        assert " checked" not in ada.get("/accounts/alerts/").text
        await_ada(site, ada)
        eventually(lambda: site.sql("SELECT count(alerted) FROM matches_seat") == [(2,)])
        eventually(lambda: not site.sql("SELECT key FROM notices_notice WHERE NOT settled"))
        assert smtp.inbox.empty()

        ada.submit("/accounts/password/reset/", email="ADA@example.org")
        reset = link_in(smtp.next())
        assert reset.startswith(f"{site.url}/")
        assert "New password" in ada.get(reset).text


@in_process
def test_each_alert_goes_once_when_it_is_due_however_many_workers_run(ada, smtp):
    soon = timezone.now() + timedelta(minutes=1)
    for number in [*range(8), 0]:
        alert(ada, f"k{number}", f"Game {number}", due=soon)
    outbox.withdraw("k7", "unknown")
    work()
    assert smtp.inbox.empty()
    work(workers=3, minutes=1)
    outbox.withdraw("k0")
    alert(ada, "k0")
    work(days=1)
    assert sorted(it["Subject"] for it in smtp.inbox.queue) == [f"Game {it}" for it in range(7)]


@in_process
def test_a_failure_is_retried_unless_it_is_final(ada, smtp):
    alert(ada, "retried", "Retried")
    smtp.refusal = "451 Try later"
    work()
    alert(ada, "refused")
    smtp.refusal = "550 No such mailbox"
    work()
    smtp.refusal = None
    work(minutes=1)
    assert smtp.inbox.empty()
    work(minutes=3)
    assert [it["Subject"] for it in smtp.inbox.queue] == ["Retried"]
    assert not Notice.objects.filter(settled=False).exists()


@in_process
def test_only_wanted_alerts_go_and_only_to_a_confirmed_address(ada, smtp, member):
    bo = member("Bo")
    EmailAddress.objects.create(user=bo.player, email="bo@example.org")
    ada.post("/accounts/alerts/", {"kind": ["league"]})
    assert Client().post(f"/unsubscribe/{ada.player.pk}:forged/").status_code == 404
    alert(bo, "unconfirmed")
    alert(ada, "unwanted")
    alert(ada, "wanted", "Round 2", Kind.LEAGUE)
    work()
    assert [it["Subject"] for it in smtp.inbox.queue] == ["Round 2"]


@in_process
def test_names_stay_text_in_headers(ada, smtp):
    alert(ada, subject="Zoë\r\nBcc: x@example.org")
    alert(ada, "encoded", "=?utf-8?q?Ada?= moved")
    work()
    first, second = smtp.next(), smtp.next()
    assert (first["Subject"], first["Bcc"]) == ("Zoë Bcc: x@example.org", None)
    assert "?utf-8?q?Ada" in second["Subject"]


@in_process
def test_a_mail_server_that_refuses_is_reported_and_not_a_fault(ada, smtp):
    smtp.refusal = "451 Try later"
    form = {"email": "new@example.org", "action_add": ""}
    again = ada.post("/accounts/email/", form).url
    assert again.startswith("/accounts/again/")
    page = ada.post(again, {"password": PASSWORD}, follow=True)
    assert "could not be sent" in page.text
    assert "Confirmation email sent" not in page.text
