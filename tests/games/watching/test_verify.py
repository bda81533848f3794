import gzip
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from games.watching.checking import check_dice
from games.watching.reading import MOST_BYTES, read_export
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Refusal
from rules.registry import SYSTEMS
from tests.games.watching.played import NONCE, SECRET, exported, rolls_in
from voidsite.cli import main

FROZEN = Path(__file__).parents[1] / "frozen" / "game-1.json.gz"


def check(game):
    return check_dice(read_export(json.dumps(game).encode()))


def with_log(*entries):
    """A game whose only dice have these labels. Other entries are rows of that kind."""
    game, throw = exported("void"), committed_dice(SECRET, NONCE)
    opening = game["rows"][0]
    opening["beats"] = opening["beats"][:1]
    game["rows"] = [opening]
    for seq, entry in enumerate(entries, 2):
        roll = {"label": entry, "sides": 6, "values": throw(entry, 6, 2)}
        row = {"beats": [{"rolls": [roll]}]} if "/" in entry else {"kind": entry, "beats": []}
        game["rows"].append(opening | row | {"seq": seq})
    return game


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_altered_die_is_found_with_its_place(system):
    assert check(exported(system)).sound
    chance = random.Random(1)
    for _ in range(5):
        game = exported(system)
        seq, roll = chance.choice(rolls_in(game))
        die = chance.randrange(len(roll["values"]))
        true = roll["values"][die]
        roll["values"][die] = shown = true % roll["sides"] + 1
        found = check(game)
        assert not found.sound
        assert found.text == (
            f"Row {seq}, roll {roll['label']!r}: die {die + 1} shows {shown}, "
            f"but the secret gives {true}."
        )


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ({"secret": "another"}, "does not match the commitment"),
        ({"commitment": "0" * 64}, "does not match the commitment"),
        ({"nonce": "another"}, "but the secret gives"),
        ({"secret": None}, "missing"),
    ],
)
def test_the_commitment_secret_and_nonce_must_agree(dice, cause):
    game = exported("void")
    game["dice"] |= dice
    assert not check(game).sound
    assert cause in check(game).text


@pytest.mark.parametrize(
    ("log", "fault"),
    [
        (["1/hit/1", "1/wound/1", "undo", "1/hit/2", "4/hit/1"], None),
        (["1/hit/1", "1/hit/1"], "used twice"),
        (["1/hit/1", "undo", "1/hit/1"], "used twice"),
        (["1/hit/1", "1/hit/3"], "number 2, is missing"),
        (["1/hit/2"], "number 1, is missing"),
        (["2/hit/1", "1/hit/1"], "after the dice of episode 2"),
        (["1/hit/01"], "not of the form"),
        (["1/hit/1", "correction", "1.1/hit/1", "2/hit/1"], None),
        (["1/hit/1", "correction", "1/hit/3"], None),
        (["1/hit/1", "correction", "1/hit/1"], "used twice"),
        (["correction", "1.1/hit/1", "2/hit/2"], "is missing"),
        (["1/hit/1", "1.1/hit/1"], "claims a correction"),
    ],
)
def test_labels_are_unique_and_without_gaps(log, fault):
    found = check(with_log(*log))
    assert found.sound == (fault is None)
    assert (fault or "no label repeated") in found.text
    assert not found.sound or ("1 correction" in found.text) == ("correction" in log)


def test_the_command_needs_neither_django_nor_the_rules(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(json.loads(gzip.decompress(FROZEN.read_bytes()))["export"]))
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['django', 'rules.void', 'rules.fleet']));"
        "from voidsite.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "verify", file]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "gives every die" in done.stdout


def test_the_command_exits_1_with_the_cause(tmp_path, capsys):
    file = tmp_path / "game.json"
    assert main(["verify", str(file)]) == 1
    file.write_text("{")
    assert main(["verify", str(file)]) == 1
    file.write_text(json.dumps(with_log("1/hit/2")))
    assert main(["verify", str(file)]) == 1
    absent, broken, false = capsys.readouterr().err.splitlines()
    assert "No such file" in absent
    assert "damaged" in broken
    assert "Row 2, roll '1/hit/2'" in false


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_reads_the_same(encoding):
    game = exported("void")
    text = json.dumps(game, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_export(text.encode(encoding)) == read_export(json.dumps(game).encode())


def test_fields_that_a_later_release_adds_are_passed_over():
    game = exported("void")
    for part in (game, game["seats"][0]["roster"], game["rows"][0], a_card(game)):
        part["novelty"] = {"seat": 10**30}
    assert read_export(json.dumps(game).encode()) == read_export(
        json.dumps(exported("void")).encode()
    )


def opening_patch(game):
    return game["rows"][0]["beats"][0]["patch"]


def a_card(game):
    return next(it for it in opening_patch(game).values() if it["kind"] == "card")


def last_beats(game):
    return game["rows"][-1]["beats"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda game: game.update(version=2, rows="changed"), "newer Voidsite"),
        (lambda game: game["rows"][3].update(format=2), "newer Voidsite"),
        (lambda game: game.update(format="chess"), "not a game exported"),
        (lambda game: game.pop("result"), "missing required field `result`"),
        (lambda game: game["rows"].pop(4), "row 5 is missing"),
        (lambda game: game["rows"].clear(), "no board"),
        (lambda game: game["seats"].pop(), "two seats"),
        (lambda game: game["seats"][0].update(name="\ud800"), "damaged"),
        (lambda game: game["result"].update(winner=2), "`winner` is out of range"),
        (lambda game: game.update(system="../../accounts"), "`system` cannot be"),
        (lambda game: a_card(game).update(art='"/><script>'), "in row 1, `art` cannot be"),
        (lambda game: opening_patch(game)["board"].update(look="a b"), "`look` cannot be"),
        (lambda game: opening_patch(game)["board"].update(width=10**400), "damaged"),
        (lambda game: opening_patch(game)["board"].update(grid=0), "`grid` is out of range"),
        (lambda game: last_beats(game).append({"rule": "javascript:x"}), "`rule` cannot be"),
        (lambda game: last_beats(game).append({"patch": {"board": None}}), "no board"),
        (lambda game: last_beats(game).append({"patch": {"status": {"score": 1}}}), "`array`"),
        (lambda game: last_beats(game).append({"patch": {"new": {"x": 1}}}), "`kind`"),
        (lambda game: last_beats(game).extend([{"heading": True}] * 200), "limit is 200 turns"),
        (lambda game: game["result"].update(text="{0}" * 20_001), "20,000 mentions"),
        (lambda game: rolls_in(game)[0][1].update(sides=0), "`sides` is out of range"),
        (lambda game: rolls_in(game)[0][1].update(values=[1] * 100_001), "100,000 dice"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_cause(spoil, cause):
    game = exported("void")
    spoil(game)
    with pytest.raises(Refusal) as refused:
        read_export(json.dumps(game).encode())
    assert cause in refused.value.text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0", "damaged"),
        (b"<!doctype html>", "damaged"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b" " * (MOST_BYTES + 1), "limit of 8 MB"),
    ],
    ids=["empty", "picture", "page", "deep", "large"],
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal) as refused:
        read_export(data)
    assert cause in refused.value.text
