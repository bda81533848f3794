"""Wounds taken and models lost (V-DAM-4), and what ends with them."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.armies.names import listed
from rules.kernel.beats import Cue
from rules.void.bodies import opponents
from rules.void.damage import Blow
from rules.void.state import Model, Play, State, Unit, plus
from rules.void.words import counted, does, named


def suffer(
    table: Play,
    wounds: Sequence[Blow],
    rule: str,
    seat: int | None,
    lead: str,
    cue: Cue | None = None,
) -> tuple[int, int]:
    """Take unsaved wounds off, and tell of it after `lead`. Returns the wounds each seat lost."""
    state = table.state
    taken: dict[str, list[Blow]] = {}
    for blow in wounds:
        taken.setdefault(blow.model.id, []).append(blow)
    lost = (0, 0)
    sentences = [lead]
    struck = [unit for unit in state.units if taken and any(m.id in taken for m in unit.models)]
    for unit in struck:
        before = unit.models
        after = [_wounded(state, model, taken.get(model.id, ())) for model in before]
        count = sum([new.hurt - old.hurt for new, old in zip(after, before, strict=True)])
        unit.models = tuple(after)
        fallen = [model for model in after if model.hurt >= state.profile(model).wounds]
        lost = plus(lost, unit.seat, count)
        sentences.append(_describe(state, unit, fallen, count))
        remove(state, unit, fallen)
    if not struck:
        sentences.append("No wounds.")
    table.tell(" ".join(sentences).strip(), rule, seat, cue)
    end_powers(table, list(taken))
    return lost


def remove(state: State, unit: Unit, fallen: Sequence[Model]) -> None:
    if not fallen:
        return
    state.losses = plus(state.losses, unit.seat, sum([state.profile(m).cost for m in fallen]))
    unit.models = tuple([model for model in unit.models if model not in fallen])
    for model in fallen:
        if model.home != unit.id:
            state.unit(model.home).host = ""
    if not any(model.home == unit.id for model in unit.models):
        for model in unit.models:
            part(state, unit, model)


def part(state: State, squad: Unit, individual: Model) -> Unit:
    """Return a joined individual to its own unit, with the squad's markers."""
    own = state.unit(individual.home)
    squad.models = tuple([model for model in squad.models if model.id != individual.id])
    own.models, own.host = (replace(individual, acted=False),), ""
    own.activated = individual.acted or squad.activated or state.active == squad.id
    own.hold, own.suppressed, own.panicked = squad.hold, squad.suppressed, squad.panicked
    own.shell = "" if squad.models else squad.shell
    return own


def end_powers(table: Play, wounded: Sequence[str] = ()) -> None:
    """V-PWR-4 and V-PWR-7: a Phazon's hold on its power breaks."""
    state = table.state
    for portal in state.portals:
        found = state.locate(portal.phazon)
        if found is None or portal.phazon in wounded or opponents(state, found[0]):
            state.portals = tuple([other for other in state.portals if other is not portal])
            table.tell("The Portal closes.", "V-PWR-4", portal.seat)
    for unit in state.units:
        if unit.shell and (unit.shell in wounded or not state.locate(unit.shell)):
            drop_shell(table, unit)


def drop_shell(table: Play, unit: Unit) -> None:
    if unit.shell:
        unit.shell = ""
        table.tell(f"The Power Shell round {named(unit)} ends.", "V-PWR-7", unit.seat)


def _wounded(state: State, model: Model, blows: Sequence[Blow]) -> Model:
    if not blows:
        return model
    hurt = min(state.profile(model).wounds, model.hurt + len(blows))  # V-DAM-2
    corroding = model.corroding or any(blow.hit.corrosion for blow in blows)  # V-ABL-1
    return replace(model, hurt=hurt, corroding=corroding)


def _describe(state: State, unit: Unit, fallen: Sequence[Model], wounds: int) -> str:
    if len(fallen) == len(unit.models):
        return f"{does(unit, 'are')} {'wiped out' if unit.squad else 'destroyed'}."
    if not fallen:
        return f"{does(unit, 'take')} {counted(wounds, 'wound')}."
    notable = [p.name for p in map(state.profile, fallen) if p.role not in ("trooper", "swarm")]
    names = listed([f"the {name}" for name in notable]) if notable else ""
    if len(notable) == len(fallen):
        return f"{does(unit, 'lose')} {names}."
    among = f", including {names}" if notable else ""
    return f"{does(unit, 'lose')} {counted(len(fallen), 'model')}{among}."
