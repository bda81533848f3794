from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from games.accounts.names import NAME_LENGTH, likeness


class Player(AbstractUser):
    """A guest is a user with no password, so registering keeps the same row and all its games."""

    name = models.CharField(max_length=NAME_LENGTH)  # as shown; an account's is its username
    likeness = models.CharField(max_length=NAME_LENGTH, db_index=True, editable=False)
    is_guest = models.BooleanField(default=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    REQUIRED_FIELDS = []

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_player_a_username")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.is_guest:
            self.name = self.username
        self.likeness = likeness(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        """The profile. A guest has none."""
        return "" if self.is_guest else f"/players/{self.username}/"

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class Token(models.Model):
    """A script's key. Only its hash is kept, so a copy of the database opens no seat."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Handover(models.Model):
    """A guest's link for another device. Using it deletes it, so it works once."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Handover of {self.player_id}"
