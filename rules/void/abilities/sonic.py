"""Sonic Attack (V-ABL-18)."""

from functools import partial

from rules.kernel.beats import Cue, owned
from rules.kernel.odds import mean
from rules.kernel.prompts import Option, Preview
from rules.kernel.questions import Choice, Question, Reply
from rules.void.assault.melee import Fighter, Melee, expected_wounds, strike_odds
from rules.void.bodies import spot
from rules.void.damage import Blow, Hit
from rules.void.shooting.priority import PURE_STRAIN, is_pure
from rules.void.shooting.templates import (
    Template,
    blows,
    circle,
    draw_template,
    enemy_wounds,
    friends_under,
    offer_evasions,
    touched,
)
from rules.void.state import Play
from rules.void.words import wounds_expected

_HIT = Hit(dam=4)


def sonic_blows(table: Play, melee: Melee, fighter: Fighter) -> list[Blow] | None:
    """The hits of a Sonic Attack, if the model has one and gives up its attacks for it."""
    state, (unit, model, _) = table.state, fighter
    profile = state.profile(model)
    if not profile.abilities.sonic_attack:
        return None
    shape = circle(spot(model), "large")
    template = Template("Sonic Attack", shape, _HIT, unit.seat, model.id, "sonic", ranged=False)
    if table.ask(unit.seat, "sonic", partial(_question, melee, fighter, template)).id != "sonic":
        return None
    cue = Cue("blast", shapes=(shape.outline(),), look="sonic")
    table.tell(
        f"{owned(unit.seat, profile.name)} lets out a Sonic Attack.", "V-ABL-18", unit.seat, cue
    )
    offer_evasions(table, template)
    return blows(state, template, touched(state, template))


def _question(melee: Melee, fighter: Fighter, template: Template) -> Question | Reply:
    state = melee.state
    strikes = melee.strikes(fighter, melee.propose_attacks([fighter])[fighter.model.id])
    by_blade, by_sound = expected_wounds(strikes), mean(enemy_wounds(state, template))
    friends = friends_under(state, template)
    barred = PURE_STRAIN.text if is_pure(state, friends) else ""
    rule = PURE_STRAIN.rule if barred else "V-ABL-18"
    choices = [
        Choice(
            Option("strike", "Strike", wounds_expected(by_blade), rolls=True),
            show=lambda: Preview(odds=[strike_odds(strikes, "Its attacks")]),
        ),
        Choice(
            Option("sonic", "Sonic Attack", wounds_expected(by_sound), barred, rule, rolls=True),
            show=partial(draw_template, state, template),
        ),
    ]
    default = "sonic" if by_sound > by_blade and not friends else "strike"
    hint = "A Sonic Attack replaces its attacks, and hits friends too."
    return Question(
        "Strike, or use the Sonic Attack?", "to strike", choices, [default], hint, "V-ABL-18"
    )
