"""The rules reference says what the data says, and holds every rule that the game cites."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tests.rules.fleet.forces.tables import option_rows, ship_rows

ROOT = Path(__file__).parents[4]
TEXT = (ROOT / "docs" / "rules" / "fleet.md").read_text("utf-8")
ID = r"F-[A-Z]+-\d+"
DEFINED = Counter(
    re.findall(rf"^[-|] \*\*({ID})\*\* \((?:book|remastered|community|ours)\)", TEXT, re.MULTILINE)
)


OPTIONED = ["hive-fleet", "gothic-sector", "chaos-incursion"]
TABLES = [(each, ship_rows) for each in (*OPTIONED, "corsair-eldar", "necron-harvest")]


@pytest.mark.parametrize(("list_id", "rows"), TABLES + [(each, option_rows) for each in OPTIONED])
def test_each_table_matches_the_data(list_id, rows):
    table = "\n".join(rows(list_id))
    assert f"-|\n{table}\n\n" in re.sub(rf"\| \*\*{ID}\*\* \(\w+\) ", "", TEXT)


def test_each_rule_appears_once_with_its_basis():
    assert set(DEFINED.values()) == {1}
    assert set(re.findall(ID, TEXT)) == set(DEFINED)


def test_every_id_that_the_game_can_cite_has_an_anchor():
    sources = [
        path for path in (ROOT / "rules" / "fleet").rglob("*") if path.suffix in (".py", ".toml")
    ]
    cited = {rule for path in sources for rule in re.findall(ID, path.read_text("utf-8"))}
    assert cited - set(DEFINED) == set()
