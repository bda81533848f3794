import secrets
from datetime import timedelta

import msgspec
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from games.accounts.models import Player
from games.matches.messages import Clock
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


def is_bot(holder: int | None) -> bool:
    """Of a `Seat.holder`."""
    return holder is not None and holder < 0


class GameQuerySet(models.QuerySet["Game"]):
    """Under a delay, only its players may learn that a game has ended until `public_at`."""

    def finished_for(self, viewer: int | None) -> "GameQuerySet":
        """Finished, as far as this player, or with None the public, may know."""
        public = Q(public_at__lte=timezone.now())
        if viewer is None:
            return self.filter(public)
        seated = Exists(Seat.objects.filter(game=OuterRef("pk"), player=viewer))
        return self.filter(public | Q(seated, status=Game.Status.FINISHED))

    def live(self) -> "GameQuerySet":
        """In play, as far as the public may know."""
        now = timezone.now()
        return self.filter(Q(status=Game.Status.PLAYING) | Q(public_at__gt=now), debut__lte=now)

    def sought(self) -> "GameQuerySet":
        """The open lobby."""
        return self.filter(status=Game.Status.OPEN, seeking=True)


class Game(models.Model):
    """How a game ended, and its `deadline`, change in the same commit as the row behind them."""

    class Kind(models.TextChoices):
        FRIENDLY = "friendly"
        LEAGUE = "league"
        COMPUTER = "computer"  # a player against a bot
        LESSON = "lesson"  # the same, with a guide
        EXHIBITION = "exhibition"  # bot against bot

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
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.FRIENDLY)
    origin = models.JSONField(null=True, blank=True)  # a `messages.Origin`
    rated = models.BooleanField(default=False)
    listed = models.BooleanField(default=False)
    seeking = models.BooleanField(default=False)  # anyone may take the second seat
    challenged = models.ForeignKey(  # or only this player may
        Player, models.CASCADE, null=True, blank=True, related_name="challenges"
    )
    declined = models.BooleanField(default=False)
    clock = models.JSONField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)  # of the decision that is awaited
    paused = models.BooleanField(default=False)
    delay = models.PositiveIntegerField(default=0)  # for spectators, in seconds
    # When lists may first show it. A rematch waits, or it would tell that the last game is over.
    debut = models.DateTimeField(null=True, blank=True)
    public_at = models.DateTimeField(null=True, blank=True)  # `finished` plus the delay
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    aborted = models.BooleanField(default=False)  # finished, but it counts for nothing

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["status", "-created"], name="games_by_status"),
            models.Index(fields=["-public_at"], name="games_by_end"),
            models.Index(fields=["listed", "-public_at"], name="listed_games_by_end"),
            models.Index(
                fields=["deadline"], name="games_by_deadline", condition=Q(deadline__isnull=False)
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["system"],
                condition=Q(kind="exhibition", status="playing"),
                name="one_exhibition_a_system",
            )
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def invite_path(self) -> str:
        return reverse("invite", args=[self.id, self.invite])

    @property
    def join_path(self) -> str:
        """For a game in the open lobby, or a challenge."""
        return reverse("join", args=[self.id])

    @property
    def is_public(self) -> bool:
        """Finished, as far as anyone may know."""
        return self.public_at is not None and self.public_at <= timezone.now()

    @property
    def lag(self) -> timedelta:
        return timedelta(seconds=self.delay)

    @property
    def clock_terms(self) -> Clock | None:
        return msgspec.convert(self.clock, Clock) if self.clock else None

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
    """A player's or a bot's place in a game, with a frozen copy of their force."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=16, blank=True)  # holds it instead of a player
    roster = models.JSONField()
    list_id = models.CharField(max_length=64, blank=True)  # the roster's army list
    alerted = models.PositiveIntegerField(null=True, blank=True)  # the row of an unheeded alert
    warned = models.BooleanField(default=False)  # that the bank is running out

    class Meta:
        ordering = ["number"]
        # A profile reads only these, so it never visits the rows with their large rosters.
        indexes = [
            models.Index(fields=["player", "game", "number", "list_id"], name="seats_by_player")
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_holder_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"

    @property
    def holder(self) -> int | None:
        """Who answers for it. A bot goes by a negative number, which no session or token gives.

        It has another in each game, so no rate limit counts its games together.
        """
        return -self.pk if self.bot else self.player_id

    @property
    def name(self) -> str:
        if self.bot:
            return f"{self.bot.capitalize()} (computer)"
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
        PAUSE = "pause"
        RESUME = "resume"
        DRAW = "draw"
        FORFEIT = "forfeit"
        ABORT = "abort"
        CLAIM = "claim"
        RULING = "ruling"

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
    awaited_to = models.TextField(blank=True)  # do what, for spectators under a delay
    timing = models.TextField(blank=True)  # the clocks after this row, if there are any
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


class Offer(models.Model):
    """Of a draw, a pause or resuming. Only its acceptance takes a row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="offers", db_index=False)
    kind = models.CharField(max_length=8)
    seat = models.PositiveSmallIntegerField()
    given_at = models.PositiveIntegerField()  # a row; it lapses with that turn
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "kind"], name="one_offer_a_kind")]

    def __str__(self) -> str:
        return f"Offer to {self.kind} in {self.game_id}"


class Uptime(models.Model):
    """A stretch of time in which some process was serving. Clocks run only within these."""

    began = models.DateTimeField()
    seen = models.DateTimeField()

    def __str__(self) -> str:
        return f"Up from {self.began} to {self.seen}"


class ChatMessage(models.Model):
    """A player's, for the players; or with no `seat` a spectator's, for the spectators."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="chat")
    author = models.ForeignKey(Player, models.CASCADE, related_name="chat_messages")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class Mute(models.Model):
    """`player` is sent nothing that `muted` says, in any game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="mutes", db_index=False)
    muted = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "muted"], name="one_mute_a_pair")]

    def __str__(self) -> str:
        return f"{self.player_id} mutes {self.muted_id}"


class ChatReport(models.Model):
    """For moderators. It keeps its own copy of the text, which outlasts the message."""

    message = models.ForeignKey(ChatMessage, models.SET_NULL, null=True, related_name="reports")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports_made")
    author = models.ForeignKey(Player, models.CASCADE, related_name="reports_against")
    text = models.TextField()
    reason = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["message", "reporter"], name="one_report_a_reader")
        ]

    def __str__(self) -> str:
        return f"Report of “{self.text[:40]}”"
