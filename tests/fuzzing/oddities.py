"""Values that programs mishandle, and ways to put them into good input."""

import json
import os

DEPTH = int(os.environ.get("FUZZ_DEPTH", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))

NUMBERS = [0, -1, 1, 2**15, 2**31, -(2**31) - 1, 2**53, 2**63, -(2**63) - 1, 10**400, 0.5, 1e308]
TEXTS = [
    *["", " ", "\0", "a\0b", "\ud800", "a\r\nb", "\u202e", "İß😀", "²", "٣", "%", "{0}{", "<b>'\""],
    *["x" * 51, "x" * 300, "ß" * 50, "9" * 5000, "-1", "0", "1e999", "nan", "..", "[]", "{}"],
    *map(str, [2**15, 2**31, 2**63]),
    *["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "0001-01-01T00:00"],
    "9999-12-31T23:59",
]
OTHERS = [None, True, [], {}, [[]], [None], {"": None}, float("nan"), [0] * 2000]


def odd_text(chance):
    return chance.choice(TEXTS)


def places(value, path=()):
    """The path to each part of a JSON value. A long list is known by its first few items."""
    yield path
    if isinstance(value, dict | list):
        keys = list(value) if isinstance(value, dict) else range(min(3, len(value)))
        for key in keys:
            yield from places(value[key], (*path, key))


def spoil(value, chance):
    """A copy with one part wrong. Mostly it keeps its type, so as to get past the decoder."""
    return _spoil_at(value, chance.choice(list(places(value))), chance)


def _spoil_at(value, path, chance):
    if path:
        copy = value.copy()
        copy[path[0]] = _spoil_at(value[path[0]], path[1:], chance)
        return copy
    if chance.random() < 0.15:
        return chance.choice([*NUMBERS, *TEXTS, *OTHERS])
    match value:
        case bool():
            return not value
        case int() | float():
            return chance.choice([*NUMBERS, value + 1, -value, value * 1000])
        case str():
            return chance.choice(["", value]) + odd_text(chance)
        case list():
            return chance.choice([value[1:], value * 2, value[::-1], value * 40, []])
        case dict() if value:
            key = chance.choice(list(value))
            rest = {name: item for name, item in value.items() if name != key}
            return chance.choice([rest, rest | {odd_text(chance): value[key]}])
    return chance.choice(OTHERS)


def garble(value, chance):
    """Text that is probably not JSON."""
    text = json.dumps(value)
    cut = chance.randrange(len(text))
    stray = chance.choice('\0"\\{}[],:')
    whole = [text * 2, "\ufeff" + text, "", "[" * 30_000, '{"value":' * 5000, " " * 70_000 + text]
    return chance.choice([text[:cut], text[:cut] + stray + text[cut:], chance.choice(whole)])
