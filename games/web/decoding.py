"""Input from strangers."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest

from games.web.refusals import Denied

T = TypeVar("T")


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Denied(400, f"That is not well formed: {str(error)[:200]}.") from None
    except RecursionError:
        raise Denied(400, "That is not well formed: it is nested too deeply.") from None


def query_number(request: HttpRequest, name: str, least: int) -> int:
    """A whole number from the query string; `least` if it is left out."""
    text = request.GET.get(name) or str(least)
    if not text.isdecimal() or len(text) > 9 or int(text) < least:
        raise Denied(400, f"`{name}` must be a whole number, from {least} to 999999999.")
    return int(text)
