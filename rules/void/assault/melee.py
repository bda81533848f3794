"""Who fights whom in a round (V-ASL-3, V-ASL-5, V-ABL-15), and its odds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.kernel.odds import mean, total
from rules.kernel.prompts import Odds
from rules.kernel.scene import Line
from rules.kernel.sharing import Counts
from rules.void.assault.blows import MOST_SWARMED, Swing, attacks, best_weapon, swing, swing_wounds
from rules.void.bodies import contacts, is_swarm, opponents
from rules.void.damage import Guard, explain, guard
from rules.void.state import Model, State, Unit
from rules.void.words import counted

STEPS = ("Strike First", "chargers", "the rest")


class Fighter(NamedTuple):
    unit: Unit
    model: Model
    foes: list[Model]  # that it may strike


class Strike(NamedTuple):
    striker: Model
    target: Model
    swing: Swing
    guard: Guard
    times: int


class Melee:
    """One round, started by `unit`. Who takes part is settled before the first blow."""

    def __init__(self, state: State, unit: Unit, chargers: Collection[str] = ()) -> None:
        self.state = state
        self.unit = unit
        self.chargers = chargers
        self.enemies = opponents(state, unit)
        pairs = [pair for enemy in self.enemies for pair in contacts(unit, enemy)]
        self.ids = {model.id for pair in pairs for model in pair}
        self.swarming: dict[str, str] = {}  # each swarmer's victim

    def fighters(self, seat: int) -> list[Fighter]:
        """Those of a seat that still stand and still touch an enemy."""
        found = []
        for unit in [self.unit] if seat == self.unit.seat else self.enemies:
            if not unit.models:
                continue
            foes: dict[Model, list[Model]] = {}
            for enemy in opponents(self.state, unit):
                for model, foe in contacts(unit, enemy):
                    foes.setdefault(model, []).append(foe)
                if is_swarm(self.state, enemy):  # V-KOR-6
                    for model in dict(contacts(unit, enemy)):
                        foes[model] += [other for other in enemy.models if other not in foes[model]]
            found += [
                Fighter(unit, model, near) for model, near in foes.items() if model.id in self.ids
            ]
        return found

    def step_of(self, model: Model) -> int:
        if self.state.profile(model).abilities.strike_first:
            return 0
        return 1 if model.id in self.chargers else 2

    def swarmers(self, seat: int) -> dict[Model, list[Model]]:
        """A seat's swarming models, in this round or not, with the fighters that each touches."""
        state = self.state
        found: dict[Model, list[Model]] = {}
        for victims in self.enemies if seat == self.unit.seat else [self.unit]:
            for unit in opponents(state, victims):
                for model, victim in contacts(unit, victims):
                    if victim.id in self.ids and state.profile(model).abilities.swarm:
                        found.setdefault(model, []).append(victim)
        return found

    def propose_swarming(self, swarmers: dict[Model, list[Model]]) -> dict[str, str]:
        """Mob the model that most swarmers can reach, then the next."""
        chosen: dict[str, str] = {}
        free = dict(swarmers)
        while free:
            mobs: dict[Model, list[Model]] = {}
            for swarmer, victims in sorted(free.items(), key=lambda item: len(item[1])):
                for victim in victims:
                    mobs.setdefault(victim, []).append(swarmer)
            victim = max(mobs, key=lambda m: (len(mobs[m]) - 1) * attacks(self.state.profile(m), m))
            if len(mobs[victim]) == 1:
                return chosen | {model.id: victims[0].id for model, victims in free.items()}
            for swarmer in mobs[victim][: MOST_SWARMED + 1]:
                chosen[swarmer.id] = victim.id
                del free[swarmer]
        return chosen

    def swarmed(self, model: Model) -> int:
        mob = [swarmer for swarmer, victim in self.swarming.items() if victim == model.id]
        return max(0, len(mob) - 1)

    def strikes(self, fighter: Fighter, counts: dict[str, int]) -> list[Strike]:
        state, model = self.state, fighter.model
        profile, charged, swarmed = (
            state.profile(model),
            model.id in self.chargers,
            self.swarmed(model),
        )
        found, weapon = [], None
        for foe in fighter.foes:
            if times := counts.get(foe.id):
                defender = state.profile(foe)
                protection = guard(defender, foe, (model.x, model.y))
                weapon = weapon or best_weapon(profile, defender, protection, charged, swarmed)
                blow = swing(profile, weapon, defender, charged, swarmed)
                found.append(Strike(model, foe, blow, protection, times))
        return found

    def propose_attacks(self, fighters: Sequence[Fighter]) -> Counts:
        """Each attack goes where it is likeliest to finish off the dearest model."""
        state = self.state
        counts: Counts = {}
        pressure: dict[str, float] = {}
        for fighter in sorted(fighters, key=lambda fighter: len(fighter.foes)):
            model = fighter.model
            row = counts[model.id] = {}
            options = [self.strikes(fighter, {foe.id: 1})[0] for foe in fighter.foes]
            harms = [
                (strike.target, mean(swing_wounds(strike.swing, strike.guard)))
                for strike in options
            ]

            def value(option: tuple[Model, float]) -> float:
                foe, expected = option
                left = state.profile(foe).wounds - foe.hurt
                standing = max(0.1, 1 - pressure.get(foe.id, 0) / left)
                return expected * standing * (state.profile(foe).cost + 1) / left

            for _ in range(attacks(state.profile(model), model)):
                foe, expected = harms[0] if len(harms) == 1 else max(harms, key=value)
                row[foe.id] = row.get(foe.id, 0) + 1
                pressure[foe.id] = pressure.get(foe.id, 0) + expected
        return counts

    def forecast(self, seat: int) -> list[Strike]:
        """A seat's blows as proposed, if nobody falls first."""
        self.swarming |= self.propose_swarming(self.swarmers(1 - seat))
        fighters = self.fighters(seat)
        counts = self.propose_attacks(fighters)
        return [strike for f in fighters for strike in self.strikes(f, counts[f.model.id])]


def expected_wounds(strikes: Sequence[Strike]) -> float:
    return sum(
        [strike.times * mean(swing_wounds(strike.swing, strike.guard)) for strike in strikes]
    )


def strike_odds(strikes: Sequence[Strike], title: str, note: str = "") -> Odds:
    wounds = total([swing_wounds(s.swing, s.guard) for s in strikes for _ in range(s.times)])
    hitting = [Line(f"Hit: {s.swing.reasons}", f"{s.swing.need}+", "V-ASL-4") for s in strikes]
    wounding = [step for strike in strikes for step in explain(strike.guard, strike.swing.hit)]
    detail = counted(sum([strike.times for strike in strikes]), "attack") + note
    return Odds(
        title, detail, "wounds", mean(wounds), wounds, tuple(dict.fromkeys(hitting + wounding))
    )


def round_odds(state: State, unit: Unit, chargers: Collection[str] = ()) -> list[Odds]:
    melee = Melee(state, unit, chargers)
    ours, theirs = melee.forecast(unit.seat), melee.forecast(1 - unit.seat)
    if not ours or not theirs:
        sides = [(ours, f"{unit.name} striking"), (theirs, "The enemy striking")]
        return [strike_odds(strikes, title) for strikes, title in sides if strikes]
    first, reply = [min([melee.step_of(s.striker) for s in strikes]) for strikes in (ours, theirs)]
    notes = {-1: " · first", 0: " · at the same time", 1: " · second, if none fall"}
    order = (first > reply) - (first < reply)
    return [
        strike_odds(ours, f"{unit.name} striking", notes[order]),
        strike_odds(theirs, "The enemy striking", notes[-order]),
    ]
