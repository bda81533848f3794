"""The rules reference says what the data says."""

import re
from collections import Counter
from pathlib import Path

import pytest

from rules.void.cards import band_text, card, melee_text, specials
from rules.void.forces import catalogues, profiles
from rules.void.forces.shelf import find_list

REFERENCE = Path(__file__).parents[4] / "docs" / "rules" / "void.md"
RULE = re.compile(r"^- \*\*(V-[A-Z]{3}-\d+)\*\* \((?:book|sister|ours)", re.MULTILINE)


def row(*cells):
    return "| " + " | ".join(str(cell) for cell in cells) + " |"


def unit_rows(source):
    for entry in source.catalogue.entries:
        size = f"{entry.least}–{entry.most}" if entry.most > 1 else 1
        options = ", ".join(
            f"{choice.name} {choice.cost or 'free'}"
            + (" a model" if choice.each and entry.most > 1 else "")
            + (f" (up to {choice.limit})" if choice.limit > 1 else "")
            for choice in entry.choices
        )
        yield row(entry.name, entry.slot, size, entry.cost, options)


def model_rows(source):
    for shown in map(card, source.profiles.values()):
        weapons = ", ".join(line.label for line in shown.weapons)
        tags = ", ".join(tag.label for tag in shown.tags)
        yield row(shown.title, *(stat.value for stat in shown.stats), weapons, tags)


def weapon_rows(source):
    for weapon in source.weapons.values():
        bands = (weapon.short, weapon.medium, weapon.long, weapon.extreme)
        uses = [melee_text(weapon.melee) if weapon.melee else ""]
        uses += [band_text(band) if band else "" for band in bands]
        uses = [use.replace("DAM ", "") for use in uses]
        yield row(weapon.name, *uses, weapon.hands or "mounted", ", ".join(specials(weapon)))


@pytest.mark.parametrize("list_id", ["koralon", "garrison"])
@pytest.mark.parametrize("rows", [unit_rows, model_rows, weapon_rows])
def test_each_table_matches_the_data(list_id, rows):
    table = "\n".join(rows(find_list(list_id)))
    assert f"-|\n{table}\n\n" in REFERENCE.read_text("utf-8")


def test_each_rule_appears_once_with_its_basis():
    text = REFERENCE.read_text("utf-8")
    defined = Counter(RULE.findall(text))
    assert set(defined.values()) == {1}
    assert set(re.findall(r"V-[A-Z]{3}-\d+", text)) == set(defined)


def test_cards_and_catalogues_link_only_to_rules_that_exist():
    cards = [card(profile) for profile in profiles()]
    entries = [entry for catalogue in catalogues() for entry in catalogue.entries]
    cited = {part.rule for shown in cards for part in (*shown.tags, *shown.weapons)}
    cited |= {part.rule for entry in entries for part in (entry, *entry.choices, *entry.groups)}
    assert cited <= set(RULE.findall(REFERENCE.read_text("utf-8")))
