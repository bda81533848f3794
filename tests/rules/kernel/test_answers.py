import subprocess
import sys
from pathlib import Path

import pytest

from rules.kernel import run
from rules.kernel.prompts import Draft, Option, Refusal, Share, Slot
from rules.kernel.questions import Choice, Question
from rules.kernel.sharing import Sharer
from tests.rules.kernel.toy import Log, as_json, ask

SHARER = Sharer(
    (Share("row", "Row", 3, (Slot("x", "X"), Slot("y", "Y"))),), {"row": {"x": 3}}, "T-3"
)
CHOICES = [
    Choice(Option("shut", "Shut", disabled="It is locked.", rule="T-2")),
    Choice(Option("walk", "Walk")),
    Choice(Option("share", "Share", input=SHARER.input()), SHARER),
]


def choosing(table):
    reply = table.ask(0, "choose", lambda: Question("Choose", "to choose", CHOICES, rule="T-1"))
    table.state.place += reply.draft.counts["row"].get("x", 0) if reply.detail else 1


def refusal(position, value, seat=0):
    """An answer's refusal, which its preview must foresee. The position must be as it was."""
    before = as_json((position.save, position.state, position.prompt))
    with pytest.raises(Refusal) as caught:
        run.answer(position, seat, value)
    (problem,) = run.preview(position, seat, value).problems
    assert (problem.rule, problem.text) == (caught.value.rule, caught.value.text)
    assert as_json((position.save, position.state, position.prompt)) == before
    return caught.value


@pytest.mark.parametrize(
    "value",
    [
        None,
        True,
        3,
        "walk",
        {},
        [1],
        [["walk"]],
        ["x" * 65],
        ["walk"] * 257,
        {"option": "walk", "unknown": 1},
        {"option": "share", "angle": 360},
        {"option": "share", "to": [1.5, 2]},
        {"option": "share", "to": [float("nan"), 2]},
        {"option": "share", "to": [10**30, 2]},
        {"option": "share", "to": [1, 2, 3]},
        {"option": "share", "paths": {"a": [[0, 0]] * 49}},
        {"option": "share", "counts": {"row": {"x": 4, "y": -1}}},
    ],
)
def test_a_malformed_answer_is_refused_and_changes_nothing(value):
    refused = refusal(Log(choosing).position, value)
    assert (refused.rule, "not a well-formed answer" in refused.text) == ("", True)


@pytest.mark.parametrize(
    ("value", "rule", "words"),
    [
        ([], "T-1", "Pick one option"),
        (["walk", "walk"], "T-1", "Pick one option"),
        (["walk", "share"], "T-1", "Pick one option"),
        (["fly"], "T-1", "not one of the options"),
        (["shut"], "T-2", "It is locked"),
        ({"option": "walk", "angle": 5}, "T-1", "takes no details"),
        ({"option": "share", "counts": {"row": {"x": 2}}}, "T-3", "2 shared out, of 3"),
        ({"option": "share", "counts": {"row": {"z": 3}}}, "T-3", "not one of its choices"),
        ({"option": "share", "counts": {"other": {"x": 3}}}, "T-3", "each row"),
    ],
)
def test_an_illegal_answer_is_refused_with_its_rule_and_changes_nothing(value, rule, words):
    refused = refusal(Log(choosing).position, value)
    assert (refused.rule, words in refused.text) == (rule, True)


def test_only_the_seat_that_was_asked_may_answer_or_preview():
    assert (
        refusal(Log(choosing).position, ["walk"], seat=1).text == "It is your opponent's decision."
    )


def test_a_finished_game_takes_no_answer():
    def ending(table):
        ask(table, 0, "end")
        table.state.over = True

    position = Log(ending).answer("a").position
    assert (position.prompt, refusal(position, ["a"]).text) == (None, "The game is over.")


def test_an_id_alone_takes_the_proposal_and_a_draft_overrides_it():
    position = Log(choosing).position
    assert run.answer(position, 0, ["share"]).position.state.place == 3
    draft = {"option": "share", "counts": {"row": {"x": 1, "y": 2}}}
    assert run.answer(position, 0, draft).position.state.place == 1
    assert run.preview(position, 0, ["share"]).value == Draft("share", counts={"row": {"x": 3}})


def test_the_default_is_the_first_open_option():
    position = Log(choosing).position
    assert run.answer(position, 0, as_json(position.prompt.default)).position.state.place == 1


def test_a_question_with_one_possible_answer_is_not_asked():
    def forced(table):
        table.state.place += ask(table, 1, "forced", "a") == "a"
        ask(table, 0, "free")

    position = Log(forced).position
    assert (position.waiting.text, position.state.place) == ("to free", 1)


def test_a_question_is_built_only_when_it_is_really_asked():
    built = []

    def counting(table):
        for key in ("first", "second", "third"):
            table.ask(0, key, lambda key=key: built.append(key) or Question(key, "", CHOICES))

    Log(counting).answer("walk", "walk")
    assert built == ["first", "second", "third"]


def test_a_rule_that_crashes_leaves_the_position_playable():
    def brittle(table):
        table.state.place += 1 // "ba".index(ask(table, 0, "risk"))

    log = Log(brittle)
    with pytest.raises(ZeroDivisionError):
        log.answer("b")
    assert log.answer("a").position.state.place == 1


@pytest.mark.parametrize("name", ["Probe", "Value", "Prompt", "Preview"])
def test_building_a_decoder_for_a_message_does_not_corrupt_memory(name):
    """It did in msgspec, for a bounded string in a union with a tuple. A crash needs a process."""
    code = f"""
import gc, msgspec
from rules.kernel.prompts import {name}
for _ in range(3):
    msgspec.json.Decoder({name})
    gc.collect()
"""
    finished = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[3], check=False
    )
    assert finished.returncode == 0
