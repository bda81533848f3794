"""The lists, battle reports, the embed, and opened files."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.matches import booting, hosting
from games.matches.messages import Sync
from games.watching import board, opening, records, report
from games.watching.reading import MOST_BYTES, TOO_LARGE
from games.web.addresses import shared_link
from games.web.decoding import query_number
from games.web.middleware import POLICY
from games.web.refusals import Denied

FRAMEABLE = POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")


@require_safe
@gzip_page
def watch(request: HttpRequest) -> HttpResponse:
    page = query_number(request, "page", least=1)
    shown = board.current() if page == 1 else board.Board(page)
    return render(request, "watching/watch.html", {"board": shown, "page": page})


@require_safe
@gzip_page
def game_report(request: HttpRequest, game_id: str) -> HttpResponse:
    seen = records.sighting(game_id, request.user.pk)
    context = {
        "report": report.of_game(seen),
        "link": shared_link(request, request.path),
        "embed": shared_link(request, f"{seen.game.get_absolute_url()}embed/"),
    }
    return render(request, "watching/report.html", context)


@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, game_id: str) -> HttpResponse:
    """The only page that other sites may frame, so it knows nobody and has nothing to press."""
    try:
        sync = hosting.view(game_id, None)
    except Denied as denied:
        response = render(request, "watching/notice.html", {"text": denied.text})
        response.status_code = denied.status
    else:
        if sync.status == "open":
            context = {"text": "This game has not started yet.", "awaits": game_id}
            response = render(request, "watching/notice.html", context)
        else:
            response = booting.table_page(request, sync, "embed")
    response.headers["Content-Security-Policy"] = FRAMEABLE
    return response


@require_safe
def open_file(request: HttpRequest) -> HttpResponse:
    context = {"most_bytes": MOST_BYTES, "too_large": TOO_LARGE}
    return render(request, "watching/open.html", context)


@require_safe
@gzip_page
def opened(request: HttpRequest, key: str) -> HttpResponse:
    file = opening.find(key)
    record = opening.record_of(file)
    sync = Sync(
        id=file.id,
        system=record.system,
        seq=record.rows[-1].seq,
        status="finished",
        seat=None,
        players=(record.players[0], record.players[1]),
        scene={},  # the page folds it from the rows
        prompt=None,
        waiting=None,
        undo=False,
        result=record.result,
        dice=record.dice,
        rematch=None,
        orders=(),
    )
    page = booting.table_page(request, sync, "file", record.rows, file.report_path, record.luck())
    return _unindexed(page)


@require_safe
@gzip_page
def opened_report(request: HttpRequest, key: str) -> HttpResponse:
    context = {"report": report.of_file(opening.find(key))}
    return _unindexed(render(request, "watching/report.html", context))


def _unindexed(response: HttpResponse) -> HttpResponse:
    response.headers["X-Robots-Tag"] = "noindex"
    return response
