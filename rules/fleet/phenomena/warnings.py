"""What a course's preview says of the phenomena that it crosses."""

from rules.fleet.condition import shield_rating, shields_up, unsaved
from rules.fleet.gunnery.forecast import past_shields
from rules.fleet.leadership import passing_odds
from rules.fleet.movement.course import Course
from rules.fleet.phenomena.charts import marked, name_of
from rules.fleet.phenomena.perils import chance_to_fail, entered, navigation_dice, navigation_target
from rules.fleet.phenomena.sky import Feature
from rules.fleet.state import Ship, State
from rules.geometry.shapes import Point
from rules.kernel import odds
from rules.kernel.prompts import Odds, Overlay, Preview, Tone
from rules.kernel.scene import Line

_D6 = (0, *[1 / 6] * 6)


def _forecast(state: State, ship: Ship, feature: Feature, fails: float) -> Odds:
    dice, title = navigation_dice(ship, feature), f"{name_of(feature)}: {ship.name}"
    test = passing_odds(navigation_target(state, ship), dice)
    if feature.kind == "rift":
        steps = (Line("Ld test on 3D6", test, "F-CEL-8"),)
        detail = "If it passes, it jumps up to 2D6 × 10 cm"
        return Odds(title, detail, "ships lost", fails, (1 - fails, fails), steps)
    shields, share = shields_up(state, ship), unsaved(state, ship)
    landing = odds.maybe(fails, past_shields(_D6, shields))
    damage = odds.mix([(p, odds.binomial(count, share)) for count, p in enumerate(landing)])
    lines = (
        Line(f"Ld test on {dice}D6", test, "F-CEL-6"),
        Line("Shields up", str(shields), "F-SHD-1"),
    )
    return Odds(title, "If it fails, D6 hits", "damage", odds.mean(damage), damage, lines)


def warn(preview: Preview, state: State, courses: dict[str, Course]) -> None:
    """Each phenomenon is marked once, for the first ship that enters it."""
    sky, crossed = state.setup.sky, dict[Feature, tuple[Ship, Point]]()
    for key, course in courses.items() if sky.features else ():
        ship = state.ship(key)
        clouds = () if state.traits(ship).inert else sky.clouds
        for feature, stem in entered([*sky.hazards, *clouds], ship.radius, course).items():
            crossed.setdefault(feature, (ship, feature.nearest_point(stem)))
    for feature, (ship, spot) in crossed.items():
        fails = chance_to_fail(state, ship, feature)
        tone: Tone = "warn" if feature.kind == "cloud" else "bad"
        if feature.kind == "cloud":
            risk = f"{fails:.0%} to be slowed" if state.traits(ship).skims else "5 cm slower"
            if not shield_rating(state, ship):  # F-BM-7
                struck = (fails if state.traits(ship).skims else 1) * unsaved(state, ship) / 6
                risk += f", {struck:.0%} to be damaged"
        else:
            risk = f"{fails:.0%} to be {'lost' if feature.kind == 'rift' else 'struck'}"
            preview.odds.append(_forecast(state, ship, feature, fails))
        preview.overlays += [
            *marked(feature, tone),
            Overlay("ring", (spot,), 600, tone, f"{name_of(feature)}: {risk}"),
        ]
