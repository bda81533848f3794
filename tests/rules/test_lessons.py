"""A lesson stands up to any play, and its notes are true to the rulebook and the prompt."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Refusal
from rules.lessons.notes import LEARNER
from rules.registry import LESSONS, SYSTEMS, players

GAMES = 8
LONGEST_NOTE = 210  # what a phone shows without scrolling
TAUGHT = {
    "void": {"deploy", "rush", "odds", "cover", "shoot", "holds", "charge", "morale", "winning"},
    "fleet": {"fan", "reload", "arcs", "fire", "shields", "blasts", "torpedoes", "brace"},
}

each_lesson = pytest.mark.parametrize("system", LESSONS)


def moments(system, seed, choose):
    """Each position of a whole lesson, with its cues. The learner undoes now and then."""
    lesson, rng = LESSONS[system], Random(seed)
    state = lesson.system.begin(lesson.terms, lesson.rosters)
    step = run.start(lesson.system.ruleset, state, committed_dice("5e" * 32, str(seed)))
    news = step.beats
    while not (position := step.position).result:
        cues = lesson.cues(position, news)
        yield position, cues
        if position.waiting.seat != LEARNER:
            value = players(system).answer(lesson.bot, position, str(rng.random()))
            step = run.answer(position, 1 - LEARNER, value)
            news = news + step.beats
            continue
        step = run.answer(position, LEARNER, choose(position, cues, rng))
        if not step.final and rng.random() < 0.1:
            step = run.undo(step.position, LEARNER, position.save)
        news = step.beats


@each_lesson
def test_a_lesson_survives_random_play(system):
    def at_random(position, _, rng):
        return players(system).answer("random", position, str(rng.random()))

    tasks = 0
    for seed in range(GAMES):
        for position, cues in moments(system, seed, at_random):
            assert not position.ruleset.faults(position.state)
            for cue in [cue for cue in cues if cue.option]:
                tasks += 1
                assert position.waiting.seat == LEARNER
                assert not next(o for o in position.prompt.options if o.id == cue.option).disabled
                assert set(cue.entities) <= position.scene(LEARNER).keys()
    assert tasks > 10 * GAMES


@each_lesson
def test_following_the_notes_meets_each_subject_in_most_games(system):
    notes = {note.id: note for note in LESSONS[system].notes}
    read, met = set(), Counter()

    def obediently(position, cues, _):
        tasks = [cue for cue in cues if cue.option]
        fresh = [cue for cue in tasks if cue.id not in read]
        cue = next(iter(fresh + [cue for cue in tasks if notes[cue.id].reminder]), None)
        read.update([it.id for it in cues if it is cue or not it.option])
        return [cue.option] if cue and position.prompt.max == 1 else position.prompt.default

    for seed in range(GAMES):
        read.clear()
        assert len(list(moments(system, seed, obediently))) > 30
        met.update(read)
    assert {subject for subject in TAUGHT[system] if met[subject] <= GAMES / 2} == set()


@each_lesson
def test_notes_are_short_and_cite_rules_that_exist(system):
    rulebook = (Path(__file__).parents[2] / "docs" / "rules" / f"{system}.md").read_text("utf-8")
    lesson = LESSONS[system]
    assert len({note.id for note in lesson.notes}) == len(lesson.notes)
    assert max(len(note.text) for note in lesson.notes) <= LONGEST_NOTE
    cited = {note.rule for note in lesson.notes} | {r for it in lesson.asides for r in it.after}
    assert {rule for rule in cited if f"**{rule}**" not in rulebook} == set()


@each_lesson
def test_the_forces_are_legal(system):
    assert [SYSTEMS[system].check(roster).problems for roster in LESSONS[system].rosters] == [
        (),
        (),
    ]


def test_no_lobby_can_agree_to_a_lessons_terms():
    with pytest.raises(Refusal, match="no such table"):
        SYSTEMS["void"].settle(LESSONS["void"].terms)
    assert "rounds" not in SYSTEMS["fleet"].settle(LESSONS["fleet"].terms).options
