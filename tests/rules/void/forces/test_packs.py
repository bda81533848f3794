import re
from pathlib import Path

import pytest

from rules.kernel.prompts import Refusal
from rules.void.cards import card
from rules.void.forces import catalogues, check, load_packs, muster, starters

MANUAL = (Path(__file__).parents[4] / "docs" / "force-packs.md").read_text("utf-8")
PACK = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def folder(tmp_path):
    yield tmp_path
    load_packs(tmp_path / "nothing")


def listed():
    return [catalogue.id for catalogue in catalogues()]


def test_the_pack_in_the_manual_is_playable_as_windows_saves_it(folder):
    (folder / "Raiders.TOML").write_bytes(PACK.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_packs(folder) == ()
    roster = starters(500)["boarding-party"]
    assert (check(roster).legal, check(roster).points) == (True, 3 * 140 + 11 * 6)
    jumpers = muster(roster)[0]
    assert jumpers.leads
    assert all(model.abilities.jump_trooper for model in jumpers.models)
    boss = card(jumpers.models[0])
    assert (boss.art, boss.note) == ("M0-45L30 35L0 20L-30 35Z", "Unofficial")


def test_a_removed_pack_is_gone_after_the_next_load(folder):
    (folder / "raiders.toml").write_text(PACK)
    load_packs(folder)
    roster = starters(500)["boarding-party"]
    assert load_packs(folder / "missing") == ()
    with pytest.raises(Refusal, match="raiders"):
        check(roster)


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("format = 1", "format = 2", "format"),
        ("format = 1", "format = ", ""),
        ('id = "raiders"', 'id = "koralon"', "id"),
        ('id = "raiders"', 'id = "../x"', "id"),
        ("Belt Raiders", "Rim Garrison", "name"),
        ("unofficial = true", "", "unofficial"),
        ("AS = 3", "AS = 30", "model[Raider].AS"),
        ("AS = 3", "", "model[Raider].AS"),
        ("cost = 12", "cost = -1", "model[Raider].cost"),
        ("cost = 12", 'cost = 12\nspawns = "Boss"', "model[Raider].spawns"),
        ("abilities.fearless", "abilities.feerless", "model[Boss].abilities.feerless"),
        ("dice = 2", "dice = 0", "weapon[Scattergun].short.dice"),
        ("piercing = 1", 'blast = "small"', "weapon[Cutter].blast"),
        ('name = "Cutter"', 'name = "Scatter-guns"', "weapon[Scatter-guns].name"),
        ('["Scattergun"]', '["Scatergun"]', "model[Raider].weapons"),
        ('["Scattergun"]', "[[1]]", "model[Raider].weapons"),
        ('name = "Raider"', 'name = "{0|Raider}"', "model[{0|Raider}].name"),
        ('name = "Raiders"', 'name = "A|B"', "unit[A|B].name"),
        ('"militia"', '"militio"', "model[Raider].silhouette"),
        ("L-30 35Z", "L-30Z", "model[Boss].silhouette"),
        ("L-30 35Z", "L-30 9000Z", "model[Boss].silhouette"),
        ("35Z", "35Z'/><script>", "model[Boss].silhouette"),
        ('model = "Raider"', 'model = "Rider"', "unit[Raiders].model"),
        ('slot = "basic"', 'slot = "troops"', "unit[Raiders].slot"),
        ("max = 10", "max = 3", "unit[Raiders].max"),
        ("rank = 1", "", "unit"),
        ("rank = 1", "rank = 1\nlimit = 20", "unit[Raiders].option"),
        ("cost = 6", "", "unit[Raiders].option[Jump packs].cost"),
        ("grants.jump_trooper = true", "", "unit[Raiders].option[Jump packs].grants"),
        ("points = 500", "points = 400", "starter.boarding-party"),
        ("starter.boarding-party", "starter.spore-tide", "starter.spore-tide"),
    ],
)
def test_a_faulty_pack_is_named_with_its_field_and_the_rest_load(folder, old, new, field):
    assert old in PACK
    (folder / "a.toml").write_text(PACK.replace(old, new))
    (folder / "b.toml").write_text(PACK)
    (fault,) = load_packs(folder)
    assert (fault.file, fault.field) == ("a.toml", field)
    assert listed() == ["koralon", "garrison", "raiders"]


def test_a_folder_or_a_second_copy_among_the_packs_is_named(folder):
    (folder / "a.toml").mkdir()
    (folder / "b.toml").write_text(PACK)
    (folder / "c.toml").write_text(PACK)
    assert [(f.file, f.field) for f in load_packs(folder)] == [("a.toml", ""), ("c.toml", "id")]


def test_a_pack_saved_under_another_ending_is_named(folder):
    (folder / "raiders.toml.txt").write_text(PACK)
    (folder / "notes.txt").write_text("Not a pack.")
    (fault,) = load_packs(folder)
    assert str(fault) == "raiders.toml.txt: Rename the file so that it ends in .toml."
