"""What all Phazon powers share (V-PWR-1)."""

from rules.kernel.questions import Reply
from rules.void.bodies import profiles
from rules.void.orders import Activation, Phase
from rules.void.profiles import Power
from rules.void.state import Model, State


def caster(state: State, act: Activation, power: Power) -> Model | None:
    """A Phazon of the unit that has this power, and has not yet used one."""
    if not any(profile.abilities.powers for profile in profiles(state, act.unit)):
        return None
    return next((m for m in act.able() if power in state.profile(m).abilities.powers), None)


def cast(state: State, act: Activation, reply: Reply) -> Model:
    """Spend the Phazon's power for the turn. It can no longer hold, though it may still assault."""
    verb = reply.id.partition(":")[0]
    model = next(m for m in act.able() if verb in state.profile(m).abilities.powers)
    act.spent.append(model.id)
    act.phase = Phase.SHOOT
    return model
