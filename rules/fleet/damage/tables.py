"""The critical hit and catastrophic damage tables, by the name that a profile gives."""

from typing import Literal, NamedTuple

from rules.fleet.profiles import Weapon
from rules.fleet.state import Fate, Ship, State

LANCE = Weapon(name="Explosion", kind="lance", location="keel", ignores_holofields=True)
BIO_PLASMA = Weapon(
    name="Bio-plasma", kind="lance", location="keel", bypasses_shields=True, ignores_holofields=True
)
PYRO_ACID = Weapon(name="Pyro-acid", kind="battery", location="keel", starts_fires=True)


class Critical(NamedTuple):
    """`effect` is what a ship then carries: a location that is silenced, or a word of the rules."""

    name: str
    effect: str = ""
    note: str = ""
    extra: Literal[0, 1, "D3", "D6"] = 0
    permanent: bool = False
    bursts: bool = False
    shakes: int = 0  # the Ld that is lost for good
    needs: str = ""  # a kind of weapon, without which the roll is made again


_FIRE = Critical("Fire", "fire", "it burns until the fire is put out")


class Catastrophe(NamedTuple):
    up_to: int
    name: str
    fate: Fate
    blasts: Literal["one", "half", "all"] = "one"  # of its starting hits
    weapon: Weapon | None = None
    strength: Literal["half", "all"] = "all"


class Tables(NamedTuple):
    critical_rule: str
    criticals: tuple[Critical, ...]  # for rolls of 2 to 12
    catastrophe_rule: str
    catastrophes: tuple[Catastrophe, ...]
    critical_on: int = 6

    def carried(self, effect: str) -> Critical:
        """Acid starts a fire even on a ship whose table has none (F-PYR-1)."""
        return next(row for row in (*self.criticals, _FIRE) if row.effect == effect)


_TABLES = {
    "standard": Tables(
        "F-CRT-3",
        (
            Critical("Dorsal armament damaged", "dorsal", "its dorsal weapons are out"),
            Critical("Starboard armament damaged", "starboard", "its starboard weapons are out"),
            Critical("Port armament damaged", "port", "its port weapons are out"),
            Critical("Prow armament damaged", "prow", "its prow weapons are out"),
            Critical("Engine room damaged", "steering", "it cannot turn", 1),
            _FIRE,
            Critical("Thrusters damaged", "thrusters", "it loses 10 cm of speed", 1),
            Critical("Bridge smashed", "bridge", "its leadership falls by 3", permanent=True),
            Critical("Shields collapsed", "shields", "its shields are gone", permanent=True),
            Critical("Hull breach", extra="D3"),
            Critical("Bulkhead collapse", extra="D6"),
        ),
        "F-CAT-1",
        (
            Catastrophe(6, "Drifting hulk", "hulk"),
            Catastrophe(8, "Blazing hulk", "blazing"),
            Catastrophe(11, "Plasma drive overload", "destroyed", "half", LANCE, "half"),
            Catastrophe(12, "Warp drive implosion", "destroyed", "all", LANCE, "all"),
        ),
    ),
    "tyranid": Tables(
        "F-TCH-1",
        (
            Critical("Spore cysts injured", "cysts", "its cysts are out"),
            Critical("Starboard armament wounded", "starboard", "its starboard weapons are out"),
            Critical("Port armament wounded", "port", "its port weapons are out"),
            Critical("Prow armament wounded", "prow", "its prow weapons are out"),
            Critical("Thorax armament wounded", "thorax", "its thorax weapons are out", 1),
            Critical("Heavy wound", "fire", "it bleeds until it heals"),
            Critical("Discharge vents wounded", "steering", "it cannot turn", 1),
            Critical("Synapse severed", "synapse", "it must follow its instinct"),
            Critical("Spore cysts ruptured", "shields", "its cysts are gone", permanent=True),
            Critical("Severe wound", extra="D3"),
            Critical("Massive haemorrhage", extra="D6", bursts=True),
        ),
        "F-TCT-1",
        (
            Catastrophe(7, "Drifting carcass", "hulk"),
            Catastrophe(9, "Death throes", "blazing"),
            Catastrophe(11, "Biological eruption", "destroyed", "half", PYRO_ACID, "all"),
            Catastrophe(12, "Bio-plasma detonation", "destroyed", "all", BIO_PLASMA, "half"),
        ),
    ),
}


# The rules give these rows' effects. Their names are ours.
_TABLES["eldar"] = _TABLES["standard"]._replace(
    critical_rule="F-ELD-9",
    critical_on=4,
    criticals=(
        Critical("Spirit circuit damaged", "circuit", "its leadership falls by 1"),
        Critical("Keel armament damaged", "keel", "its keel weapons are out"),
        Critical("Prow armament damaged", "prow", "its prow weapons are out"),
        Critical("Rigging cut", "rigging", "it turns no more than 90°"),
        Critical("Sails scarred", "drive", "it loses 5 cm of speed", 1),
        Critical("Frame strained", "frame", "a turn of over 45° may damage it", 1),
        Critical("Sails shredded", "sails", "it has no second move"),
        Critical("Bridge smashed", "bridge", "its leadership falls by 3", 1, permanent=True),
        Critical("Holofield wrecked", "holofield", "its holofield is gone", permanent=True),
        Critical("Hull breach", extra="D3"),
        Critical("Bulkhead collapse", extra="D6"),
    ),
)
_TABLES["necron"] = _TABLES["standard"]._replace(
    critical_rule="F-NEC-9",
    criticals=(
        Critical("Port conduit cut", "left", "its guns cannot fire to port"),
        Critical("Starboard conduit cut", "right", "its guns cannot fire to starboard"),
        Critical("Lightning arc damaged", "battery", "its lightning arc is out"),
        Critical("Power flow broken", "guns", "all its guns are out"),
        Critical("Helm damaged", "steering", "it cannot turn", shakes=1),
        Critical("Drive damaged", "drive", "it loses 5 cm of speed", shakes=1),
        Critical(
            "Inertialess drive damaged", "full-ahead", "it cannot go all ahead full", shakes=1
        ),
        Critical(
            "Sepulchre damaged", "sepulchre", "its sepulchre is out", shakes=2, needs="sepulchre"
        ),
        Critical("Command core damaged", shakes=3),
        Critical("Hull breach", extra="D3", shakes=2),
        Critical("Hull shattered", extra="D6", shakes=2),
    ),
)


def tables_named(name: str) -> Tables:
    return _TABLES[name]


def tables_of(state: State, ship: Ship) -> Tables:
    return _TABLES[state.profile(ship).damage_tables]
