"""`voidsite odds fleet` and its page. The figures are worked from the rules."""

import json
from math import comb

import httpx
import pytest

from voidsite.cli import main


@pytest.fixture
def odds(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("VOIDSITE_DATA", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.support.settings")

    def run(line):
        status = main(["odds", "fleet", "--target", *line.split(), "--json"])
        printed = capsys.readouterr()
        return json.loads(printed.out) if status == 0 else (status, printed.err)

    return run


def damage(dice, need, shields, unsaved):
    chance = (7 - need) / 6
    weights = [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]
    return unsaved * sum(weight * max(0, n - shields) for n, weight in enumerate(weights))


@pytest.mark.parametrize(
    ("line", "dice", "need", "shields", "unsaved"),
    [
        ("Lunar --battery 10 --range 30", 7, 6, 2, 1),  # P3
        ("Lunar --battery 10 --range 15", 9, 6, 2, 1),  # P4
        ("Lunar --battery 10 --range 0", 9, 6, 2, 1),
        ("Lunar --battery 10 --range 15.001", 7, 6, 2, 1),
        ("Lunar --battery 10 --range 30.001", 5, 6, 2, 1),  # P5
        ("Murder --battery 32 --range 20", 22, 5, 2, 1),  # P6
        ("Lunar --battery 10 --range 20 --aspect away", 5, 5, 2, 1),
        ("Lunar --battery 10 --range 0 --aspect abeam", 5, 5, 2, 1),
        ("Cobra --battery 8 --range 40 --aspect abeam", 2, 4, 1, 1),  # the column stops at 5
        ("Sword --battery 12 --range 10 --aspect abeam --blast-markers 3", 2, 5, 0, 1),
        ("Lunar --lance 2 --range 60 --blast-markers 2", 2, 4, 0, 1),  # P7
        ("Lunar --lance 4 --range 20 --blast-markers 1 --braced", 4, 4, 1, 0.5),
        ("hive-ship --lance 5 --range 20", 5, 4, 4, 1),  # R1
        ("hive-ship --battery 20 --range 20 --blast-markers 1", 10, 5, 3, 1),
        ("Emperor --bio-plasma 4 --range 15", 4, 4, 0, 1),  # F-BIO-1
        ("Emperor --bio-plasma 4 --range 15.1", 0, 4, 0, 1),
        ("hive-ship --warp-cannon 8 --range 90", 8, 4, 0, 1),  # F-WRP-1
        ("Scythe --warp-cannon 8 --range 20 --braced", 8, 4, 0, 1 / 6),
        ("Scythe --particle-whip 4 --range 45", 4, 4, 0, 2 / 3),  # F-NEC-5
        ("Lunar --particle-whip 2 --range 20", 2, 6, 0, 1),  # F-NEC-1: only its 6s get through
        ("krakens --battery 6 --range 20", 3, 6, 0, 0.5),  # F-TSH-8
        ("Kraken --lance 2 --range 20 --braced", 2, 4, 0, 0.5),
        ("Sword --battery 1 --range 20 --aspect abeam", 0, 5, 1, 1),
    ],
)
def test_expected_damage_follows_the_rules(odds, line, dice, need, shields, unsaved):
    answer = odds(line)
    assert answer["expected"] == pytest.approx(damage(dice, need, shields, unsaved))
    assert len(answer["distribution"]) == max(0, dice - shields) + 1
    assert sum(answer["distribution"]) == pytest.approx(1)


def test_shields_come_before_the_save(odds):
    """Three lances at one shield: one hit lands 3 times in 8 and two land once, then half stay."""
    answer = odds("Dauntless --lance 3 --range 20 --braced")
    assert answer["distribution"] == pytest.approx([23 / 32, 8 / 32, 1 / 32])
    assert [step["value"] for step in answer["steps"]] == ["3 dice on 4+", "1", "4+"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Lunr --lance 2 --range 5", 'Did you mean "Lunar"'),
        ("Lunar --range 5", "Give a battery's firepower"),
        ("Lunar --lance 2", "Give a range"),
        ("Lunar --lance 2.5 --range 5", "must be a whole number"),
        ("Lunar --lance 1e9 --range 5", "from 0 to 200"),
        ("Lunar --lance 2 --range 5 --aspect behind", "not an aspect"),
        ("Lunar --lance 2 --range 5 --blast-markers=-1", "must be a number"),
    ],
)
def test_an_unclear_volley_is_refused_with_the_cause(odds, line, cause):
    status, message = odds(line)
    assert status == 2
    assert cause in message


def test_a_volley_is_of_one_kind_of_weapon(odds):
    with pytest.raises(SystemExit, match="2"):
        odds("Lunar --lance 2 --battery 6 --range 5")


def test_the_page_charts_the_same_odds(site):
    query = {"weapon": "bio-plasma", "strength": 2, "target": "Lunar", "range": 10}
    page = httpx.get(f"{site.url}/odds/fleet/", params=query).text
    assert "<b>1.00</b>" in page
    assert "0: 25.0%. 1: 50.0%. 2: 25.0%." in page
    assert 'href="/odds/void/"' in page


def test_a_wide_chart_keeps_its_likely_bars_and_thins_its_labels(site):
    page = httpx.get(f"{site.url}/odds/fleet/", params={"weapon": "lance", "strength": 200}).text
    assert "<b>98.00</b>" in page
    assert 30 < page.count("<rect") < 60  # three or four standard deviations either way
    assert page.count('class="count"') <= 9


def test_the_page_works_out_a_warp_cannon(site):
    query = {"weapon": "warp-cannon", "strength": 7, "target": "Hive ship", "range": 80}
    page = httpx.get(f"{site.url}/odds/fleet/", params=query).text
    assert "Warp cannon 7 against Hive ship" in page
    assert "3.5" in page
    assert 'value="particle-whip"' in page
