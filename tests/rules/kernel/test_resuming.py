"""Restarts, stored formats, and rules that change while a game is open."""

import pytest

from rules.kernel import run, save
from tests.rules.kernel.toy import DICE, Log, State, ask, toy


def edition(first="ab", second="ab", *, key="second", stride=1):
    """Three questions, with a die and a step after each."""

    def play(table):
        for name, options in [("first", first), (key, second), ("third", "ab")]:
            ask(table, 0, name, options)
            table.roll("luck", 4, 1000)
            table.state.place += stride
            table.tell("Step.")

    return play


def stored(ruleset, position):
    return save.dump_state(ruleset, position.save), save.dump_progress(position.save)


def test_a_restart_in_mid_episode_is_silent_and_plays_on_alike():
    log, ruleset = Log(edition()).answer(*"aaaab"), toy(edition())
    step = run.resume(ruleset, save.load(ruleset, *stored(ruleset, log.position)), DICE, log.scenes)
    assert (step.beats, step.position.prompt) == ([], log.position.prompt)
    assert run.answer(step.position, 0, ["a"]).beats == log.answer("a").step.beats


def test_the_stored_state_changes_only_when_an_episode_ends():
    log, ruleset = Log(edition()), toy(edition())
    steps = [log.step] + [log.answer("a").step for _ in range(3)]
    states = [stored(ruleset, step.position)[0] for step in steps]
    assert [step.crossed for step in steps[1:]] == [False, False, True]
    assert states[0] == states[1] == states[2] != states[3]


@pytest.mark.parametrize(
    ("state", "place"), [(b'[1,{"cell":4}]', 40), (b'[2,{"place":4}]', 40), (b'[3,{"place":4}]', 4)]
)
def test_an_old_state_goes_through_each_later_migration_in_turn(state, place):
    migrations = (lambda old: {"place": old["cell"]}, lambda old: {"place": old["place"] * 10})
    assert save.load(toy(edition(), migrations), state, b"[1]").state == State(place)


def test_a_state_from_a_newer_release_is_refused_by_name():
    with pytest.raises(ValueError, match="newer release"):
        save.load(toy(edition()), b'[2,{"place":4}]', b"[1]")


@pytest.mark.parametrize(
    ("mended", "then"),
    [(edition(second="bc"), []), (edition(key="other"), []), (edition(second="b"), ["Step."])],
)
def test_a_correction_keeps_the_answers_that_fit_and_says_so(mended, then):
    log = Log(edition()).answer("b", "a").resume(mended)
    assert log.texts == [run.CORRECTION, *then]
    assert log.position.save.progress.replies[0].reply.id == "b"
    assert log.scenes[None]["pawn"]["x"] == log.position.state.place
    assert log.step.final
    assert log.resume(mended).step.beats == []


def test_a_correction_asks_again_from_the_first_answer_that_does_not_fit():
    log = Log(edition()).answer("b", "a").resume(edition(second="bc"))
    assert (log.position.prompt.title, log.position.state.place) == ("second", 1)


def test_dice_after_a_correction_are_fresh():
    log = Log(edition()).answer("b", "a").resume(edition(second="bc")).answer("b", "a", "a")
    assert len({roll.label for roll in log.rolls}) == len({r.values for r in log.rolls}) == 5
    assert log.rolls[-1].label == "2/luck/1"


def test_dice_are_fresh_again_after_a_second_correction_that_goes_further_back():
    log = Log(edition()).answer("a", "a").resume(edition(second="bc")).answer("b")
    log.resume(edition("bc", "bc")).answer("b", "b")
    assert len({roll.label for roll in log.rolls}) == len(log.rolls) == 5


def test_dice_that_a_correction_itself_throws_are_reported():
    """The second question is now settled unasked, so its die is rolled with nobody answering."""
    log = Log(edition()).answer("b", "a").resume(edition(second="b"))
    assert log.position.prompt.title == "third"
    assert len(log.rolls) == 3


def test_a_correction_never_touches_an_earlier_episode():
    log = Log(edition()).answer(*"aaa").resume(edition("bc", "bc", stride=10))
    assert (log.step.beats, log.position.state.place) == ([], 3)


def test_a_change_that_leaves_every_answer_standing_only_mends_the_scene():
    log = Log(edition()).answer("a").resume(edition(stride=10))
    assert [(beat.text, beat.patch["pawn"]["x"]) for beat in log.step.beats] == [("", 10)]
