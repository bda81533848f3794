"""allauth's pages, where a guest needs them to differ."""

from typing import Any

from allauth.account import views
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.accounts.authentication import account_of, account_required


class KeepsGuest:
    """allauth signs out whoever opens another's link, and that would cost a guest everything."""

    def logout(self) -> None:
        pass


class ConfirmEmail(KeepsGuest, views.ConfirmEmailView):  # type: ignore[misc]
    pass


class ResetFromKey(KeepsGuest, views.PasswordResetFromKeyView):  # type: ignore[misc]
    pass


def sign_up(request: HttpRequest) -> Any:
    return redirect("account") if account_of(request) else views.signup(request)


@account_required
def email(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        raise Http404
    page: HttpResponse = views.email(request)
    return page
