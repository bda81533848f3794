"""Saying no, in one shape for pages, the API and sockets."""

import logging

from django.conf import settings
from msgspec import Struct

from rules.kernel.prompts import Problem, Refusal

logger = logging.getLogger(__name__)


class Denied(Refusal):
    """A refusal with its own HTTP status. One that comes from the rules is a 422."""

    def __init__(
        self, status: int, text: str, rule: str = "", problems: tuple[Problem, ...] = ()
    ) -> None:
        super().__init__(rule, text)
        self.status = status
        self.problems = problems


class Reason(Struct, frozen=True, omit_defaults=True):
    """Why nothing changed. `rule` may be empty. An illegal force lists all its `problems`."""

    rule: str
    text: str
    problems: tuple[Problem, ...] = ()


def as_denied(refusal: Refusal) -> Denied:
    return refusal if isinstance(refusal, Denied) else Denied(422, refusal.text, refusal.rule)


def reason(denied: Denied) -> Reason:
    return Reason(denied.rule, denied.text, denied.problems)


def unavailable(cause: Exception) -> Denied:
    logger.error("The database failed: %s", cause)
    return Denied(503, "The server cannot use its database just now. Try again.")


def too_large() -> Denied:
    limit = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1024
    return Denied(413, f"That request is larger than the limit of {limit} KB.")
