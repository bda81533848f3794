"""Questions that a player may leave to the server for the rest of a stage."""

from collections.abc import Callable

from rules.fleet.space import on_table
from rules.fleet.state import Play, State
from rules.geometry.shapes import Point
from rules.kernel.prompts import Draft, Option, Refusal
from rules.kernel.questions import Choice, Question, Reply

REST = "rest"


def decide(table: Play, seat: int, key: str, build: Callable[[], Question | Reply]) -> Reply:
    """Ask, unless the seat has left this stage to the proposals."""

    def asked_or_proposed() -> Question | Reply:
        built = build()
        if isinstance(built, Question) and seat in table.state.unattended:
            return built.accept(built.prompt().default)
        return built

    return table.ask(seat, key, asked_or_proposed)


def yes_or_no(
    title: str, waiting: str, yes: Option, no: str, wise: bool, hint: str = ""
) -> Question:
    choices = [Choice(yes), Choice(Option("no", no))]
    return Question(title, waiting, choices, [yes.id if wise else "no"], hint, yes.rule)


def switch_to(key: str, label: str, *entities: str) -> Choice:
    """The option that makes another unit, or flight, the one that the prompt is about."""
    return Choice(Option(f"pick:{key}", label, entities=(key, *entities), switches=True))


def argument(reply: Reply) -> str:
    return reply.id.partition(":")[2]


def verb(reply: Reply) -> str:
    return reply.id.partition(":")[0]


def wished_point(state: State, draft: Draft, rule: str) -> Point | None:
    """Where a gesture points. It is forgiven much, but it has to be made on the table."""
    point = draft.nudge[1] if draft.nudge else draft.to or (draft.line and draft.line[0])
    if point and not on_table(state.setup, point):
        raise Refusal(rule, "That point is off the table.")
    return point
