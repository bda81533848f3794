"""Making a league, changing its settings and organisers, and carrying it into another season."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.accounts import players
from games.accounts.models import Player
from games.leagues import alerts, invitations
from games.leagues.charter import Charter, settle
from games.leagues.models import League, Minute
from games.leagues.reckoning.spreadsheets import Invitee
from games.leagues.season import Season
from games.web.limits import Allowance
from games.web.refusals import Denied

NEW_LEAGUES = Allowance("new leagues", burst=30, rate=1 / 120)
MOST_ORGANISERS = 16

# Entered forces were checked against these, and checking again would tell what is in them.
BINDS_FORCES = {"points", "scenarios", "options", "consistency", "pool"}
FREE_IN_PLAY = {
    *("name", "about", "entry", "late_entry", "days", "timezone", "automatic"),
    *("table", "clock", "delay"),
}


def create(founder: Player, charter: Charter, organisers: Sequence[str] = ()) -> League:
    settings = msgspec.to_builtins(settle(charter))
    NEW_LEAGUES.take(founder.pk)
    with transaction.atomic():
        league = League.objects.create(system=charter.system, settings=settings, founder=founder)
        league.organisers.add(founder)
        for username in organisers:
            appoint(league.id, founder, username)
    return league


def change(league_id: str, organiser: Player, changes: Mapping[str, Any]) -> None:
    """Once anyone has entered, each change goes on the record."""
    with League.run_by(league_id, organiser) as league:
        before = league.charter
        try:
            wanted = msgspec.convert(league.settings | dict(changes), Charter)
        except msgspec.ValidationError as error:
            raise Denied(400, f"That is not well formed: {str(error)[:200]}.") from None
        if wanted.system != before.system:
            raise Denied(409, "A league keeps its game. Start another league.")
        after = settle(wanted)
        fields = Charter.__struct_fields__
        changed = [name for name in fields if getattr(before, name) != getattr(after, name)]
        entered = league.entries.count()
        if fixed := set(changed) & fixed_settings(league):
            why = "Play has begun" if league.locked else "Forces have been entered"
            raise Denied(409, f"{why}, so these are fixed: {_listed(fixed)}.")
        if entered > after.capacity:
            raise Denied(409, f"That format takes at most {after.capacity} entrants.")
        league.settings = msgspec.to_builtins(after)
        league.save(update_fields=["settings"])
        if changed and entered:
            reason = f"Changed: {_listed(set(changed))}."
            league.minutes.create(kind=Minute.Kind.SETTINGS, by=organiser, reason=reason)


def fixed_settings(league: League) -> set[str]:
    if league.locked:
        return set(Charter.__struct_fields__) - FREE_IN_PLAY
    return BINDS_FORCES if league.entries.exists() else set()


def delete(league_id: str, organiser: Player) -> None:
    with League.run_by(league_id, organiser) as league:
        if league.locked:
            raise Denied(409, "Play has begun, so the league is kept. End the season instead.")
        _check_founder(league, organiser, "delete it")
        league.delete()


def appoint(league_id: str, organiser: Player, username: str) -> None:
    with League.run_by(league_id, organiser) as league:
        if league.is_run_by(other := players.named(username)):
            return
        if league.organisers.count() >= MOST_ORGANISERS:
            raise Denied(409, f"A league has at most {MOST_ORGANISERS} organisers.")
        league.organisers.add(other)
        league.minutes.create(kind=Minute.Kind.APPOINT, by=organiser, about=other)
        text = f"{organiser} has made you an organiser."
        alerts.tell(league, [other.pk], f"{league.id}:run", text, league.get_absolute_url())


def dismiss(league_id: str, organiser: Player, username: str) -> None:
    """Anyone may step down. Only the founder removes another, and not to be left sole judge."""
    with League.run_by(league_id, organiser) as league:
        held = [it for it in league.organisers.all() if it.username.lower() == username.lower()]
        if not held:
            return
        if (other := held[0]) != organiser:
            _check_founder(league, organiser, "remove another organiser")
            if league.fixtures.of(organiser).filter(disputed=True).exists():
                raise Denied(409, "A game of your own is disputed. Wait for the ruling first.")
        if league.organisers.count() == 1:
            raise Denied(409, "A league needs an organiser. Add another first.")
        league.organisers.remove(other)
        league.minutes.create(kind=Minute.Kind.DISMISS, by=organiser, about=other)


def next_season(league_id: str, organiser: Player) -> League:
    """The same settings and organisers, with everyone who stayed to the end invited."""
    with League.run_by(league_id, organiser) as league:
        if following := League.objects.filter(previous=league).first():
            return following
        following = create(organiser, replace(league.charter, name=_next_name(str(league))))
        following.previous = league
        following.save(update_fields=["previous"])
        following.organisers.set(league.organisers.all())
        stayed = [it for it in Season(league).entrants.values() if not it.withdrawn]
        invitations.invite(following.id, organiser, [Invitee(username=it.name) for it in stayed])
        return following


def _check_founder(league: League, organiser: Player, to: str) -> None:
    if organiser != league.founder and league.is_run_by(league.founder):
        raise Denied(403, f"Only the league's founder can {to}.")


def _next_name(name: str) -> str:
    numbered = re.fullmatch(r"(.{0,70}?)([0-9]{1,4})", name)
    return f"{numbered[1]}{int(numbered[2]) + 1}" if numbered else f"{name[:70]}, season 2"


def _listed(fields: set[str]) -> str:
    return ", ".join(sorted(fields)).replace("_", " ")
