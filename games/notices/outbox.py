"""What other apps call. Each call is one query, safe to repeat and to make in a transaction."""

from datetime import datetime

from django.utils import timezone

from games.notices.models import Kind, Notice


def queue(
    player_id: int,
    key: str,
    kind: Kind,
    subject: str,
    body: str,
    path: str,
    due: datetime | None = None,
) -> None:
    """Alert the player at `due`, or at once. A key that is already taken changes nothing."""
    notice = Notice(
        key=key,
        player_id=player_id,
        kind=kind,
        subject=subject,
        body=body,
        path=path,
        due=due or timezone.now(),
    )
    Notice.objects.bulk_create([notice], ignore_conflicts=True)


def withdraw(*keys: str) -> None:
    """Drop these alerts if they have not gone yet, which frees their keys."""
    Notice.objects.filter(key__in=keys, settled=False).delete()
