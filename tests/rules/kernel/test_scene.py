from hypothesis import given, settings
from hypothesis import strategies as st

from rules.kernel.scene import Marker, Piece, Tag, changes, flatten, fold
from tests.rules.kernel.toy import Log, as_json, ask

PAWN = Marker(1, 2, 3, "pawn", "Pawn")

small = st.integers(0, 2)
marks = st.lists(st.builds(Tag, st.sampled_from("ab")), max_size=2).map(tuple)
markers = st.builds(Marker, small, small, small, st.just(""), st.just(""), seat=st.none() | small)
pieces = st.builds(Piece, small, st.just(""), st.just(""), *[small] * 6, st.booleans(), marks)


@st.composite
def layers(draw):
    """An entity may be in any part, but keeps its kind."""
    entities = draw(st.dictionaries(st.sampled_from("mn"), markers))
    entities |= draw(st.dictionaries(st.sampled_from("pq"), pieces))
    parts = [{} for _ in range(draw(st.integers(1, 3)))]
    for key, entity in entities.items():
        draw(st.sampled_from(parts))[key] = entity
    return parts


def test_a_new_entity_is_sent_whole_a_changed_one_by_field_and_a_lost_one_as_null():
    moved = Marker(9, 2, 3, "pawn", "Pawn")
    patch = changes(
        [{"moved": PAWN, "lost": PAWN, "same": PAWN}],
        [{"moved": moved, "same": PAWN}, {"new": PAWN}],
    )
    assert patch == {"moved": {"x": 9}, "lost": None, "new": as_json(PAWN)}
    assert patch["new"]["kind"] == "marker"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(layers(), layers())
def test_folding_a_patch_turns_one_layer_into_the_other(before, after):
    scene = as_json(flatten(before))
    fold(scene, as_json(changes(before, after)))
    assert scene == as_json(flatten(after))


def test_folding_does_not_alter_an_earlier_frame():
    frame = as_json({"pawn": PAWN})
    later = dict(frame)
    fold(later, {"pawn": {"x": 9}})
    assert (frame["pawn"]["x"], later["pawn"]["x"]) == (1, 9)


def test_each_beat_carries_the_changes_since_the_last():
    def walking(table):
        ask(table, 0, "walk")
        table.state.place += 1
        table.tell("One.")
        table.tell("Nothing.")
        table.state.place += 1

    beats = Log(walking).answer("a").step.beats
    assert [(beat.text, beat.patch) for beat in beats] == [
        ("One.", {"pawn": {"x": 1}}),
        ("Nothing.", {}),
        ("", {"pawn": {"x": 2}}),
    ]


def hiding(table):
    ask(table, 1, "hide")
    table.state.hidden = 7777
    table.whisper(1, "It is at 7777.")
    table.tell("Something is hidden.")


def test_a_secret_reaches_only_its_seat_in_text_and_in_the_scene():
    log = Log(hiding).answer("a")
    others = [beat for beat in log.step.beats if beat.audience != 1]
    assert [beat.text for beat in others] == ["Something is hidden."]
    assert "7777" not in repr((others, log.position.scene(0), log.position.scene(None)))
    assert (log.scenes[1]["cache"]["x"], log.position.scene(1)["cache"].x) == (7777, 7777)
    assert "It is at 7777." in log.texts


def test_a_whisper_is_not_repeated_when_its_episode_is_run_again():
    def lingering(table):
        hiding(table)
        ask(table, 1, "linger")

    assert Log(lingering).answer("a", "a").texts == []
