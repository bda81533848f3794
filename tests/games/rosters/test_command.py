import json
import os
import subprocess
import sys

import pytest


@pytest.fixture
def voidsite(tmp_path):
    def run(*arguments, **environment):
        return subprocess.run(
            [sys.executable, "-m", "voidsite", *map(str, arguments)],
            env=os.environ | {"VOIDSITE_DATA": str(tmp_path)} | environment,
            capture_output=True,
            text=True,
            check=False,
        )

    return run


@pytest.fixture
def check(voidsite, tmp_path):
    def run(text, *flags, **environment):
        (tmp_path / "force.toml").write_text(text, "utf-8")
        return voidsite("roster", "check", tmp_path / "force.toml", *flags, **environment)

    return run


def test_a_legal_roster_prints_what_the_manual_shows(check, example):
    done = check(example("rosters"))
    assert (done.returncode, done.stdout) == (0, example("rosters", "console").partition("\n")[2])


def test_an_illegal_roster_exits_1(check, example):
    done = check(example("rosters").replace("500", "373"), "--json")
    assert done.returncode == 1
    problem = {"rule": "V-LST-1", "text": "The force costs 374 points, 1 over the limit of 373."}
    assert json.loads(done.stdout) == {"legal": False, "points": 374, "problems": [problem]}


def test_an_unreadable_roster_exits_2(check, voidsite, example):
    done = check(example("rosters").replace("Phazon", "Fazon"), "--json")
    assert (done.returncode, json.loads(done.stdout)["legal"]) == (2, False)
    assert 'Unit 3, type: "Fazon"' in done.stderr
    assert voidsite("roster", "check", "missing.toml").returncode == 2


def test_a_name_that_the_terminal_cannot_show_is_no_fault(check, example):
    done = check(example("rosters").replace("Reef", "Récif"), PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "R?cif vanguard")


def test_a_faulty_pack_is_named_and_the_site_still_starts(voidsite, example, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "good.toml").write_text(example("force-packs"))
    (tmp_path / "packs" / "bad.toml").write_text(
        example("force-packs").replace("AS = 3", "AS = 30")
    )
    listed, started = voidsite("roster", "packs"), voidsite("manage", "check")
    assert (listed.returncode, started.returncode) == (1, 0)
    assert "raiders: Belt Raiders (unofficial)" in listed.stdout
    for done in (listed, started):
        assert "bad.toml: model[Raider].AS: Expected `int` <= 20." in done.stderr
