from django.db import models

from games.accounts.models import Player


class Kind(models.TextChoices):
    """What a player can choose to hear about."""

    TURN = "turn", "It is my turn"
    DEADLINE = "deadline", "My time is running out"
    CHALLENGE = "challenge", "Someone challenges me"
    RESULT = "result", "A game ends while I am away"
    LEAGUE = "league", "News from my leagues"


class Notice(models.Model):
    """An alert. It is kept for a while after it is settled, so that its key stays taken."""

    key = models.CharField(max_length=200, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=16, choices=Kind)
    subject = models.TextField()
    body = models.TextField()
    path = models.TextField()
    due = models.DateTimeField()  # put off by each attempt, which is how a sender claims it
    attempts = models.PositiveSmallIntegerField(default=0)
    settled = models.BooleanField(default=False)  # sent, unwanted or given up

    class Meta:
        indexes = [
            models.Index(fields=["due"], condition=models.Q(settled=False), name="notices_to_send")
        ]

    def __str__(self) -> str:
        return self.key


class OptOut(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="opt_outs", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "kind"], name="one_opt_out_a_kind")
        ]

    def __str__(self) -> str:
        return f"No {self.kind} mail for {self.player_id}"
