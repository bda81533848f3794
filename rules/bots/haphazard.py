"""The `random` bot. It knows no game: it reads the prompt and the scene, and asks for previews."""

from random import Random
from typing import Any

from rules.kernel import run
from rules.kernel.prompts import Aiming, Draft, Option, Prompt, Share, Sharing, Value
from rules.kernel.scene import Board, Point


def answer_at_random(position: run.Position[Any], rng: Random) -> Value:
    """Any open option; half the time as proposed, and half the time with a random gesture."""
    prompt, waiting = position.prompt, position.waiting
    if prompt is None or waiting is None:
        raise ValueError("The game is over.")
    options = _open_options(prompt)
    picked = rng.sample(options, rng.randint(prompt.min, min(prompt.max, len(options))))
    if len(picked) == 1 and picked[0].input and rng.random() < 0.5:
        board = position.scene(waiting.seat)["board"]
        assert isinstance(board, Board)
        preview = run.preview(position, waiting.seat, gesture(picked[0], board, rng))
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


def _open_options(prompt: Prompt) -> list[Option]:
    return [option for option in prompt.options if not option.disabled]


def _scattered(share: Share, rng: Random) -> dict[str, int]:
    picks = [rng.choice(share.slots).id for _ in range(share.total)]
    return {slot.id: picks.count(slot.id) for slot in share.slots}
