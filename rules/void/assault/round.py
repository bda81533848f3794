"""Fighting a round of close combat (V-ASL-3 to V-ASL-8)."""

from collections.abc import Collection, Sequence
from functools import partial

from rules.armies.names import listed
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Overlay, Preview, Share, Slot
from rules.kernel.questions import Choice, Question, Reply
from rules.kernel.sharing import Counts, Sharer
from rules.void.abilities.sonic import sonic_blows
from rules.void.assault.blows import attacks
from rules.void.assault.melee import STEPS, Fighter, Melee, Strike, strike_odds
from rules.void.bodies import spot
from rules.void.casualties import suffer
from rules.void.checks import SIDES
from rules.void.damage import Blow, roll_damage
from rules.void.morale import check_losses, strengths
from rules.void.state import Model, Play, State, Unit, plus
from rules.void.words import counted, does, named


def fight(table: Play, unit: Unit, chargers: Collection[str] = ()) -> None:
    melee = Melee(table.state, unit, chargers)
    before = strengths(table.state)
    lost = _exchange(table, melee, (unit.seat, 1 - unit.seat))
    own, other = lost[unit.seat], lost[1 - unit.seat]
    beaten = [unit] if own > other else melee.enemies if other > own else []
    check_losses(table, before, beaten)


def parting_blows(table: Play, unit: Unit) -> None:
    """V-MOV-7 and V-MOR-3: only its opponents strike, so there is no round to lose."""
    before = strengths(table.state)
    _exchange(table, Melee(table.state, unit), (1 - unit.seat,))
    check_losses(table, before)


def _exchange(table: Play, melee: Melee, seats: Sequence[int]) -> tuple[int, int]:
    """Returns the wounds that each seat lost."""
    state = table.state
    for seat in seats:
        if swarmers := melee.swarmers(1 - seat):
            reply = table.ask(1 - seat, "swarm", partial(_swarm_question, melee, swarmers))
            chosen = reply.draft.counts or {}
            melee.swarming |= melee.propose_swarming(swarmers)
            melee.swarming |= {key: max(row, key=row.__getitem__) for key, row in chosen.items()}
    lost = (0, 0)
    fighters = [fighter for seat in seats for fighter in melee.fighters(seat)]
    for step in range(len(STEPS)):
        due = [f for f in fighters if melee.step_of(f.model) == step]
        due = [f for f in due if attacks(state.profile(f.model), f.model)]
        sides = [side for seat in seats if (side := [f for f in due if f.unit.seat == seat])]
        if not sides:
            continue
        # Equals strike together: all are declared, then all are rolled, then the dead are removed.
        declared = [(side, *_declare(table, melee, side)) for side in sides]
        wounds = [wound for side in declared for wound in _roll(table, *side)]
        if wounds:
            actor = sides[0][0].unit.seat if len(sides) == 1 else None
            first, second = suffer(table, wounds, "V-ASL-5", actor, "")
            lost = plus(plus(lost, 0, first), 1, second)
            melee.swarming = {k: v for k, v in melee.swarming.items() if state.locate(k)}
            fighters = [fighter for seat in seats for fighter in melee.fighters(seat)]
    return lost


def _declare(table: Play, melee: Melee, side: Sequence[Fighter]) -> tuple[list[Strike], list[Blow]]:
    """The attacks to roll, and the hits that need no roll."""
    automatic: list[Blow] = []
    strikers = []
    for fighter in side:
        blast = sonic_blows(table, melee, fighter)
        automatic += blast or ()
        if blast is None:
            strikers.append(fighter)
    if not strikers:
        return [], automatic
    proposal = melee.propose_attacks(strikers)
    build = partial(_attack_question, melee, strikers, proposal)
    counts = proposal | (table.ask(side[0].unit.seat, "attacks", build).draft.counts or {})
    return [s for f in strikers for s in melee.strikes(f, counts[f.model.id])], automatic


