"""Opening, joining and cancelling a game."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

import msgspec
from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from msgspec import Meta, Struct

from games.accounts.models import Player
from games.matches import challenges, clocks, forces, history, hosting, pace, writer
from games.matches.forces import Brought
from games.matches.messages import Clock, Origin
from games.matches.models import Game, Row, Seat, new_secret
from games.matches.recording import record
from games.rosters.lists import own_scenario
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.armies.roster import Roster
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.registry import LESSONS, SYSTEMS
from rules.system import System, Terms

NEW_GAMES = Allowance("new games", burst=100, rate=0.1)
MOST_OPEN = 50
SEEDS = 2**31

Word = Annotated[str, Meta(max_length=64)]
Nonce = Annotated[str, Meta(max_length=128, pattern=r"^[^\u0000-\u001f]*$(?!\n)")]


class Proposal(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What a host sets. `points` and `scenario` are the roster's own if left out."""

    system: Word
    points: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    scenario: Word | None = None
    table: Word = ""
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)] | None = None
    options: dict[Word, Word] = {}
    clock: pace.AnyClock = None
    delay: pace.Delay = 0
    listed: bool = False  # in the live list and the public history
    seeking: bool = False  # in the open lobby, where anyone may take the seat
    challenge: Word = ""  # the username of the only player who may join
    opponent: Word = ""  # a bot, which starts the game at once


def system_named(system_id: str) -> System[Any]:
    if system_id not in SYSTEMS:
        raise Denied(422, f"There is no system “{system_id}” here; try {', '.join(SYSTEMS)}.")
    return SYSTEMS[system_id]


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def settle(proposal: Proposal, brought: Roster | str) -> Terms:
    system = system_named(proposal.system)
    scenario, options = proposal.scenario or "", proposal.options
    roster = brought if isinstance(brought, Roster) else system.all_starters().get(brought)
    if roster and not scenario:
        scenario, implied = own_scenario(roster)
        options = implied | options
    terms = Terms(
        points=proposal.points or (roster.points if roster else 0),
        scenario=scenario,
        table=proposal.table,
        seed=new_seed() if proposal.seed is None else proposal.seed,
        options=options,
    )
    return system.settle(terms)


def create(host: Player, proposal: Proposal, brought: Brought) -> Game:
    system, wanted = system_named(proposal.system), forces.read(brought)
    terms = settle(proposal, wanted)
    roster = forces.field(system, terms, wanted)
    clock, opponent = (
        pace.settle(proposal.clock),
        challenges.opponent_named(host, proposal.challenge),
    )
    if opponent and proposal.seeking:
        raise Denied(422, "Either challenge one player or let anyone join, but not both.")
    NEW_GAMES.take(host.pk)
    with transaction.atomic():
        waiting = host.seats.filter(game__status=Game.Status.OPEN)
        if settings.RATE_LIMITS and waiting.count() >= MOST_OPEN:
            raise Denied(429, f"You have {MOST_OPEN} games that nobody has joined. Cancel one.")
        game = Game.objects.create(
            system=system.id,
            terms=msgspec.to_builtins(terms),
            clock=msgspec.to_builtins(clock),
            delay=proposal.delay,
            listed=proposal.listed,
            seeking=proposal.seeking,
            challenged=opponent,
        )
        _seat(game, 0, host, roster)
        challenges.deliver(game, host, system.name)
        if game.seeking:
            writer.announce_lobby()
    return game


def invited(game_id: str, invite: str, player: int | None) -> Game:
    game = history.find(game_id)
    if game.challenged_id:
        if game.challenged_id != player and history.seat_of(game, player) is None:
            raise Denied(403, "This game is a challenge to one player. If that is you, sign in.")
    elif not game.seeking and not constant_time_compare(invite, game.invite):
        raise Denied(403, "That is not this game's invite. Ask its host for the link again.")
    return game


