import hashlib
import hmac
from collections import Counter

from rules.kernel import run
from rules.kernel.dice import commitment, committed_dice
from tests.rules.kernel.toy import DICE, Log, ask


def rolling(table):
    ask(table, 0, "begin")
    table.roll("hit", 2, 10)
    table.roll("hit", 0, 10)
    table.roll("wound", 1, 10, 6, "wound on 6+", "T-1")
    table.tell("Rolled.")
    ask(table, 0, "again")
    table.roll("hit", 3, 6)
    table.tell("Rolled again.")


def test_the_commitment_is_the_sha_256_of_the_secret():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_anyone_with_the_secret_and_the_nonce_can_recompute_a_die():
    seed = hmac.new(b"secret", b"nonce", hashlib.sha256).digest()
    digests = [hmac.new(seed, b"3/hit/1#%d" % die, hashlib.sha256).hexdigest() for die in range(8)]
    assert DICE("3/hit/1", 10, 8) == tuple(int(digest, 16) % 10 + 1 for digest in digests)


def test_the_secret_the_nonce_and_the_label_each_change_the_dice():
    cases = [("s", "n", "1/a/1"), ("t", "n", "1/a/1"), ("s", "m", "1/a/1"), ("s", "n", "1/a/2")]
    throws = {committed_dice(secret, nonce)(label, 10, 20) for secret, nonce, label in cases}
    assert len(throws) == len(cases)


def test_every_face_comes_up_about_as_often():
    faces = Counter(DICE("1/fair/1", 10, 10_000))
    assert sorted(faces) == list(range(1, 11))
    assert all(880 < count < 1120 for count in faces.values())


def test_labels_name_the_episode_the_purpose_and_the_occurrence_without_gaps():
    labels = [roll.label for roll in Log(rolling).answer("a", "a", "a").rolls]
    assert labels == ["1/hit/1", "1/wound/1", "1/hit/2", "2/hit/1", "2/wound/1"]


def test_each_roll_is_reported_once_with_the_next_thing_told():
    log = Log(rolling).answer("a")
    (beat,) = log.step.beats
    wound = beat.rolls[1]
    assert (beat.text, wound.need, wound.text, wound.rule) == ("Rolled.", 6, "wound on 6+", "T-1")
    assert wound.values == DICE("1/wound/1", 10, 1)
    assert [len(beat.rolls) for beat in log.answer("a").step.beats] == [1]


def test_a_roll_that_nothing_tells_of_is_still_reported():
    def silent(table):
        ask(table, 0, "begin")
        table.roll("luck", 1, 6)

    assert [roll.label for roll in Log(silent).answer("a").rolls] == ["1/luck/1"]


def test_a_preview_rolls_nothing():
    thrown = []
    position = Log(rolling).position
    watched = run.resume(position.ruleset, position.save, lambda *die: thrown.append(die), {})
    assert run.preview(watched.position, 0, ["a"]).problems == []
    assert thrown == []
