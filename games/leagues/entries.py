"""Entering and leaving."""

import msgspec
from django.db.models import Q

from games.accounts.models import Player
from games.leagues import forces, invitations, rulings
from games.leagues.models import Entry, League, Minute
from games.leagues.reckoning.results import Outcome
from games.leagues.season import Season
from games.matches.forces import Brought
from games.web.refusals import Denied


def enter(league_id: str, player: Player, brought: Brought, code: str = "") -> Entry:
    """Before the lock, entering again changes the force. After it, the force is frozen."""
    with League.held(league_id) as league:
        charter = league.charter
        entry = league.entries.filter(player=player).first()
        if entry is None or entry.withdrawn:
            entry = _admitted(league, player, entry, code)
        roster = forces.chosen(charter, brought) if brought else None
        if entry.pk and league.locked:
            if roster and not forces.is_same(charter, roster, entry.force):
                raise Denied(409, "Forces are locked, so yours cannot be changed.")
        elif roster:
            force = forces.declare(charter, roster)
            entry.declared, entry.army = msgspec.to_builtins(force), force.army[:128]
        else:
            raise Denied(422, 'Give a `roster`, or "starter".')
        entry.withdrawn = False
        entry.save()
        return entry


def withdraw(league_id: str, player: Player) -> None:
    with League.held(league_id) as league:
        entry = league.entries.filter(player=player, withdrawn=False).first()
        if entry and Season(league).is_over:
            raise Denied(409, "The season is over.")
        if entry:
            _leave(league, entry, Minute(kind=Minute.Kind.WITHDRAW, by=player))


def remove(league_id: str, organiser: Player, username: str, reason: str) -> None:
    with League.run_by(league_id, organiser) as league:
        reason, season = rulings.stated(reason), Season(league)
        if season.is_over:
            raise Denied(409, "The season is over.")
        name = username.strip().lower()
        named = [it.id for it in season.entrants.values() if it.name.lower() == name]
        if not (entry := league.entries.filter(id__in=named, withdrawn=False).first()):
            return
        for fixture in league.fixtures.undecided().filter(Q(first=entry) | Q(second=entry)):
            rulings.check_impartial(fixture, organiser)
        league.invitations.filter(player=entry.rated_as).delete()
        _leave(league, entry, Minute(kind=Minute.Kind.REMOVE, by=organiser, reason=reason))


def keep_apart(league_id: str, organiser: Player, names: tuple[str, str], wanted: bool) -> None:
    with League.run_by(league_id, organiser) as league:
        season = Season(league)
        pair = sorted({season.named(name).id for name in names})
        if len(pair) < 2:
            raise Denied(422, "Name two different players.")
        league.apart = [each for each in league.apart if each != pair] + [pair] * wanted
        league.save(update_fields=["apart"])


def _admitted(league: League, player: Player, former: Entry | None, code: str) -> Entry:
    season, invitation = Season(league), invitations.held(league, player, code)
    charter = season.charter
    if not season.takes_entries:
        raise Denied(409, "Entry to this league has closed.")
    if not invitation and league.minutes.filter(kind=Minute.Kind.REMOVE, about=player).exists():
        raise Denied(403, "An organiser removed you, so you need a new invitation.")
    if charter.entry == "invited" and not (invitation or former or league.is_run_by(player)):
        raise Denied(403, "This league is by invitation. Ask an organiser for one.")
    if not former and len(season.entrants) >= charter.capacity:
        raise Denied(409, f"This league is full: the limit is {charter.capacity:,} entrants.")
    if invitation:
        invitation.player = player
        invitation.save()
    missed = len(season.rounds)
    return former or Entry(league=league, player=player, rated_as=player.pk, missed=missed)


def _leave(league: League, entry: Entry, minute: Minute) -> None:
    """A game that has begun is left to be played out, or to the deadline."""
    minute.league, minute.about = league, entry.player
    if league.locked or minute.kind == Minute.Kind.REMOVE:
        minute.save()
    if not league.locked:
        league.apart = [pair for pair in league.apart if entry.pk not in pair]
        league.save(update_fields=["apart"])
        entry.delete()
        return
    entry.withdrawn = True
    entry.save()
    for fixture in league.fixtures.undecided().whole().filter(Q(first=entry) | Q(second=entry)):
        if not fixture.game and not any(side.report for side in fixture.sides):
            outcome = Outcome("forfeit", int(fixture.first == entry))
            why = Minute(kind=Minute.Kind.FORFEIT, reason="The other player left the league.")
            rulings.decide(fixture, outcome, why)
