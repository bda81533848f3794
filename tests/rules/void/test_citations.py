import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
REFERENCE = HERE.parents[2] / "docs" / "rules" / "void.md"
RULE_ID = r"V-[A-Z]{3}-\d+"


@pytest.fixture
def defined():
    return set(re.findall(rf"^- \*\*({RULE_ID})\*\*", REFERENCE.read_text(), re.MULTILINE))


@pytest.fixture
def cited():
    tests = [path for path in HERE.rglob("test_*.py") if path.name != Path(__file__).name]
    return {rule for path in tests for rule in re.findall(RULE_ID, path.read_text())}


def test_every_rule_of_a_game_is_cited_by_a_test(defined, cited):
    about_events = {"V-LST-11"}
    assert defined - cited <= about_events


def test_tests_cite_only_rules_that_exist(defined, cited):
    assert cited <= defined
