"""Reading a prompt's options."""

from rules.bots.view import Decision
from rules.fleet.state import State
from rules.kernel.prompts import Refusal, Value


def is_legal(view: Decision[State], value: Value) -> bool:
    try:
        view.question.accept(value)
    except Refusal:
        return False
    return True


def offered(view: Decision[State], verb: str) -> list[str]:
    """What follows the verb, in each open option that has it."""
    return [o.id.partition(":")[2] for o in view.options if o.id.startswith(f"{verb}:")]
