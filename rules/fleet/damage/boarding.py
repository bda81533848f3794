"""Boarding actions (F-BRD, F-TBD-1 to F-TBD-3)."""

from functools import partial
from itertools import product

from rules.fleet.blasts import in_contact
from rules.fleet.condition import hits_left, is_crippled, is_escort, is_locked, turret_rating
from rules.fleet.damage.catastrophes import aftermath, befall
from rules.fleet.damage.criticals import suffer_critical
from rules.fleet.damage.hull import lose_hits
from rules.fleet.damage.tables import tables_of
from rules.fleet.deciding import decide, yes_or_no
from rules.fleet.leadership import leadership, passes, passing_odds
from rules.fleet.space import spot, touching
from rules.fleet.state import Play, Ship, State, by_unit, note
from rules.fleet.traits.holofields import foils
from rules.fleet.words import listed, named
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Refusal, Share, Slot
from rules.kernel.questions import Choice, Question, Reply
from rules.kernel.sharing import Counts, Sharer

# F-BRD-5, by margin: its name, and the rolls on which the loser and the winner suffer a critical.
OUTCOMES = (
    ("Stalemate", 5, 5),
    ("Heavy fighting", 4, 5),
    ("Driven back", 3, 6),
    ("Stormed", 2, 6),
    ("Overwhelmed", 1, 0),
)


def _value(state: State, ships: list[Ship], defending: bool) -> int:
    """F-BRD-2, F-SPO-15."""
    return sum(
        [
            hits_left(state, ship) * state.traits(ship).boarding_multiplier
            + turret_rating(state, ship) * defending
            for ship in ships
        ]
    )