def join(game: Game, player: Player, brought: Brought, nonce: str) -> None:
    """Take the second seat, which starts the game. Repeating it changes nothing."""
    host, *others = history.seats_of(game)
    if host.player == player:
        raise Denied(409, "You are this game's host. Send the invite to your opponent.")
    if game.declined:
        raise Denied(409, "You have declined this challenge.")
    if not others:
        system, terms = system_named(game.system), game.agreed
        roster = forces.field(system, terms, forces.read(brought), host.force)
        opening = first_row(game, (host.force, roster), nonce)
        with transaction.atomic():
            still_open = Game.objects.filter(id=game.id, status=Game.Status.OPEN, declined=False)
            if still_open.update(
                status=game.status, nonce=game.nonce, started=game.started, debut=game.debut
            ):
                _seat(game, 1, player, roster)
                writer.insert([opening])
                challenges.settle(game)
                if game.seeking or game.listed:
                    writer.announce_lobby()
    if not history.find(game.id).seats.filter(player=player).exists():
        raise Denied(409, "Someone else has already taken that seat. You can watch.")
    # After a repeat too, which may have overtaken the request that it repeats.
    async_to_sync(hosting.changed)(game.id)


def start_between(
    players: Sequence[Player | str | None],
    rosters: tuple[Roster, Roster],
    *,
    system: str,
    terms: Terms,
    clock: Clock | None = None,
    delay: int = 0,
    kind: Game.Kind = Game.Kind.FRIENDLY,
    origin: Origin | None = None,
    rated: bool = False,
    listed: bool = False,
    secret: str = "",
    nonce: str = "",
    debut: datetime | None = None,
) -> Game:
    """A started game, in the caller's transaction. The rosters must have passed `forces.admit`.

    A string among the `players` names a bot.
    """
    game = Game(
        system=system,
        terms=msgspec.to_builtins(terms),
        clock=msgspec.to_builtins(pace.settle(clock)),
        delay=delay,
        kind=kind,
        origin=msgspec.to_builtins(origin),
        rated=rated,
        listed=listed,
        secret=secret or new_secret(),
        debut=debut,
    )
    opening = first_row(game, rosters, nonce)
    with transaction.atomic():
        game.save(force_insert=True)
        for number, (player, roster) in enumerate(zip(players, rosters, strict=True)):
            _seat(game, number, player, roster)
        writer.insert([opening])
        if listed and game.debut == game.started:
            writer.announce_lobby()
    return game


def _seat(game: Game, number: int, holder: Player | str | None, roster: Roster) -> None:
    player, bot = (None, holder) if isinstance(holder, str) else (holder, "")
    frozen, list_id = msgspec.to_builtins(roster), roster.list[:64]
    game.seats.create(number=number, player=player, bot=bot, roster=frozen, list_id=list_id)


def first_row(game: Game, rosters: tuple[Roster, Roster], nonce: str) -> writer.Entry:
    """Run the rules to the first prompt, and mark `game` as started. It saves nothing."""
    game.status, game.started = Game.Status.PLAYING, timezone.now()
    game.debut = max(game.debut or game.started, game.started)
    game.nonce = nonce or secrets.token_hex(16)
    teaching = game.kind == Game.Kind.LESSON
    system = LESSONS[game.system].system if teaching else system_named(game.system)
    state = system.begin(game.agreed, rosters)
    step = run.start(system.ruleset, state, committed_dice(game.secret, game.nonce))
    row = record(game.id, 1, Row.Kind.START, step)
    if clock := game.clock_terms:
        clocks.start(row, clock, step.position.prompt)
    return writer.Entry(game, row, step.position.result)


def cancel(game: Game, player: Player) -> None:
    seat_in(game, player)
    remove(game)


def remove(game: Game) -> None:
    with transaction.atomic():
        still_open = Game.objects.select_for_update().filter(id=game.id, status=Game.Status.OPEN)
        if not list(still_open):
            raise Denied(409, "The game has started, so it can only be resigned.")
        still_open.delete()
        challenges.settle(game)
        hosting.changed_on_commit(game.id)
        if game.seeking:
            writer.announce_lobby()


def seat_in(game: Game, player: Player) -> Seat:
    if seat := game.seats.filter(player=player).first():
        return seat
    raise Denied(403, "Only a player of this game can do that.")
