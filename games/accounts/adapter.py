"""Where allauth's flows meet guests, this site's limits and its address."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from games.accounts import own_data, players
from games.accounts.authentication import guest_of
from games.accounts.models import Player
from games.web.addresses import caller
from games.web.refusals import Denied

logger = logging.getLogger(__name__)

UNSAID = ("logged_in.txt", "logged_out.txt")  # the masthead shows as much


def reset_link(player: Player) -> str:
    """It works once, until PASSWORD_RESET_TIMEOUT or the player's next sign-in."""
    key = default_token_generator.make_token(player)
    path = reverse("account_reset_password_from_key", args=[user_pk_to_url_str(player), key])
    return f"{settings.SITE_URL}{path}"


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That username and password do not match.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
    }

    def get_client_ip(self, request: HttpRequest) -> str:
        return caller(request)

    def is_ajax(self, request: HttpRequest) -> bool:
        return False  # scripts have the API

    def clean_username(self, username: str, shallow: bool = False) -> str:
        try:
            return players.free_username(username)
        except Denied as denied:
            raise ValidationError(denied.text) from None

    def new_user(self, request: HttpRequest) -> Player:
        return guest_of(request) or Player()

    def save_user(self, request: HttpRequest, user: Player, form: Any) -> Player:
        typed = form.cleaned_data
        user.email = typed.get("email", "")
        players.register(user, typed["username"], typed["password1"], caller(request))
        return user

    def login(self, request: HttpRequest, user: Player) -> None:
        guest = guest_of(request)
        if guest and guest.pk != user.pk and "leave_guest" not in request.POST:
            own_data.absorb(guest, user)
        super().login(request, user)

    def set_password(self, user: Player, password: str) -> None:
        """Whoever knew the old password may have made a token, so those end with the sessions."""
        user.set_password(password)
        with transaction.atomic():
            user.save(update_fields=["password"])
            user.tokens.all().delete()

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_verification_redirect_url(self, email_address: Any) -> str:
        return reverse("account")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        path = reverse("account_confirm_email", args=[emailconfirmation.key])
        return f"{settings.SITE_URL}{path}"

    def send_password_reset_mail(self, user: Player, email: str, context: Any) -> None:
        # A mistyped address must not hand the account to a stranger.
        if EmailAddress.objects.filter(user=user, email=email.lower(), verified=True).exists():
            link = {"password_reset_url": reset_link(user)}
            super().send_password_reset_mail(user, email, context | link)

    def send_mail(self, template_prefix: str, email: str, context: Any) -> None:
        if not settings.SENDS_MAIL:
            return
        try:
            super().send_mail(template_prefix, email, context)
        except (OSError, ValueError) as error:
            logger.warning("Mail could not be sent: %s", error)
            self.request.mail_failed = True
            messages.error(self.request, "The mail could not be sent. Try again in a few minutes.")

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **more: Any
    ) -> None:
        if not (message_template.endswith(UNSAID) or hasattr(self.request, "mail_failed")):
            super().add_message(request, level, message_template, *args, **more)