def _roll(
    table: Play, side: Sequence[Fighter], strikes: Sequence[Strike], automatic: Sequence[Blow]
) -> list[Blow]:
    throws: dict[int, list[Blow]] = {}
    for strike in strikes:
        blow = Blow(strike.target, strike.guard, strike.swing.hit)
        throws.setdefault(strike.swing.need, []).extend([blow] * strike.times)
    hits, seat = list(automatic), side[0].unit.seat
    for need, blows in throws.items():
        dice = table.roll(
            "hit", len(blows), SIDES, need, f"hit on {need}+", "V-ASL-4", favours=seat
        )
        hits += [blow for blow, die in zip(blows, dice, strict=True) if die >= need]
    wounds = roll_damage(table, hits)
    units = list(dict.fromkeys([fighter.unit for fighter in side]))
    who = does(units[0], "strike") if len(units) == 1 else f"{listed(map(named, units))} strike"
    outcome = f"{counted(len(hits), 'hit')}, {counted(len(wounds), 'wound')}" if hits else "no hits"
    cue = Cue("strike", lines=tuple([(spot(s.striker), spot(s.target)) for s in strikes]))
    table.tell(f"{who}: {outcome}.", "V-ASL-4", seat, cue)
    return wounds


def _differ(models: Sequence[Model]) -> bool:
    return len({(model.kind, model.hurt) for model in models}) > 1


def _share(state: State, model: Model, total: int, foes: Sequence[Model]) -> Share:
    slots = [Slot(f.id, state.profile(f).name + (", wounded" if f.hurt else "")) for f in foes]
    return Share(model.id, state.profile(model).name, total, tuple(slots))


def _links(state: State, counts: Counts) -> list[Overlay]:
    where = {model.id: spot(model) for unit in state.units for model in unit.models}
    pairs = [(key, foe) for key, row in counts.items() for foe, times in row.items() if times]
    return [Overlay("line", (where[key], where[foe]), tone="good") for key, foe in pairs]


def _attack_question(
    melee: Melee, strikers: Sequence[Fighter], proposal: Counts
) -> Question | Reply:
    state = melee.state
    shares = [
        _share(state, model, attacks(state.profile(model), model), foes)
        for _, model, foes in strikers
        if _differ(foes)
    ]
    if not shares:
        return Reply(("strike",))

    def draw(counts: Counts) -> Preview:
        merged = proposal | counts
        strikes = [s for f in strikers for s in melee.strikes(f, merged[f.model.id])]
        return Preview(overlays=_links(state, merged), odds=[strike_odds(strikes, "These attacks")])

    tool = Sharer(
        tuple(shares), {share.id: proposal[share.id] for share in shares}, "V-ASL-3", draw
    )
    choice = Choice(Option("strike", "Strike", rolls=True, input=tool.input()), tool)
    hint = "These models touch enemies of more than one kind."
    return Question(
        "Share out the attacks", "to share out attacks", [choice], hint=hint, rule="V-ASL-3"
    )


def _swarm_question(melee: Melee, swarmers: dict[Model, list[Model]]) -> Question | Reply:
    state = melee.state
    touched = [victim for victims in swarmers.values() for victim in victims]
    shares = [
        _share(state, model, 1, victims)
        for model, victims in swarmers.items()
        if _differ(victims) and sum([touched.count(victim) > 1 for victim in victims]) > 1
    ]
    if not shares:
        return Reply(("swarm",))
    proposed = melee.propose_swarming(swarmers)
    proposal = {share.id: {proposed[share.id]: 1} for share in shares}
    tool = Sharer(tuple(shares), proposal, "V-ABL-15", lambda c: Preview(overlays=_links(state, c)))
    choice = Choice(Option("swarm", "Swarm them", input=tool.input()), tool)
    hint = "Each swarmer after the first gives its victim −1 to hit."
    return Question(
        "Whom do they swarm?", "to pick whom to swarm", [choice], hint=hint, rule="V-ABL-15"
    )
