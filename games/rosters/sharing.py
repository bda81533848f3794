"""Share links. The roster travels in the link, so it never changes and needs no account."""

import base64
import zlib

from django.urls import reverse

from rules.armies.files import MAX_BYTES
from rules.armies.reading import read_roster
from rules.armies.roster import Roster
from rules.armies.writing import write_roster
from rules.kernel.prompts import Refusal


def encode(roster: Roster) -> str:
    packed = zlib.compress(write_roster(roster).encode(), level=9)
    # Base 32 has no punctuation for a chat program to take as markup.
    return base64.b32encode(packed).decode().rstrip("=").lower()


def decode(code: str) -> Roster:
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        data = unpacker.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise Refusal("", "This link to a force is damaged or cut short. Ask for it again.")
    return read_roster(data)


def sheet_path(roster: Roster) -> str:
    return reverse("force-sheet", args=[encode(roster)])
