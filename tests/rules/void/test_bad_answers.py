"""Any well-formed answer to any prompt is played or refused, and never breaks anything."""

from itertools import product

import msgspec
import pytest

from rules.kernel.prompts import POINT, Draft
from rules.void.state import Portal
from tests.rules.void.bench import Game, aim, duel
from tests.rules.void.stock import FLAMER, LAUNCHER, SOLDIER, exact, phazon, ring, soldier, unit

FAR = (1_000_000, -1_000_000)


def adept():
    ours = [
        unit(phazon("shockwave", "portal", "shell", "teleport", "tremor")),
        unit("Brood", 7, n=2),
    ]
    return Game(ours, [unit(SOLDIER, 17, n=2)]).activate()


def gunners():
    return duel(unit("Harpikon", n=2), SOLDIER, 6, foes=[unit(SOLDIER, 15, 15)]).activate()


def deploying():
    scouts = unit([soldier(infiltrate=True)] * 2, at=[])
    return Game([scouts], [unit(SOLDIER, 20, 10)], stage="deployment", turn=0).next()


def sharing_attacks():
    theirs = unit([soldier(AS=2), SOLDIER], at=ring(2, SOLDIER, SOLDIER))
    return Game([unit(SOLDIER)], [theirs]).activate().do("fight")


def evading():
    game = duel(soldier(FLAMER), unit(SOLDIER, hold=True), 4).activate()
    return game.do("shoot:b1").do(aim(0))


def entering():
    ours = [unit(SOLDIER, 7, n=2), unit(phazon("portal"), activated=True)]
    return Game(ours, [unit(SOLDIER, 60)], portals=(Portal("a2.1", 0, *exact(30, 24)),)).activate()


PROMPTS = {
    "powers": adept,
    "guns": gunners,
    "deploy": deploying,
    "attacks": sharing_attacks,
    "evade": evading,
    "jump": lambda: gunners().do("jump", jump=[9]),
    "cascade": lambda: duel("Stinger Hydra", SOLDIER, 9).activate(),
    "jets": lambda: duel("Arakterex", SOLDIER, 3).activate().do("shoot:b1"),
    "blast": lambda: duel(soldier(LAUNCHER), SOLDIER, 9).activate().do("shoot:b1"),
    "engaged": lambda: duel(unit(SOLDIER, n=2), SOLDIER, 0).activate(),
    "portal": entering,
}


def odd_details(game):
    """Every field, with the wrong pieces, and with points on bases, on corners and far away."""
    models = [model for squad in game.state.units for model in squad.models]
    pieces = sorted({"a1.1", "a2.1", "b1.1", POINT, ""})
    points = [(0, 0), exact(72, 48), FAR, *[(m.x, m.y) for m in (models[0], models[-1])]]
    yield from ({name: {}} for name in ("paths", "spots", "facings", "counts"))
    yield from ({"angle": angle} for angle in (0, 180))
    for spot in points:
        yield from ({"to": spot}, {"face": spot}, {"line": (spot, spot)}, {"line": (spot, (0, 0))})
        yield {"spots": {"a1.1": spot, "a1.2": spot}, "face": spot}
    for piece, spot in product(pieces, points):
        yield from ({"paths": {piece: (spot, spot)}}, {"spots": {piece: spot}})
        yield {"nudge": (piece, spot)}
        yield {"nudge": (piece, spot), "paths": {"b1.1": (spot,)}, "spots": {"b1.1": spot}}
    for piece in pieces:
        yield from ({"facings": {piece: 90}}, {"counts": {piece: {"b1": 0, "b1.1": 1000}}})


@pytest.mark.parametrize("prompt", PROMPTS)
def test_an_odd_draft_is_played_or_refused_as_its_preview_says_and_changes_nothing(prompt):
    game = PROMPTS[prompt]()
    before = msgspec.json.encode((game.position.save, game.state, game.prompt))
    options = [key for key, option in game.options.items() if option.input]
    verdicts = {game.verdict(Draft(key, **d)) for key in options for d in odd_details(game)}
    assert len(verdicts) > 1
    assert msgspec.json.encode((game.position.save, game.state, game.prompt)) == before


def test_the_ruler_measures_between_any_two_things():
    game = duel(SOLDIER, SOLDIER, 5)
    assert game.ruler((1, 1), (4, 5)) == "5″"
    assert game.ruler("a1.1", (10, 24)) == game.ruler((10, 24), "a1.1") == "0″ · Short"
    assert game.ruler("a1.1", "nobody") == ""