def modifier(state: State, own: list[Ship], enemy: list[Ship], defending: bool) -> int:
    """F-BRD-3."""
    value, against = _value(state, own, defending), _value(state, enemy, not defending)
    exposed = [s for s in enemy if not (defending and state.traits(s).devours)]  # F-TBD-2
    return (
        (min(4, value // against) if value > against else 0)
        + any(in_contact(state, ship) for ship in exposed)
        + 2 * any(is_crippled(state, ship) for ship in enemy)
        + any(ship.order for ship in enemy)
        + any(state.traits(ship).undermanned for ship in enemy)
        + max([state.traits(ship).boarding_bonus for ship in own])
    )


def _dice(state: State, ships: list[Ship]) -> int:
    """F-TBD-1, F-WRP-2."""
    if all(state.traits(ship).no_boarding_die for ship in ships):
        return 0
    return 1 + any(state.traits(ship).devours for ship in ships)


def chance_to_win(state: State, attackers: list[Ship], defender: Ship) -> float:
    lead = modifier(state, attackers, [defender], False)
    lead -= modifier(state, [defender], attackers, True)
    own, other = [
        [max(dice, default=0) for dice in product(range(1, 7), repeat=_dice(state, side))]
        for side in (attackers, [defender])
    ]
    return sum([a + lead > b for a in own for b in other]) / len(own) / len(other)


def offer_boarding(table: Play, ship: Ship, compelled: bool) -> None:
    """F-BRD-1, as a ship ends its move. Instinct may leave it no choice (F-INS-2)."""
    state = table.state
    enemies = [
        enemy
        for enemy in state.side(1 - ship.seat)
        if touching(ship, enemy) and not state.traits(enemy).unboardable
    ]
    unable = state.traits(ship).undermanned or "shot" in ship.done  # F-ELD-8
    if not enemies or unable or not ship.active or ship.boarding or is_locked(state, ship):
        return
    reply = decide(table, ship.seat, "board", partial(_question, state, ship, enemies, compelled))
    if reply.id != "no":
        ship.boarding = reply.id
        text = f"{named(ship)} closes to board {named(state.ship(reply.id))}."
        table.tell(text, "F-BRD-1", ship.seat)


def _question(state: State, ship: Ship, enemies: list[Ship], compelled: bool) -> Question:
    def chance(enemy: Ship) -> float:
        others = [other for other in state.ships if other.boarding == enemy.id]
        return chance_to_win(state, [ship, *others], enemy)

    ranked = sorted([(chance(enemy), enemy) for enemy in enemies], key=lambda pair: -pair[0])
    options = [
        Option(e.id, f"Board {e.name}", f"{p:.0%} to win", entities=(e.id,)) for p, e in ranked
    ]
    options += [Option("no", "Do not board")] * (not compelled)
    return Question(
        f"Board with {ship.name}?",
        "to decide whether to board",
        [Choice(option) for option in options],
        [options[0].id if compelled or ranked[0][0] >= 0.6 else "no"],
        "It fights in the End phase, and neither shoots nor launches this turn.",
        "F-BRD-1",
    )


def fight_next(table: Play) -> bool:
    state = table.state
    waiting = [ship for ship in state.ships if ship.boarding and "fought" not in ship.done]
    if not waiting:
        return False
    defender = state.ship(waiting[0].boarding)
    attackers = [ship for ship in waiting if ship.boarding == defender.id]
    if parted := [ship for ship in attackers if not touching(ship, defender)]:
        parted[0].boarding, parted[0].locked = "", False
        table.tell(f"{named(parted[0])} has lost its grip on {named(defender)}.", "F-BRD-1")
        return True
    units = by_unit(attackers)
    if len(units) > 1:
        reply = table.ask(attackers[0].seat, "jointly", partial(_joint_question, defender, units))
        attackers = [ship for ship in attackers if reply.id in ("jointly", ship.unit)]
    note(attackers, "fought")
    if not is_locked(state, defender) and foils(
        table, defender, "the boarders", spot(attackers[0])
    ):
        for ship in attackers:
            ship.boarding = ""
    elif not _scuttles(table, attackers, defender):
        _fight(table, attackers, defender)
    return True


def _joint_question(defender: Ship, units: list[list[Ship]]) -> Question:
    options = [Option("jointly", "All together", rolls=True)]
    options += [Option(u[0].unit, f"{u[0].unit_name} alone first", rolls=True) for u in units]
    choices = [Choice(option) for option in options]
    return Question(f"Board {defender.name}", "to order the boarders", choices, rule="F-BRD-8")


def _scuttles(table: Play, attackers: list[Ship], ship: Ship) -> bool:
    """F-TBD-3."""
    state = table.state
    devoured = any(state.traits(attacker).devours for attacker in attackers)
    if not devoured or is_escort(state, ship) or state.traits(ship).instinctive:
        return False
    target = leadership(state, ship)

    def question() -> Question:
        option = Option("scuttle", "Blow it up", passing_odds(target), rule="F-TBD-3", rolls=True)
        doomed = hits_left(state, ship) <= 2 and chance_to_win(state, attackers, ship) > 0.8
        title, hint = f"Blow up {ship.name}?", "It is lost, but may take the boarders with it."
        return yes_or_no(title, "to meet the boarders", option, "Fight on", doomed, hint)

    if table.ask(ship.seat, "scuttle", question).id == "no":
        return False
    if not passes(table, [ship], target, "self-destruction", "F-TBD-3"):
        table.tell(f"The crew of {named(ship)} will not blow it up.", "F-TBD-3", ship.seat)
        return False
    (die,) = table.roll("scuttle", 1, 6, 4, "the warp drive on 4+", "F-TBD-3")
    lose_hits(table, ship, hits_left(state, ship), f"{named(ship)} fires its charges", "F-TBD-3")
    befall(table, ship, tables_of(state, ship).catastrophes[-1 if die >= 4 else -2])
    return True


def _score(table: Play, own: list[Ship], enemy: list[Ship], defending: bool) -> int:
    bonus, dice = modifier(table.state, own, enemy, defending), _dice(table.state, own)
    text = ("defenders" if defending else "boarders") + ", the higher" * (dice > 1) + f", +{bonus}"
    rolled = table.roll("boarding", dice, 6, text=text, rule="F-BRD-3", favours=own[0].seat)
    return max(rolled, default=0) + bonus


def _fight(table: Play, attackers: list[Ship], defender: Ship) -> None:
    state, seat = table.state, attackers[0].seat
    attack = _score(table, attackers, [defender], False)
    defence = _score(table, [defender], attackers, True)
    cue = Cue(
        "strike", lines=tuple([(spot(s), spot(defender)) for s in attackers]), look="boarding"
    )
    verb = "boards" if len(attackers) == 1 else "board"
    text = (
        f"{listed([named(s) for s in attackers])} {verb} {named(defender)}: {attack} to {defence}."
    )
    for ship in attackers:
        ship.locked = ship.locked or attack == defence
        ship.boarding = defender.id if ship.locked else ""
    if attack == defence:
        table.tell(f"{text} They are locked together.", "F-BRD-7", seat, cue)
        return
    margin = abs(attack - defence)
    name, loser_need, winner_need = OUTCOMES[min(margin, len(OUTCOMES)) - 1]
    table.tell(f"{text} {name}.", "F-BRD-5", seat, cue)
    winners, losers = (attackers, [defender]) if attack > defence else ([defender], attackers)
    for ship, points in _share_out(table, losers, margin):
        lose_hits(table, ship, points, f"{named(ship)} takes {points} damage", "F-BRD-4")
        if ship.wrecked:  # F-BRD-6
            state.sequels = tuple([sequel for sequel in state.sequels if sequel.ship != ship.id])
            befall(table, ship, tables_of(state, ship).catastrophes[0])
    for ships, enemies, need in ((losers, winners, loser_need), (winners, losers, winner_need)):
        bonus = max([state.traits(enemy).boarding_critical_bonus for enemy in enemies])
        for ship in ships:
            if need and ship.active:
                _risk_critical(table, ship, need - bonus)
    aftermath(table)


def _risk_critical(table: Play, ship: Ship, need: int) -> None:
    text = f"critical on {need}+"
    dice = table.roll(
        "boarding critical", need > 1, 6, need, text, "F-BRD-5", favours=1 - ship.seat
    )
    if all(die >= need for die in dice):
        suffer_critical(table, ship)
    else:
        table.tell(f"{named(ship)} escapes a critical hit.", "F-BRD-5", ship.seat)


def _share_out(table: Play, losers: list[Ship], margin: int) -> list[tuple[Ship, int]]:
    """F-BRD-8."""
    left = {ship.id: hits_left(table.state, ship) for ship in losers}
    if len(losers) == 1 or margin >= sum(left.values()):
        return [(ship, min(margin, left[ship.id])) for ship in losers]

    def verify(counts: Counts) -> None:
        if any(points > left[ship_id] for ship_id, points in counts["damage"].items()):
            raise Refusal("F-BRD-8", "A ship cannot take more damage than it has hits left.")

    def question() -> Question | Reply:
        proposal = dict.fromkeys(left, 0)
        for _ in range(margin):
            proposal[max(left, key=lambda ship_id: left[ship_id] - proposal[ship_id])] += 1
        share = Share("damage", "Damage", margin, tuple([Slot(s.id, s.name) for s in losers]))
        tool = Sharer((share,), {"damage": proposal}, "F-BRD-8", verify=verify)
        choice = Choice(Option("share", "Take the damage", rolls=True, input=tool.input()), tool)
        return Question("Share out the damage", "to share out damage", [choice], rule="F-BRD-8")

    counts = (table.ask(losers[0].seat, "boarding damage", question).draft.counts or {})["damage"]
    return [(ship, counts[ship.id]) for ship in losers if counts.get(ship.id)]
