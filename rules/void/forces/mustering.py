"""Turning a roster's rows into the profiles that a game copies."""

from functools import lru_cache

from msgspec.structs import asdict, replace

from rules.armies.picks import Pick
from rules.armies.roster import Roster
from rules.void.forces.book import UnitOption
from rules.void.forces.leader import candidates, leader
from rules.void.forces.lists import ForceList
from rules.void.profiles import Abilities, Muster, Profile, Weapon

_NO_ABILITIES = asdict(Abilities())


def muster_from(roster: Roster, source: ForceList) -> tuple[Muster, ...]:
    force = source.matcher.match(roster)
    chief = leader(candidates(force, source))
    return tuple(Muster(pick.name, _models(pick, source), pick is chief) for pick in force.picks)


def kinds(pick: Pick, source: ForceList) -> list[Profile]:
    """The profile of a row's own models, then one for each model that its options add."""
    options = source.options(pick)
    names = (source.units[pick.entry.name].model, *(o.model for o in options if o.model))
    profiles = [source.profiles[name] for name in names]
    for option in options:
        if not option.model:
            weapons = tuple(source.weapons[name] for name in option.weapons)
            profiles = [_upgraded(profile, option, weapons) for profile in profiles]
    return profiles


def _models(pick: Pick, source: ForceList) -> tuple[Profile, ...]:
    own, *extras = kinds(pick, source)
    models = extras + [own] * pick.row.models
    return tuple(sorted(models, key=lambda profile: profile.role != "leader"))


@lru_cache(maxsize=1024)
def _upgraded(profile: Profile, option: UnitOption, weapons: tuple[Weapon, ...]) -> Profile:
    abilities = asdict(profile.abilities)
    for name, granted in asdict(option.grants).items():
        if isinstance(granted, tuple):
            abilities[name] = tuple(dict.fromkeys(abilities[name] + granted))
        elif granted != _NO_ABILITIES[name]:
            abilities[name] = granted
    return replace(
        profile,
        cost=profile.cost + (option.cost or 0),
        weapons=profile.weapons + weapons,
        abilities=Abilities(**abilities),
    )
