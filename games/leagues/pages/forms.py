"""Reading what a form sent, and acting on it."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.accounts.authentication import account_of
from games.accounts.models import Player
from games.web.refusals import Denied, as_denied
from rules.kernel.prompts import Refusal

T = TypeVar("T", bound=msgspec.Struct)

form_page = require_http_methods(["GET", "HEAD", "POST"])


class Form:
    def __init__(self, request: HttpRequest, player: Player) -> None:
        self.request = request
        self.player = player

    def __getitem__(self, name: str) -> str:
        text = self.request.POST.get(name, "").replace("\r\n", "\n")
        if "\0" in text:
            raise Denied(400, "Text cannot hold NUL characters.")
        return text.strip()

    def read(self, shape: type[T], **given: object) -> T:
        """Each field comes from `given`, or else from any filled control of its name."""
        fields = {name: self[name] for name in shape.__struct_fields__ if self[name]} | given
        try:
            return msgspec.convert(fields, shape, strict=False)
        except msgspec.ValidationError as error:
            raise Denied(400, f"That form is not well formed: {str(error)[:200]}.") from None

    def moment(self, name: str) -> datetime:
        try:
            return datetime.fromisoformat(self[name])
        except ValueError:
            raise Denied(422, "Give a date and a time, such as 2030-01-31 19:30.") from None

    def score(self) -> tuple[str, str] | None:
        score = self["score-0"], self["score-1"]
        if any(score) and not all(score):
            raise Denied(422, "Give both scores, or neither.")
        return score if all(score) else None


# It may return the address to go to next.
Action = Callable[[Form], str | None]


def respond(
    request: HttpRequest,
    template: str,
    context: Callable[[], dict[str, Any]],
    actions: Mapping[str, Action],
) -> HttpResponse:
    """Act and move on, or show the page with the refusal and all that was typed."""
    denied = None
    if request.method == "POST":
        if not (player := account_of(request)):
            return redirect_to_login(request.path)
        try:
            if not (action := actions.get(request.POST.get("action", ""))):
                raise Denied(400, "That form is not known here. Reload the page.")
            return redirect(action(Form(request, player)) or request.path)
        except Refusal as refusal:
            denied = as_denied(refusal)
    refused = {"denied": denied, "typed": {request.POST.get("action"): request.POST}}
    return render(request, template, context() | refused, status=denied.status if denied else 200)
