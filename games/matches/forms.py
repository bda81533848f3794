"""The new-game and invite forms: reading what was picked, and listing what can be."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

import msgspec
from django.http import HttpRequest
from msgspec import Struct
from msgspec.structs import replace

from games.accounts import guests
from games.accounts.models import Player
from games.matches import forces, lobby, pace, pictures
from games.matches.lobby import Nonce, Proposal
from games.rosters import picker
from games.web.refusals import Denied
from rules.armies.roster import Roster
from rules.registry import SYSTEMS, players
from rules.system import System, Terms

T = TypeVar("T")

OPTION = "option-"
UNNAMED = "Visitor"


class Visitor(Struct, frozen=True):
    """The fields that both forms have."""

    name: str = ""
    force: str = forces.STARTER
    ticket: str = ""
    nonce: Nonce = ""


def read_visitor(request: HttpRequest) -> Visitor:
    visitor = _convert(_filled(request), Visitor)
    # Whoever knows a ticket can become its guest: none may come from a link, or be easily guessed.
    if request.method == "POST" and len(visitor.ticket) >= 32:
        return visitor
    return replace(visitor, ticket=guests.new_ticket())


def read_proposal(request: HttpRequest) -> Proposal:
    filled = _filled(request)
    known = {name: filled[name] for name in Proposal.__struct_fields__ if name in filled}
    options = {key.removeprefix(OPTION): filled[key] for key in filled if key.startswith(OPTION)}
    return _convert({"system": next(iter(SYSTEMS)), **known, "options": options}, Proposal)


def sign_in_unnamed(request: HttpRequest, visitor: Visitor) -> Player:
    """For a game with nobody in it to read a name, so that none need be typed."""
    name = visitor.name.strip() or _known_as(request) or UNNAMED
    return guests.sign_in(request, name, visitor.ticket)


def brought(request: HttpRequest, visitor: Visitor) -> Roster | str:
    return picker.chosen(request.user, visitor.force) or visitor.force


def visitor_fields(
    request: HttpRequest,
    visitor: Visitor,
    system: System[Any],
    terms: Terms,
    opposing: Roster | None = None,
) -> dict[str, object]:
    """The context of `matches/visitor.html`: the name, and the forces to pick from."""
    seat = 1 if opposing else 0
    offered = forces.starters(system, terms, seat, opposing)
    offered |= picker.own_forces(request.user, system, visitor.force)
    lineups = [
        pictures.lineup(system, terms, seat, key, it, opposing) for key, it in offered.items()
    ]
    usable = [lineup.id for lineup in lineups if not lineup.problem]
    return {
        "name": visitor.name or _known_as(request),
        "ticket": visitor.ticket,
        "lineups": lineups,
        "force": visitor.force if visitor.force in usable else next(iter(usable), ""),
        "seat": seat,
        "limit": system.limit(terms, seat),
        # A side with its own limit is built to that limit, and the default needs no naming.
        "scenario": terms.scenario if _is_special(system, terms, seat) else "",
    }


def host_fields(request: HttpRequest, visitor: Visitor, proposal: Proposal) -> dict[str, object]:
    """The context of the new-game form."""
    system = lobby.system_named(proposal.system)
    if proposal.seed is None:
        proposal = replace(proposal, seed=lobby.new_seed())
    terms = lobby.settle(proposal, brought(request, visitor))
    picture = pictures.thumbnail(system, terms)
    tables = [
        (offer, pictures.thumbnail(system, replace(terms, table=offer.id, seed=proposal.seed)))
        for offer in system.tables
    ]
    settings = [
        (setting, proposal.options.get(setting.id, ""))
        for setting in system.settings
        if setting.scenario in {"", terms.scenario}
    ]
    fields = visitor_fields(request, visitor, system, terms)
    lineups = cast(list[pictures.Lineup], fields["lineups"])
    lineups = sorted(lineups, key=lambda lineup: lineup.id != fields["force"])
    clock = pace.settle(proposal.clock)
    bots = players(system.id).offers
    return fields | {
        "bots": bots,
        "opponent": proposal.opponent or bots[len(bots) // 2].id,
        **pace.form_fields(clock, proposal.delay),
        "proposal": proposal,
        "clock": clock,
        "systems": SYSTEMS.values(),
        "system": system,
        "terms": terms,
        "seed": proposal.seed,
        "summary": pictures.in_brief(system, terms),
        "points": sorted({*system.points, terms.points}),
        "tables": tables,
        "picture": pictures.paraded(picture, lineups),
        "seeded": picture != pictures.thumbnail(system, replace(terms, seed=terms.seed + 1)),
        "settings": settings,
    }


def _known_as(request: HttpRequest) -> str:
    """A guest who has yet to give a name is asked for one before meeting a person."""
    player = request.user
    if not isinstance(player, Player) or (player.is_guest and player.name == UNNAMED):
        return ""
    return player.name


def _is_special(system: System[Any], terms: Terms, seat: int) -> bool:
    return terms.scenario != system.scenarios[0].id and system.limit(terms, seat) == terms.points


def _filled(request: HttpRequest) -> dict[str, str]:
    fields = request.POST if request.method == "POST" else request.GET
    return {name: str(value) for name, value in fields.items() if value}


def _convert(fields: Mapping[str, object], shape: type[T]) -> T:
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Denied(400, f"That form is not well formed: {error}.") from None
