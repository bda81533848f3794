"""From a lobby's terms and two forces to the first state."""

from collections.abc import Sequence

from rules.void.lengths import base_radius
from rules.void.profiles import Muster, Profile
from rules.void.state import Model, Scenario, Setup, State, Unit
from rules.void.terrain import Layout


def new_state(
    scenario: Scenario,
    points: int,
    layout: Layout,
    forces: Sequence[tuple[str, Sequence[Muster]]],
    attacker: int = 0,
) -> State:
    """`forces` holds each seat's name and units. The game copies every profile that it may need."""
    used = [profile for _, units in forces for unit in units for profile in unit.models]
    profiles = tuple(dict.fromkeys([*used, *[p.spawns for p in used if p.spawns]]))
    setup = Setup(
        scenario, points, attacker, (_titled(*forces[0]), _titled(*forces[1])), layout, profiles
    )
    units = [
        _unit(f"{'ab'[seat]}{number}", seat, muster, profiles)
        for seat, (_, musters) in enumerate(forces)
        for number, muster in enumerate(musters, 1)
    ]
    return State(setup, units)


def _titled(name: str, units: Sequence[Muster]) -> str:
    unofficial = any(profile.unofficial for unit in units for profile in unit.models)
    return f"{name} (unofficial)".strip() if unofficial and "unofficial" not in name else name


def _unit(key: str, seat: int, muster: Muster, profiles: Sequence[Profile]) -> Unit:
    # V-LST-8: a squad leads through its leader model, or any model if it has none.
    has_leader = any(profile.role == "leader" for profile in muster.models)
    models = tuple(
        Model(
            f"{key}.{number}",
            key,
            profiles.index(profile),
            profile.size,
            base_radius(profile.size),
            leads=muster.leads and (profile.role == "leader" or not has_leader),
        )
        for number, profile in enumerate(muster.models, 1)
    )
    kinds = tuple(dict.fromkeys([model.kind for model in models]))
    return Unit(key, seat, muster.name, kinds, squad=len(models) > 1, reserve=models)
