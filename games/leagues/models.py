import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Self

import msgspec
from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from msgspec import Struct

from games.accounts.models import Player
from games.leagues.charter import Charter
from games.leagues.forces import Force
from games.leagues.reckoning.results import Outcome
from games.matches.models import Game, new_code, new_secret
from games.web.refusals import Denied
from rules.system import Terms

NO_LEAGUE = "There is no such league."


def new_lot() -> int:
    return secrets.randbelow(2**31)


def name_of(entry_id: int, username: str | None) -> str:
    """A deleted account's cannot be mistaken for a username, which has no spaces."""
    return username or f"Former player {entry_id}"


class League(models.Model):
    """One season. Every write to it or its parts is made while its row is `held`."""

    id = models.CharField(max_length=12, primary_key=True, default=new_code)
    system = models.CharField(max_length=32)
    settings = models.JSONField()
    founder = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    organisers = models.ManyToManyField(Player, related_name="leagues_run")
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="following")
    apart = models.JSONField(default=list)  # pairs of entry ids
    draft = models.JSONField(null=True)  # the next round, if the organiser has swapped anyone
    created = models.DateTimeField(default=timezone.now)
    locked = models.DateTimeField(null=True)  # when round 1 was published
    finished = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.settings["name"])

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.id])

    @classmethod
    def find(cls, league_id: str) -> Self:
        if league := cls.objects.filter(id=league_id).first():
            return league
        raise Denied(404, NO_LEAGUE)

    @classmethod
    @contextmanager
    def held(cls, league_id: str) -> Iterator[Self]:
        with transaction.atomic():
            if not (league := cls.objects.select_for_update().filter(id=league_id).first()):
                raise Denied(404, NO_LEAGUE)
            yield league

    @classmethod
    @contextmanager
    def run_by(cls, league_id: str, organiser: Player) -> Iterator[Self]:
        with cls.held(league_id) as league:
            league.check_organiser(organiser)
            yield league

    @property
    def charter(self) -> Charter:
        return msgspec.convert(self.settings, Charter)

    @property
    def status(self) -> str:
        return "finished" if self.finished else "playing" if self.locked else "entering"

    def is_run_by(self, player: Player | None) -> bool:
        return player is not None and self.organisers.filter(pk=player.pk).exists()

    def check_organiser(self, player: Player | None) -> None:
        if not self.is_run_by(player):
            raise Denied(403, "Only an organiser of this league can do that.")


class Entry(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    rated_as = models.BigIntegerField()  # the player's id, which outlasts their account
    declared = models.JSONField()  # the force or the pool, as costed on entry
    army = models.CharField(max_length=128)
    lot = models.PositiveIntegerField(default=new_lot)  # the last tie-break
    missed = models.PositiveSmallIntegerField(default=0)  # rounds, at first entry
    seed = models.PositiveSmallIntegerField(null=True)  # in the knockout, from 1
    withdrawn = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="one_entry_each")]

    def __str__(self) -> str:
        return name_of(self.pk, self.player.username if self.player else None)

    @property
    def force(self) -> Force:
        return msgspec.convert(self.declared, Force)


class Invitation(models.Model):
    """For one account, or else for whoever first enters by its link."""

    code = models.CharField(max_length=12, primary_key=True, default=new_code)
    league = models.ForeignKey(League, models.CASCADE, related_name="invitations")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="invitations")
    name = models.TextField(blank=True)
    username = models.TextField(blank=True)  # as typed, if no account had it
    email = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.player.username if self.player else self.name or self.username or self.email


class Round(models.Model):
    """It exists once it is published, and its pairings never change."""

    league = models.ForeignKey(League, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    knockout = models.BooleanField()
    terms = models.JSONField()
    warnings = models.JSONField(default=list)  # slots whose players had met before
    published = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField()
    closed = models.BooleanField(default=False, db_index=True)  # its end has been acted on

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="one_round_each")]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.league_id}"

    @property
    def agreed(self) -> Terms:
        return msgspec.convert(self.terms, Terms)


class Side(Struct, omit_defaults=True):
    """What one player has done about a fixture."""

    offers: list[datetime] = []
    tried: bool = False  # has offered or accepted a time, or been ready
    showed: bool = False  # was ready at the agreed time
    ready: datetime | None = None
    nonce: str = ""
    force: Force | None = None  # if it was picked for this game
    report: Outcome | None = None


