"""Power Shell (V-PWR-7)."""

from collections.abc import Iterator
from functools import partial

from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Reply
from rules.void.bodies import Models, body, opponents
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.powers.casting import cast, caster
from rules.void.sight import model_sees
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does, named_by

_RULE = "V-PWR-7"
SHELL_REACH = 12 * INCH


def dome(models: Models) -> tuple[int, int, int]:
    """A circle to draw round a unit."""
    own = body(models)
    return (*own.centre, round(own.bound + INCH / 4))


def _draw(unit: Unit) -> Preview:
    x, y, radius = dome(unit.models)
    ring = Overlay("ring", ((x, y),), radius, "good", look="shell")
    return Preview(label="Heavy Armour 4 against shooting, and no charges", overlays=[ring])


def _offer(state: State, act: Activation) -> Iterator[Order]:
    phazon = caster(state, act, "shell")
    if phazon is None:
        return
    for friend in state.side(act.unit.seat):
        free = not friend.shell and not opponents(state, friend)
        if free and model_sees(state, act.unit, phazon, friend, SHELL_REACH):
            label = f"Shell {friend.name}"
            option = Option(f"shell:{friend.id}", label, rule=_RULE, entities=(friend.id,))
            yield Order(option, show=partial(_draw, friend), merit=25)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    friend = table.state.unit(argument(reply))
    friend.shell = cast(table.state, act, reply).id
    table.tell(
        f"{does(act.unit, 'raise')} a Power Shell round {named_by(act.unit, friend)}.",
        _RULE,
        friend.seat,
    )


SHELL = Action("shell", Phase.HOLD, _offer, _perform)
