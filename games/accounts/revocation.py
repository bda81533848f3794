"""Whatever may end a session or a token is announced, so that sockets everywhere check theirs."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from games.accounts.models import Player, Token
from games.live import relay

TOPIC = "credentials"  # each hint is a player's id


def _doubt(player_id: object) -> None:
    transaction.on_commit(lambda: relay.announce(TOPIC, str(player_id)))


@receiver(post_save, sender=Player)
def _player_saved(instance: Player, created: bool, update_fields: Any, **_: Any) -> None:
    if not created and (update_fields is None or update_fields & {"password", "is_active"}):
        _doubt(instance.pk)


@receiver(post_delete, sender=Player)
def _player_deleted(instance: Player, **_: Any) -> None:
    _doubt(instance.pk)


@receiver(post_delete, sender=Token)
def _token_revoked(instance: Token, **_: Any) -> None:
    _doubt(instance.player_id)


@receiver(post_delete, sender=Session)
def _session_ended(instance: Session, **_: Any) -> None:
    if player_id := instance.get_decoded().get(SESSION_KEY):
        _doubt(player_id)
