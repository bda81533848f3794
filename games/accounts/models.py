from django.contrib.auth.models import AbstractUser
from django.db import models

NAME_LENGTH = 50


class Player(AbstractUser):
    """A guest is a user with no password, so registering keeps the same row and all its games."""

    name = models.CharField(max_length=NAME_LENGTH)
    is_guest = models.BooleanField(default=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class Token(models.Model):
    """A script's key. Only its hash is kept, so a copy of the database opens no seat."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Token of {self.player_id}"
