"""The odds shown before an attack, against icepool and against the attack resolved many times."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest
from icepool import d10

from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.void.profiles import Band, Weapon
from tests.rules.void.bench import Game, aim, duel, point
from tests.rules.void.stock import SOLDIER, apart, box, kind, phazon, soldier, unit

TRIALS = 1200
CANNON = Weapon("Cannon", short=Band(6, dice=2, wounds=2), piercing=1)


def lasting(base=SOLDIER, **changes):
    """It outlives the attack, so that no wound is lost as excess."""
    return kind(base, W=10, immune_to_panic=True, **changes)


def passes(need):
    return (d10 >= need).map({True: 1, False: 0})


def fails(need):
    return 1 - passes(need)


def assert_same(odds, die):
    exact = [float(die.probability(count)) for count in range(len(odds.distribution))]
    assert odds.distribution == pytest.approx(exact)
    assert odds.expected == pytest.approx(float(die.mean()))


def test_the_odds_of_a_volley_through_cover_and_armour_are_exact():
    """V-SHT-3, V-LOS-4, V-DAM-2, V-DAM-3"""
    target = soldier(T=5, heavy_armour=3)
    game = duel(unit(soldier(CANNON), n=2), target, 9, terrain=[box("broken", 19, 20, 24, 28)])
    each_die = (passes(6) * fails(8)) @ (2 @ (passes(5) * fails(8)))
    assert_same(game.activate().preview("shoot:b1").odds[0], 4 @ each_die)


def test_the_odds_of_hits_shared_between_unlike_models_are_exact():
    """V-SHT-5: the trooper takes the first hit and the third, and its leader the second."""
    game = duel(unit(SOLDIER, n=3), unit([soldier(role="leader", T=7), SOLDIER]), 9)
    wounds = (3 @ passes(6)).map(lambda n: (n + 1) // 2 @ passes(6) + n // 2 @ passes(9))
    assert_same(game.activate().preview("shoot:b1").odds[0], wounds)


def test_the_odds_of_a_charge_and_of_the_reply_are_exact():
    """V-ASL-4, V-ASL-6: worked value 3, and three blows back on 4+ that wound on 6+."""
    ours, theirs = duel("Reaper", "Arakterex", 8).activate().preview("charge:b1").odds
    assert_same(ours, passes(8) @ (2 @ (passes(6) * fails(9))))
    assert_same(theirs, 3 @ (passes(4) * passes(6)))


def test_the_odds_of_a_shockwave_are_exact():
    """V-PWR-3: only the large circle reaches the second model."""
    game = Game([unit(phazon("shockwave"))], [unit(SOLDIER, 25, n=2, step=2.5)]).activate()
    results = [passes(5)] * 3 + [2 @ passes(5)] * 3 + [2 @ passes(4)] * 3 + [4 @ passes(4)]
    wounds = passes(4) @ d10.map(lambda die: results[die - 1])
    assert_same(game.preview(point("shockwave", 25, 24)).odds[0], wounds)


def mixed_volley():
    firers = unit(["Stinger", "Stinger", soldier(CANNON)], at=[(10, 24), (7.2, 24), (10, 26)])
    squad = unit([lasting("Brood Leader"), lasting("Brood"), lasting("Brood", heavy_armour=4)])
    rubble = box("broken", 20, 24.8, 24, 26.2)
    return duel(firers, squad, 10, terrain=[rubble]).activate(), ["shoot:b1"]


def volley_into_a_combat():
    slave = unit(lasting("Reaper"), 20 + apart(SOLDIER, "Reaper"))
    return Game([unit("Stinger", n=2), slave], [unit(lasting(), 20)]).activate(), ["shoot:b1"]


def charge():
    return duel(unit("Reaper", n=3), lasting("Brood", ST=0), 6).activate(), ["charge:b1"]


def acid():
    game = duel("Arakterex", unit(lasting(heavy_armour=5), n=2, step=1.1), 6).activate()
    return game.do("shoot:b1"), aim(4)


def shockwave():
    foes = [unit(lasting(heavy_armour=3), 25, n=2, step=2.5)]
    return Game([unit(phazon("shockwave"))], foes).activate(), point("shockwave", 25, 24)


def cascade():
    game = Game([unit("Stinger Hydra")], [unit(lasting(), 26, n=2)]).activate()
    return game, point("cascade", 20, 24)


def wounds_done(position, value):
    position = run.answer(position, 0, value).position
    while position.key not in ("pause", "orders"):
        position = run.answer(position, position.waiting.seat, position.prompt.default).position
    return sum(model.hurt for model in position.state.unit("b1").models)


@pytest.mark.parametrize(
    "attack", [mixed_volley, volley_into_a_combat, charge, acid, shockwave, cascade]
)
def test_stated_odds_agree_with_the_frequencies_of_resolved_attacks(attack):
    game, value = attack()
    shown = game.preview(value)
    seen = Counter(
        wounds_done(replace(game.position, dice=committed_dice("odds", str(trial))), shown.value)
        for trial in range(TRIALS)
    )
    stated = shown.odds[0].distribution
    assert 0 < max(seen) < len(stated)
    for count, chance in enumerate(stated):
        spread = sqrt(TRIALS * chance * (1 - chance))
        assert abs(seen[count] - TRIALS * chance) <= 4 * spread + 1, count


def test_the_odds_name_each_roll_with_its_target_number_and_its_rule():
    target = soldier(T=5, heavy_armour=3)
    game = duel(soldier(CANNON), target, 9, terrain=[box("broken", 19, 20, 24, 28)]).activate()
    assert [(step.value, step.rule) for step in game.preview("shoot:b1").odds[0].steps] == [
        ("2 dice, 6+", "V-SHT-3"),
        ("8+", "V-LOS-4"),
        ("5+", "V-DAM-1"),
        ("8+", "V-DAM-3"),
    ]
