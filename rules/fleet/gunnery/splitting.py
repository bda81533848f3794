"""Sharing a unit's fire among several targets (F-TGT-5)."""

from rules.fleet.gunnery.targets import Gun, Gunnery, Plan
from rules.kernel.prompts import Share, Slot
from rules.kernel.sharing import Counts

HOLD = "hold"


class Split:
    """Guns of one type that bear on the same targets make one share."""

    def __init__(self, gunnery: Gunnery) -> None:
        self.gunnery = gunnery
        banks: dict[object, list[tuple[Gun, int]]] = {}
        for gun, strength in gunnery.strengths:
            if strength:
                banks.setdefault((gunnery.pool(gun), tuple(gun.reach)), []).append((gun, strength))
        self.banks = {f"guns{n}": bank for n, bank in enumerate(banks.values())}

    def shares(self) -> tuple[Share, ...]:
        return tuple([self._share(key, bank) for key, bank in self.banks.items()])

    def _share(self, key: str, bank: list[tuple[Gun, int]]) -> Share:
        gunnery, first = self.gunnery, bank[0][0]
        slots = [Slot(target, gunnery.targets[target].name) for target in first.reach]
        slots += [Slot(HOLD, "Hold fire")] * (gunnery.first(first, "ships") is None)
        if len(gunnery.unit) > 1:
            mounts = list(dict.fromkeys([gun.ship.name for gun, _ in bank]))
        else:
            mounts = list(dict.fromkeys([gun.weapon.location for gun, _ in bank]))
        where = ", ".join(mounts) if len(mounts) < 4 else f"{len(mounts)} ships"
        total = sum([strength for _, strength in bank])
        return Share(key, f"{first.weapon.name} ({where})", total, tuple(slots))

    def proposal(self) -> Counts:
        return {
            key: {self.gunnery.usual(bank[0][0]) or HOLD: sum([strength for _, strength in bank])}
            for key, bank in self.banks.items()
        }

    def plan(self, counts: Counts) -> Plan:
        aimed: dict[str, list[tuple[Gun, int]]] = {}
        for key, bank in self.banks.items():
            wanted = {target: counts[key].get(target, 0) for target in bank[0][0].reach}
            for gun, strength in bank:
                left = strength
                for target, count in wanted.items():
                    if given := min(left, count):
                        aimed.setdefault(target, []).append((gun, given))
                        wanted[target], left = count - given, left - given
        gunnery = self.gunnery
        return {key: gunnery.shots(key, aimed[key]) for key in gunnery.targets if key in aimed}
