import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
REFERENCE = HERE.parents[2] / "docs" / "rules" / "fleet.md"
RULE_ID = r"F-[A-Z]+-\d+"


@pytest.fixture
def defined():
    return set(
        re.findall(rf"^[-|] \*\*({RULE_ID})\*\*", REFERENCE.read_text("utf-8"), re.MULTILINE)
    )


@pytest.fixture
def cited():
    tests = [path for path in HERE.rglob("test_*.py") if path.name != Path(__file__).name]
    return {rule for path in tests for rule in re.findall(RULE_ID, path.read_text("utf-8"))}


def test_every_rule_is_cited_by_a_test(defined, cited):
    assert defined <= cited


def test_tests_cite_only_rules_that_exist(defined, cited):
    assert cited <= defined