def _has_result() -> Q:
    """As far as the public may know."""
    return Q(verdict__isnull=False) | Q(game__public_at__lte=timezone.now())


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def decided(self) -> Self:
        return self.filter(_has_result())

    def undecided(self) -> Self:
        return self.exclude(_has_result())

    def of(self, player: Player) -> Self:
        entries = Entry.objects.filter(player=player)
        return self.filter(Q(first__in=entries) | Q(second__in=entries))

    def whole(self) -> Self:
        related = ("league", "round", "game", "first__player", "second__player")
        return self.select_related(*related).defer("first__declared", "second__declared")


class Fixture(models.Model):
    """Its result is its `verdict` if it has one, and otherwise its game's, once that is public."""

    id = models.CharField(max_length=12, primary_key=True, default=new_code)
    league = models.ForeignKey(League, models.CASCADE, related_name="fixtures")
    round = models.ForeignKey(Round, models.CASCADE, related_name="fixtures")
    slot = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    second = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    deadline = models.DateTimeField()
    agreed = models.DateTimeField(null=True)
    dealings = models.JSONField(default=list)
    secret = models.CharField(max_length=64, default=new_secret)  # of the next game to start
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="fixture")
    verdict = models.JSONField(null=True)
    disputed = models.BooleanField(default=False)
    warned = models.BooleanField(default=False)  # of the deadline
    called = models.BooleanField(default=False)  # to the agreed time

    objects = FixtureQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "slot"], name="one_fixture_a_slot")]

    def __str__(self) -> str:
        return " v ".join(map(str, self.entries)) if self.second else f"{self.first} has a bye"

    def get_absolute_url(self) -> str:
        return reverse("fixture", args=[self.id])

    @classmethod
    def find(cls, fixture_id: str) -> "Fixture":
        if fixture := cls.objects.whole().filter(id=fixture_id).first():
            return fixture
        raise Denied(404, "There is no such fixture.")

    @classmethod
    @contextmanager
    def held(cls, fixture_id: str) -> Iterator["Fixture"]:
        """It is saved afterwards."""
        with League.held(cls.find(fixture_id).league_id):
            fixture = cls.find(fixture_id)
            yield fixture
            fixture.save()

    @property
    def entries(self) -> list[Entry]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def sides(self) -> list[Side]:
        return msgspec.convert(self.dealings or [{}, {}], list[Side])

    @sides.setter
    def sides(self, sides: list[Side]) -> None:
        self.dealings = msgspec.to_builtins(sides)

    @property
    def outcome(self) -> Outcome | None:
        game = self.game
        posted = game.result if game and game.is_public else None
        return outcome_of(self.verdict, posted)

    def seat_of(self, player: Player | None) -> int | None:
        ids = [entry.player_id for entry in self.entries]
        return ids.index(player.pk) if player and player.pk in ids else None

    def seat_named(self, typed: str | None) -> int | None:
        names = [str(entry).lower() for entry in self.entries]
        if typed is None:
            return None
        if (name := typed.strip().removeprefix("@").lower()) not in names:
            raise Denied(422, f"The winner must be a player of this fixture, {self}, or null.")
        return names.index(name)


def outcome_of(verdict: Any, posted: Any) -> Outcome | None:
    if verdict:
        return msgspec.convert(verdict, Outcome)
    return Outcome("played", posted["winner"], tuple(posted["score"])) if posted else None


class Minute(models.Model):
    """One item of a league's public record, which is only ever added to."""

    class Kind(models.TextChoices):
        DISPUTE = "dispute", "Disputed"
        UPHOLD = "uphold", "Result upheld"
        AMEND = "amend", "Result set"
        FORFEIT = "forfeit", "Forfeit"
        ANNUL = "annul", "Annulled"
        EXTEND = "extend", "Deadline extended"
        DEADLINE = "deadline", "Deadline passed"
        WITHDRAW = "withdraw", "Withdrew"
        REMOVE = "remove", "Removed"
        APPOINT = "appoint", "Made an organiser"
        DISMISS = "dismiss", "No longer an organiser"
        SWAP = "swap", "Pairings swapped"
        SETTINGS = "settings", "Settings changed"
        END = "end", "Season ended early"

    league = models.ForeignKey(League, models.CASCADE, related_name="minutes")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=16, choices=Kind)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="minutes")
    about = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(blank=True)
    fixture = models.ForeignKey(Fixture, models.PROTECT, null=True, related_name="minutes")
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+")
    seq = models.PositiveIntegerField(null=True)  # a moment of that game
    verdict = models.JSONField(null=True)
    until = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.get_kind_display()
