import pytest

from rules.kernel import run
from tests.rules.kernel.toy import Log, as_json, ask


def varied(table):
    choice = ask(table, 0, "act", ["walk", "roll", "reveal", "provoke", "finish", "win", "idle"])
    table.state.place += 1
    if choice == "roll":
        table.roll("luck", 1, 6)
    elif choice == "reveal":
        table.tell("Look.", reveals=True)
    elif choice in ("provoke", "idle"):
        ask(table, 1, "react", "ab" if choice == "provoke" else "a")
    table.state.over = choice == "win"
    if choice not in ("finish", "win"):
        ask(table, 0, "go on")


@pytest.mark.parametrize(
    ("choice", "why"),
    [
        ("roll", "Dice have been rolled"),
        ("reveal", "A secret has been revealed"),
        ("provoke", "Your opponent has been asked"),
        ("win", "The game is over"),
    ],
)
def test_dice_a_secret_the_other_seat_and_the_end_each_lock_an_answer(choice, why):
    assert Log(varied).answer(choice).step.final.startswith(why)


@pytest.mark.parametrize("choice", ["walk", "finish", "idle"])
def test_any_other_answer_is_undone_even_across_an_episode(choice):
    log = Log(varied).answer("finish")
    before, scenes = log.position, as_json(log.scenes[None])
    assert log.answer(choice).step.final == ""
    log.add(run.undo(log.position, 0, before.save))
    assert (log.position.save, log.position.prompt) == (before.save, before.prompt)
    assert (log.scenes[None], log.texts) == (scenes, ["{0} takes that back."])


def test_dice_rolled_before_an_answer_do_not_lock_it():
    assert Log(varied).answer("roll", "a").step.final == ""


def test_dice_that_open_the_next_episode_lock_the_answer_that_ended_this_one():
    def rolling_first(table):
        table.roll("luck", 1, 6)
        ask(table, 0, "act")

    assert Log(rolling_first).answer("a").step.final.startswith("Dice")


def test_undoing_does_not_change_the_dice_to_come():
    straight, wavering = Log(varied).answer("roll"), Log(varied)
    before = wavering.position.save
    wavering.add(run.undo(wavering.answer("finish").position, 0, before)).answer("roll")
    assert wavering.rolls == straight.rolls


def test_undoing_takes_back_a_secret_in_private():
    def hiding(table):
        ask(table, 1, "hide")
        table.state.hidden = 5

    log = Log(hiding)
    before = log.position.save
    log.add(run.undo(log.answer("a").position, 1, before))
    assert [(beat.audience, beat.patch) for beat in log.step.beats] == [
        (None, {}),
        (1, {"cache": None}),
    ]
