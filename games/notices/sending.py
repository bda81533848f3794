"""From the outbox to the mail server."""

import logging
from datetime import timedelta
from email.utils import make_msgid
from smtplib import SMTPRecipientsRefused
from textwrap import shorten
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone

from games.notices import preferences
from games.notices.models import Notice

logger = logging.getLogger(__name__)

# After each attempt. The first outlasts any one exchange with the mail server.
RETRY_AFTER = [timedelta(minutes=minutes) for minutes in (2, 10, 30, 120, 360, 720)]
KEPT = timedelta(days=30)
LONGEST_SUBJECT = 200


def claim() -> tuple[Notice, EmailMessage | None] | None:
    """The next due notice, now this process's to send, and its mail if that is wanted."""
    now = timezone.now()
    due = Notice.objects.filter(settled=False, due__lte=now)
    while notice := due.select_related("player").order_by("due").first():
        notice.attempts += 1
        wait = RETRY_AFTER[min(notice.attempts, len(RETRY_AFTER)) - 1]
        if due.filter(key=notice.key).update(due=now + wait, attempts=notice.attempts):
            return notice, _mail(notice)
    return None


def deliver(notice: Notice, mail: EmailMessage) -> bool:
    """Whether that settles the notice. It blocks, and uses no database."""
    try:
        mail.send()
    except (OSError, ValueError) as error:
        logger.warning("An alert could not be sent: %s", error)
        return _is_final(error) or notice.attempts >= len(RETRY_AFTER)
    return True


def settle(notice: Notice) -> None:
    """The text may name other people, who may later be deleted, so only the key is kept."""
    Notice.objects.filter(key=notice.key).update(settled=True, subject="", body="", path="")


def prune() -> None:
    Notice.objects.filter(due__lt=timezone.now() - KEPT).delete()


def _is_final(error: Exception) -> bool:
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in error.recipients.values())
    return isinstance(error, ValueError)


def _mail(notice: Notice) -> EmailMessage | None:
    player, site = notice.player, settings.SITE_URL
    address = EmailAddress.objects.get_verified(player)
    if not (address and player.is_active and notice.kind in preferences.wanted(player)):
        return None
    leave = site + reverse("unsubscribe", args=[preferences.unsubscribe_code(player.pk)])
    body = (
        f"{notice.body}\n\n{site}{notice.path}\n\n-- \n"
        f"Choose your alerts: {site}{reverse('alerts')}\nStop them all: {leave}\n"
    )
    headers = {
        "List-Unsubscribe": f"<{leave}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
        "Message-ID": make_msgid(domain=urlsplit(site).hostname),
    }
    return EmailMessage(_as_text(notice.subject), body, to=[address.email], headers=headers)


def _as_text(subject: str) -> str:
    """One line, in which a name cannot open an encoded word that a mail program would decode."""
    return shorten(subject, LONGEST_SUBJECT, placeholder="…").replace("=?", "= ?")
