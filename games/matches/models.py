import secrets

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from rules.armies.roster import Roster
from rules.kernel.beats import BEAT_FORMAT, Result
from rules.kernel.dice import commitment
from rules.system import Terms

# Nothing that is easily misread. Twelve of them are 59 bits, too many to guess.
ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


def new_code() -> str:
    return "".join([secrets.choice(ALPHABET) for _ in range(12)])


def new_secret() -> str:
    return secrets.token_hex(32)


class Game(models.Model):
    """`status`, `result` and `finished` change in the same commit as the row that causes them."""

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"

    id = models.CharField(max_length=12, primary_key=True, default=new_code)
    system = models.CharField(max_length=32)
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    terms = models.JSONField()
    invite = models.CharField(max_length=12, default=new_code)
    secret = models.CharField(max_length=64, default=new_secret)
    nonce = models.CharField(max_length=128, blank=True)
    result = models.JSONField(null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)
    started = models.DateTimeField(null=True, blank=True)
    finished = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def invite_path(self) -> str:
        return reverse("invite", args=[self.id, self.invite])

    @property
    def commitment(self) -> str:
        return commitment(self.secret)

    @property
    def agreed(self) -> Terms:
        return msgspec.convert(self.terms, Terms)

    @property
    def outcome(self) -> Result | None:
        return msgspec.convert(self.result, Result) if self.result else None


class Seat(models.Model):
    """A player's place in a game, with a frozen copy of their force."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    roster = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_holder_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"

    @property
    def name(self) -> str:
        return (self.player.name or "Guest") if self.player else "Former player"

    @property
    def force(self) -> Roster:
        return msgspec.convert(self.roster, Roster)


class Row(models.Model):
    """One entry in a game's log, never changed. Inserting it is the only lock there is.

    JSON is kept as text: the server passes most of it on unread. See docs/storage.md.
    """

    class Kind(models.TextChoices):
        START = "start"
        ANSWER = "answer"
        UNDO = "undo"
        RESIGN = "resign"
        CORRECTION = "correction"

    pk = models.CompositePrimaryKey("game_id", "seq")
    game = models.ForeignKey(Game, models.PROTECT, related_name="rows", db_index=False)
    seq = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=16, choices=Kind)
    seat = models.PositiveSmallIntegerField(null=True)  # who sent it
    value = models.TextField(blank=True)  # what they sent
    format = models.PositiveSmallIntegerField(default=BEAT_FORMAT)
    beats = models.TextField()
    keyframe = models.TextField(blank=True)  # every layer of the scene after this row
    waiting = models.PositiveSmallIntegerField(null=True)  # who is awaited; null at the end
    state = models.TextField(blank=True)  # only if it has changed
    progress = models.TextField(blank=True)
    undo_to = models.PositiveIntegerField(null=True)  # the row whose save an undo would restore
    final = models.TextField(blank=True)  # or why there can be no undo

    def __str__(self) -> str:
        return f"Row {self.seq} of {self.game_id}"


class Order(models.Model):
    """A standing order. It is kept apart from the log, so changing one never rewrites the past."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="orders", db_index=False)
    group = models.CharField(max_length=64, blank=True)  # empty for the whole force
    policy = models.CharField(max_length=8)
    threshold = models.FloatField()
    given_at = models.PositiveIntegerField(null=True)  # a row, if it lasts only for that turn

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "group"], name="one_order_a_group")]

    def __str__(self) -> str:
        return f"{self.policy} for {self.group or 'the force'}"


class RematchOffer(models.Model):
    """Kept apart from the log, since it does not change the game."""

    after = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="offer")
    seat = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64, default=new_secret)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Rematch of {self.after_id}"
