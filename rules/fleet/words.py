"""Wording that the report and the prompts share."""

from collections.abc import Sequence

from rules.fleet.state import Body, Flight, Ship, Unit
from rules.kernel.beats import owned


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count or 'no'} {noun if count == 1 else plural or noun + 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def flight_name(flight: Flight) -> str:
    if flight.strength:
        plural = flight.craft[0].name.lower()
        return counted(flight.strength, plural.removesuffix("es"), plural)
    names = [craft.name.lower() for craft in flight.craft]
    return listed([counted(names.count(name), name) for name in dict.fromkeys(names)])


def does(flight: Flight, plural: str, singular: str = "") -> str:
    """As in "6 torpedoes strike", but "1 bomber strikes"."""
    alone = (flight.strength or len(flight.craft)) == 1
    return f"{named(flight)} {singular or plural + 's' if alone else plural}"


def name_of(body: Body) -> str:
    return body.name if isinstance(body, Ship) else flight_name(body)


def named(body: Body) -> str:
    return owned(body.seat, name_of(body))


def unit_name(unit: Unit) -> str:
    return unit[0].unit_name if len(unit) > 1 else unit[0].name


def unit_named(unit: Unit) -> str:
    return owned(unit[0].seat, unit_name(unit))
