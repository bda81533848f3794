"""How large a request may be."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

Receive = Callable[[], Awaitable[dict[str, Any]]]

# By path, for the few calls that take more than the usual limit. Their views fill it in.
LARGER: dict[str, int] = {}


def largest_body(path: str) -> int:
    return LARGER.get(path.partition("?")[0], settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0)


def bounded(receive: Receive, path: str) -> Receive:
    """Django would spool a body of any size to disk. This passes on enough for it to be refused."""
    room = largest_body(path)

    async def receive_within_bounds() -> dict[str, Any]:
        nonlocal room
        message = await receive()
        if room < 0:
            return message | {"body": b""}
        room -= len(message.get("body", b""))
        return message

    return receive_within_bounds
