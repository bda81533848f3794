"""The table page, which draws itself from the JSON that it is booted with."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse

from games.matches.messages import Boot, LogRow, Sync
from games.web.addresses import shared_link


def table_page(
    request: HttpRequest,
    sync: Sync,
    mode: Literal["page", "embed", "file"] = "page",
    rows: Sequence[LogRow] = (),
    report: str = "",
    luck: object = None,
) -> HttpResponse:
    csrf = get_token(request) if mode == "page" else ""
    link = "" if mode == "file" else shared_link(request, reverse("game", args=[sync.id]))
    boot = Boot(sync, csrf, mode, tuple(rows), report, luck, link)
    context = {"boot": msgspec.to_builtins(boot), "players": sync.players, "mode": mode}
    return render(request, "matches/table.html", context)
