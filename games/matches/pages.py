"""The front page, the lobby, the invite, the table's shell and "my games"."""

from collections.abc import Sequence

import segno
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec.structs import replace

from games.accounts import guests
from games.accounts.models import Player
from games.matches import (
    booting,
    challenges,
    forms,
    history,
    hosting,
    listing,
    lobby,
    pictures,
    solo,
)
from games.matches.forms import Visitor
from games.matches.lobby import Proposal
from games.matches.messages import Sync
from games.matches.models import Game
from games.web.addresses import caller, is_local, shared_link
from games.web.decoding import query_number
from games.web.refusals import Denied, as_denied
from rules.kernel.prompts import Refusal
from rules.registry import SYSTEMS

form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
def front(request: HttpRequest) -> HttpResponse:
    visitor, proposal = forms.read_visitor(request), forms.read_proposal(request)
    denied = None
    if request.method == "POST":
        try:
            if "alone" in request.POST:
                return redirect(_against_the_computer(request, visitor, proposal))
            host = guests.sign_in(request, visitor.name, visitor.ticket)
            return redirect(lobby.create(host, proposal, forms.brought(request, visitor)))
        except Refusal as refusal:
            denied = as_denied(refusal)
    context = forms.host_fields(request, visitor, proposal) | {"denied": denied}
    if isinstance(request.user, Player):
        games, _ = listing.games_of(request.user, 1)
        context["games"] = _with_systems([game for game in games if game.status == "playing"][:3])
        context["challenges"] = _with_systems(listing.challenges_to(request.user)[:3])
    return render(request, "matches/front.html", context, status=denied.status if denied else 200)


@require_safe
def game_page(request: HttpRequest, game_id: str) -> HttpResponse:
    sync = hosting.view(game_id, request.user.pk)
    if sync.status == "open":
        game = history.find(game_id)
        challenged = game.challenged_id and game.challenged_id == request.user.pk
        if sync.seat is None and not game.declined and (game.seeking or challenged):
            return redirect(game.join_path)
        return _waiting(request, game, sync)
    return booting.table_page(request, sync)


@form_page
def invite(request: HttpRequest, game_id: str, code: str = "") -> HttpResponse:
    """Fetching it changes nothing, since chat apps fetch links to preview them."""
    if not request.user.pk and history.find(game_id).challenged_id:
        return redirect_to_login(request.path)
    game = lobby.invited(game_id, code, request.user.pk)
    seats = history.seats_of(game)
    if game.declined or (request.user.pk and request.user.pk in [it.player_id for it in seats]):
        return redirect(game)
    visitor, denied = forms.read_visitor(request), None
    if request.method == "POST":
        try:
            joiner = guests.sign_in(request, visitor.name, visitor.ticket)
            lobby.join(game, joiner, forms.brought(request, visitor), visitor.nonce)
            return redirect(game)
        except Refusal as refusal:
            denied = as_denied(refusal)
            seats = history.seats_of(game)
    status = denied.status if denied else 200
    if len(seats) > 1:
        return render(request, "matches/taken.html", {"game": game, "seats": seats}, status=status)
    system, host = lobby.system_named(game.system), seats[0]
    context = forms.visitor_fields(request, visitor, system, game.agreed, host.force)
    context |= _terms(game) | {"host": host.name, "denied": denied}
    return render(request, "matches/invite.html", context, status=status)


@require_POST
def cancel(request: HttpRequest, game_id: str) -> HttpResponse:
    if not isinstance(request.user, Player):
        raise Denied(403, "Only a game's host can cancel it.")
    lobby.cancel(history.find(game_id), request.user)
    return redirect("front")


@require_POST
def decline(request: HttpRequest, game_id: str) -> HttpResponse:
    if not isinstance(request.user, Player):
        raise Denied(403, "Sign in to answer a challenge.")
    challenges.decline(history.find(game_id), request.user)
    return redirect("my-games")


@require_POST
def give_name(request: HttpRequest, game_id: str) -> HttpResponse:
    """The table page sends it for a spectator who wants to chat."""
    history.find(game_id)
    try:
        guests.sign_in(request, request.POST.get("name", ""), guests.new_ticket())
    except Denied as denied:
        return JsonResponse({"text": denied.text}, status=denied.status)
    return HttpResponse(status=204)


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    page, player = query_number(request, "page", least=1), request.user
    games, more = listing.games_of(player, page) if isinstance(player, Player) else ([], False)
    first = listing.challenges_to(player) if isinstance(player, Player) and page == 1 else []
    context = {
        "games": _with_systems(games),
        "challenges": _with_systems(first),
        "next_page": page + 1 if more else None,
    }
    return render(request, "matches/mine.html", context)


def _against_the_computer(request: HttpRequest, visitor: Visitor, proposal: Proposal) -> Game:
    """The form is shared with games for a friend, whose options do not apply."""
    proposal = replace(proposal, clock=None, delay=0, seeking=False, challenge="")
    host = forms.sign_in_unnamed(request, visitor)
    return solo.create(host, caller(request), proposal, forms.brought(request, visitor))


def _waiting(request: HttpRequest, game: Game, sync: Sync) -> HttpResponse:
    context = _terms(game) | {"host": sync.players[0]}
    if sync.seat is not None:
        link = shared_link(request, game.invite_path)
        code = segno.make_qr(link, error="m")
        context |= {
            "link": link,
            "qr": code.svg_data_uri(border=3, light="#fff", dark="#0e151a", omitsize=True),
            "unreachable": is_local(request) and not settings.SHARED_URL,
        }
    return render(request, "matches/waiting.html", context)


def _terms(game: Game) -> dict[str, object]:
    """The context of `matches/terms.html`."""
    system = lobby.system_named(game.system)
    return {
        "game": game,
        "system": system,
        "summary": pictures.in_brief(system, game.agreed),
        "lines": pictures.in_words(system, game.agreed),
        "picture": pictures.thumbnail(system, game.agreed),
        "clock": game.clock_terms,
    }


def _with_systems(games: Sequence[listing.Summary | listing.Challenge]) -> list[tuple[object, str]]:
    return [(it, SYSTEMS[it.system].name if it.system in SYSTEMS else it.system) for it in games]
