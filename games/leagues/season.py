"""A league as the public may know it, read in three queries however large it is."""

from datetime import datetime
from functools import cached_property

from django.utils import timezone
from msgspec import Struct
from msgspec.structs import replace

from games.accounts.models import Player
from games.leagues.models import League, Round, name_of, outcome_of
from games.leagues.reckoning import bracket, pairing, standings
from games.leagues.reckoning.results import Meeting
from games.leagues.reckoning.standings import Line
from games.web.refusals import Denied


class Entrant(Struct, frozen=True):
    id: int
    player_id: int | None
    name: str
    army: str  # empty until the lock
    missed: int
    seed: int | None
    withdrawn: bool


class Listed(Meeting, frozen=True, kw_only=True):
    """A fixture, as lists show it."""

    id: str
    game: str | None
    disputed: bool
    agreed: datetime | None


class Season:
    def __init__(self, league: League) -> None:
        self.league = league
        self.charter = league.charter
        # Each is read before what it refers to, so one that is published meanwhile does no harm.
        self.rounds = list(league.rounds.all())
        self.meetings = self._meetings()
        self.entrants = self._entrants()

    @classmethod
    def of(cls, league_id: str) -> "Season":
        return cls(League.find(league_id))

    @cached_property
    def active(self) -> list[int]:
        return [entrant.id for entrant in self.entrants.values() if not entrant.withdrawn]

    @cached_property
    def seeds(self) -> dict[int, int]:
        return {it.id: it.seed for it in self.entrants.values() if it.seed}

    @cached_property
    def past(self) -> pairing.Past:
        return pairing.Past(self.meetings)

    @cached_property
    def pending(self) -> list[Listed]:
        return [meeting for meeting in self.meetings if meeting.outcome is None]

    @cached_property
    def main_rounds(self) -> int:
        """Before any knockout. A round robin's follow from who is in it."""
        published = sum(not each.knockout for each in self.rounds)
        if self.seeds or self.charter.format == "knockout":
            return published
        if self.charter.format == "swiss":
            return self.charter.rounds
        return published + pairing.rounds_left(self.active, self.past, self.charter.legs)

    @cached_property
    def length(self) -> int:
        cut = len(self.active) if self.charter.format == "knockout" else self.charter.cut
        return self.main_rounds + bracket.depth(len(self.seeds) or min(cut, len(self.active)))

    @property
    def played(self) -> int:
        return len(self.rounds) - bool(self.pending)

    @property
    def is_over(self) -> bool:
        return bool(self.league.finished or (self.rounds and self.played >= self.length))

    @property
    def status(self) -> str:
        return "finished" if self.is_over else self.league.status

    @property
    def takes_entries(self) -> bool:
        if not self.rounds:
            return not self.is_over
        if self.is_over or self.seeds or len(self.rounds) >= self.main_rounds + self._catches_up:
            return False
        late = self.charter.late_entry
        return 2 * self.played < self.main_rounds if late is None else self.played < late

    @cached_property
    def table(self) -> list[Line]:
        return self.table_after(len(self.rounds))

    def table_after(self, number: int) -> list[Line]:
        charter, scoring = self.charter, self.charter.scoring
        if charter.format == "round-robin":  # everyone meets everyone, so nothing is made up for
            scoring = replace(scoring, bye=0, late=0)
        meetings = [meeting for meeting in self.meetings if meeting.round <= number]
        reached = bracket.progress(meetings, self.seeds, charter.drawn)
        counted = [it for it in meetings if not it.knockout or charter.format == "knockout"]
        missed = {it.id: it.missed for it in self.entrants.values() if it.missed <= number}
        return standings.table(missed, counted, scoring, charter.tie_breaks, reached)

    def title(self, number: int) -> str:
        knockout = number > self.main_rounds
        return bracket.title(self.length - number) if knockout else f"Round {number}"

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Denied(404, "That round has not been published.")
        return self.rounds[number - 1]

    def in_round(self, number: int) -> list[Listed]:
        return [meeting for meeting in self.meetings if meeting.round == number]

    def advancing(self, meeting: Meeting) -> int | None:
        return bracket.advancing(meeting, self.seeds, self.charter.drawn)

    def entry_of(self, player: Player | None) -> Entrant | None:
        own = (it for it in self.entrants.values() if player and it.player_id == player.pk)
        return next(own, None)

    def named(self, typed: str) -> Entrant:
        name = typed.strip().removeprefix("@").lower()
        for entrant in self.entrants.values():
            if entrant.name.lower() == name:
                return entrant
        raise Denied(404, "Nobody in this league has that username.")

    @property
    def _catches_up(self) -> bool:
        """A round robin grows to seat a newcomer; a Swiss has only its rounds to come."""
        return self.charter.format == "round-robin"

    def _entrants(self) -> dict[int, Entrant]:
        """In the order of their lots."""
        columns = ("id", "player", "player__username", "army", "missed", "seed", "withdrawn")
        rows = self.league.entries.order_by("lot", "id").values_list(*columns)
        shown = bool(self.league.locked)
        return {
            key: Entrant(key, player, name_of(key, name), army if shown else "", missed, seed, gone)
            for key, player, name, army, missed, seed, gone in rows
        }

    def _meetings(self) -> list[Listed]:
        rounds, now = {each.pk: each for each in self.rounds}, timezone.now()
        rows = self.league.fixtures.filter(round__number__lte=len(rounds)).values_list(
            *("id", "round", "slot", "first", "second", "disputed", "agreed", "verdict"),
            *("game", "game__result", "game__public_at", "game__delay"),
        )
        meetings = []
        for key, of, slot, first, second, disputed, agreed, verdict, *played in rows:
            game, result, public_at, delay = played
            public = public_at is not None and public_at <= now
            listed = Listed(
                id=key,
                round=rounds[of].number,
                knockout=rounds[of].knockout,
                slot=slot,
                players=(first, second) if second else (first,),
                outcome=outcome_of(verdict, result if public else None),
                game=game,
                disputed=disputed and (public or not delay),
                agreed=agreed,
            )
            meetings.append(listed)
        return sorted(meetings, key=lambda meeting: (meeting.round, meeting.slot))
