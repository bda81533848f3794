import secrets

from django.conf import settings
from django.db import models
from msgspec import convert

from games.rosters.messages import Saved
from rules.armies.roster import Roster


def new_id() -> str:
    return secrets.token_hex(8)


class SavedForce(models.Model):
    """A player's roster, legal or not. A game keeps its own copy, so this one may change."""

    id = models.CharField(max_length=16, primary_key=True, default=new_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="forces")
    source = models.JSONField()  # a roster, which carries the version of its format
    revision = models.PositiveIntegerField(default=1)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-changed"]

    def __str__(self) -> str:
        return self.roster.name or "Unnamed force"

    @property
    def roster(self) -> Roster:
        return convert(self.source, Roster)

    @property
    def saved(self) -> Saved:
        return Saved(self.id, self.revision, self.roster)
