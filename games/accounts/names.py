"""What a name may be, and when two look alike."""

import re
import unicodedata

from games.web.refusals import Denied
from rules.bots.players import OFFERS

NAME_LENGTH = 50
USERNAME_LENGTH = 40
# ASCII, so that every keyboard can type it and no other script can imitate it.
USERNAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")
RESERVED = re.compile(r"guest|guest-[0-9a-f]{32}|former.?player", re.IGNORECASE)

# These would reverse the text that follows a name.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# Each Latin letter, and the characters that can stand in for it.
TWINS = {
    "a": "\u0410\u0430\u0391\u03b1",
    "b": "\u0412\u0432\u0392\u042c\u044c",
    "c": "\u0421\u0441",
    "d": "\u0501",
    "e": "\u0415\u0435\u0395",
    "h": "\u041d\u043d\u0397\u04bb",
    "j": "\u0408\u0458\u03f3",
    "k": "\u041a\u043a\u039a\u03ba",
    "l": "iI1|\u0406\u0456\u04c0\u04cf\u0399\u03b9\u01c0",
    "m": "\u041c\u043c\u039c",
    "n": "\u039d",
    "o": "0\u041e\u043e\u039f\u03bf\u0585",
    "p": "\u0420\u0440\u03a1\u03c1",
    "q": "\u051a\u051b",
    "s": "\u0405\u0455",
    "t": "\u0422\u0442\u03a4",
    "u": "\u03c5\u057d",
    "v": "\u03bd\u0474\u0475",
    "w": "\u051c\u051d",
    "x": "\u0425\u0445\u03a7\u03c7",
    "y": "\u0423\u0443\u03a5\u04ae",
    "z": "\u0396",
}
_AS_LATIN = {twin: letter for letter, twins in TWINS.items() for twin in twins}
_LATIN_VARIANT = re.compile(r"LATIN .*?\b([A-Z])\b")


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = {unicodedata.category(character) for character in name}
    if not {kind[0] for kind in kinds} & set("LNPS"):
        raise Denied(422, "Type a name for your opponent to see.")
    if len(name) > NAME_LENGTH:
        raise Denied(422, f"A name has at most {NAME_LENGTH} characters.")
    if "Cc" in kinds or DIRECTION_CONTROLS.intersection(map(unicodedata.bidirectional, name)):
        raise Denied(422, "A name cannot hold control characters.")
    _refuse_the_computers(name)
    return name


def as_username(typed: str) -> str:
    """Without the spaces, the @ or the wide letters that come with typing and pasting."""
    return unicodedata.normalize("NFKC", typed).strip().removeprefix("@")


def clean_username(typed: str) -> str:
    username = as_username(typed)
    if len(username) > USERNAME_LENGTH:
        raise Denied(422, f"A username has at most {USERNAME_LENGTH} characters.")
    if not USERNAME.fullmatch(username):
        raise Denied(
            422,
            "A username starts with a letter (A to Z) or a digit, "
            "and may also hold dots, hyphens and underscores.",
        )
    if RESERVED.fullmatch(username):
        raise Denied(422, "That username is reserved.")
    _refuse_the_computers(username)
    return username


def _refuse_the_computers(name: str) -> None:
    if likeness(name) in {likeness(f"{bot.name} computer") for bot in OFFERS}:
        raise Denied(422, "That name is the computer's.")


def likeness(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    return "".join(map(_plain, unicodedata.normalize("NFKD", name)))[:NAME_LENGTH]


def _plain(character: str) -> str:
    described = unicodedata.name(character, "")
    if variant := _LATIN_VARIANT.match(described):
        character = variant[1]
    character = _AS_LATIN.get(character, character).lower()
    return character if character.isalnum() and "FILLER" not in described else ""
