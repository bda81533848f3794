"""The table page, which draws itself from the JSON that it is booted with."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render

from games.matches.messages import Boot, LogRow, Sync


def table_page(
    request: HttpRequest,
    sync: Sync,
    mode: Literal["page", "embed", "file"] = "page",
    rows: Sequence[LogRow] = (),
    report: str = "",
    luck: object = None,
) -> HttpResponse:
    boot = Boot(sync, get_token(request) if mode == "page" else "", mode, tuple(rows), report, luck)
    context = {"boot": msgspec.to_builtins(boot), "players": sync.players, "mode": mode}
    return render(request, "matches/table.html", context)
