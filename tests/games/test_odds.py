"""`voidsite odds void` and the odds page. The figures are the rules' own worked values."""

import json

import httpx
import pytest

from voidsite.cli import main


@pytest.fixture
def odds(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("VOIDSITE_DATA", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.support.settings")

    def run(attacker, target, *rest):
        status = main(["odds", "void", "--attacker", attacker, "--target", target, *rest, "--json"])
        printed = capsys.readouterr()
        return json.loads(printed.out) if status == 0 else (status, printed.err)

    return run


@pytest.mark.parametrize(
    ("attack", "expected"),
    [
        (("Stinger", "Brood", "--range", "10"), 2 * 0.5 * 0.4),
        (("stingers", "BROOD", "--range", "20", "--rear"), 0.4 * 0.4),
        (("Reaper", "Arakterex", "--melee", "--charging"), 0.3 * 2 * 0.5 * 0.8),
        (("Arakterex", "reaper-hydra", "--melee"), 3 * 0.6 * 0.5 * 0.9),
        (("Stinger", "Reaper", "--range", "12", "--moved"), 2 * 0.4 * 0.5),
        (("Stinger", "Reaper", "--range", "12.001"), 0.4 * 0.4),
        (("Stinger", "Reaper", "--range", "0", "--cover", "heavy"), 2 * 0.5 * 0.5 * 0.5),
        (("Stinger", "Reaper", "--range", "5", "--cover", "light"), 2 * 0.5 * 0.7 * 0.5),
        (("Stinger", "Reaper", "--range", "24.1"), 0),
        (("Stinger Hydra", "Stinger", "--range", "6"), 10 * 0.6 * 0.6),
        (("Larvan Leader", "Reaper", "--range", "3", "--cover", "heavy"), 2 * 0.6),
        (("Breeder", "Brood", "--melee"), 0),
    ],
)
def test_expected_wounds_follow_the_rules(odds, attack, expected):
    answer = odds(*attack)
    assert answer["expected"] == pytest.approx(expected)
    assert sum(answer["distribution"]) == pytest.approx(1)
    assert sum(n * p for n, p in enumerate(answer["distribution"])) == pytest.approx(expected)


def test_both_damage_rolls_of_one_hit_stand_or_fall_with_it(odds):
    """V-DAM-2: a 30% hit, then two rolls at 40% each."""
    answer = odds("Reaper", "Arakterex", "--melee", "--charging")
    assert answer["distribution"] == pytest.approx([0.7 + 0.3 * 0.36, 0.3 * 0.48, 0.3 * 0.16])
    assert [step["value"] for step in answer["steps"]] == ["8+", "6+", "9+"]


@pytest.mark.parametrize(
    ("attack", "cause"),
    [
        (("Stinger", "Brod", "--melee"), 'Did you mean "Brood"'),
        (("Stinger", "Brood"), "Give a range"),
        (("Stinger", "Brood", "--range", "nan"), "must be a number"),
        (("Stinger", "Brood", "--range=-1"), "must be a number"),
        (("Stinger", "Brood", "--range", "3", "--melee"), "--range cannot go with --melee"),
        (("Stinger", "Brood", "--range", "3", "--charging"), "--charging needs --melee"),
        (("Stinger", "Brood", "--range", "3", "--cover", "thick"), "not a kind of cover"),
    ],
)
def test_an_unclear_attack_is_refused_with_the_cause(odds, attack, cause):
    status, message = odds(*attack)
    assert status == 2
    assert cause in message


def test_the_page_charts_the_same_odds(site):
    page = httpx.get(f"{site.url}/odds/void/").text
    assert "<b>0.40</b>" in page
    assert "0: 64.0%. 1: 32.0%. 2: 4.0%." in page
    query = {"attacker": "Reaper", "target": "Arakterex", "melee": "on", "charging": "on"}
    assert "<b>0.24</b>" in httpx.get(f"{site.url}/odds/void/", params=query).text


def test_the_page_keeps_a_bad_name_as_text(site):
    response = httpx.get(f"{site.url}/odds/void/", params={"attacker": "<script>x</script>"})
    assert response.status_code == 422
    assert "&lt;script&gt;x" in response.text
    assert "<script>x" not in response.text
