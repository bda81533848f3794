"""The `random` bot. It knows no game: it reads the prompt and the scene, and asks for previews."""

from collections.abc import Callable
from random import Random
from typing import Any

from rules.bots.view import View
from rules.kernel.prompts import Aiming, Draft, Option, Share, Sharing, Value
from rules.kernel.questions import Question
from rules.kernel.run import Position
from rules.kernel.scene import Board, Entity, Point, flatten


def haphazard(view: View[Any]) -> Value:
    return _pick(view.question, lambda: flatten(view.ruleset.draw(view.state, None)), view.rng)


def answer_at_random(position: Position[Any], rng: Random) -> Value:
    """The same, straight from a position, for tests of the rules."""
    if position.question is None:
        raise ValueError("The game is over.")
    return _pick(position.question, lambda: position.scene(None), rng)


def _pick(question: Question, scene: Callable[[], dict[str, Entity]], rng: Random) -> Value:
    """Any open option; half the time as proposed, and half the time with a random gesture."""
    options = [choice.option for choice in question.choices if not choice.option.disabled]
    picked = rng.sample(options, question.picks)
    if len(picked) == 1 and picked[0].input and rng.random() < 0.5:
        board = scene()["board"]
        assert isinstance(board, Board)
        preview = question.preview(gesture(picked[0], board, rng))
        if preview.value is not None and not preview.problems:
            return preview.value
    return tuple([option.id for option in picked])


def gesture(option: Option, board: Board, rng: Random) -> Draft:
    """Something that a hand might do with this option, legal or not."""

    def anywhere() -> Point:
        return rng.randrange(board.width), rng.randrange(board.height)

    wanted = option.input
    if isinstance(wanted, Sharing):
        return Draft(
            option.id, counts={share.id: _scattered(share, rng) for share in wanted.shares}
        )
    way = rng.random()
    if wanted is None or isinstance(wanted, Aiming) or way < 0.6:
        return Draft(option.id, to=anywhere())
    if way < 0.8:
        return Draft(option.id, line=(anywhere(), anywhere()))
    return Draft(option.id, nudge=(rng.choice(wanted.pieces), anywhere()), face=anywhere())


def _scattered(share: Share, rng: Random) -> dict[str, int]:
    picks = [rng.choice(share.slots).id for _ in range(share.total)]
    return {slot.id: picks.count(slot.id) for slot in share.slots}
