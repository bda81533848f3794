"""Whole seasons, with seeded joins, drops and results, against a recount."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.leagues.reckoning import pairing
from games.leagues.reckoning.results import Meeting
from tests.games.leagues.club import Club


def can_avoid_rematches(players, met, may_rest):
    """By trying every pairing."""
    if len(players) % 2:
        return any(can_avoid_rematches(players - {it}, met, ()) for it in may_rest)
    if not players:
        return True
    first = min(players)
    fresh = [it for it in players - {first} if frozenset((first, it)) not in met]
    return any(can_avoid_rematches(players - {first, it}, met, ()) for it in fresh)


def check_swiss(tables, active, met, byes):
    assert sorted(player for table in tables for player in table) == sorted(active)
    may_rest = {it for it in active if byes[it] == min(byes[other] for other in active)}
    resting = [table[0] for table in tables if len(table) == 1]
    assert len(resting) == len(active) % 2
    assert set(resting) <= may_rest
    if any(frozenset(table) in met for table in tables):
        assert not can_avoid_rematches(active, met, may_rest)
    byes.update(resting)
    met.update(frozenset(table) for table in tables if len(table) == 2)


def test_swiss_pairing_is_fair_in_many_seasons():
    for seed in range(300):
        random = Random(seed)
        points = dict.fromkeys(range(random.randint(3, 11)), 0)
        active, met, byes, meetings = set(points), set(), Counter(), []
        for number in range(1, random.randint(4, 10)):
            if random.random() < 0.2:
                active.add(len(points))
                points[len(points)] = number - 1
            if random.random() < 0.2 and len(active) > 2:
                active.remove(random.choice(sorted(active)))
            apart = {frozenset(random.sample(sorted(active), 2))}
            order = {it: points[it] for it in sorted(active, key=lambda it: -points[it])}
            tables = pairing.swiss(order, pairing.Past(meetings), apart)
            check_swiss(tables, active, met, byes)
            meetings += [Meeting(round=number, players=table) for table in tables]
            for table in tables:
                points[random.choice(table)] += 3


def test_swiss_looks_beyond_neighbours_to_avoid_a_rematch():
    met = [Meeting(round=1, players=(0, other)) for other in range(1, 79)]
    assert (79, 0) in pairing.swiss(dict.fromkeys(range(80), 0), pairing.Past(met))


def test_swiss_pairs_equal_points_and_rests_the_last():
    tables = pairing.swiss({1: 6, 2: 6, 3: 3, 4: 3, 5: 0}, pairing.Past([]))
    assert tables == [(1, 2), (3, 4), (5,)]


@pytest.mark.parametrize("legs", [1, 2])
def test_a_round_robin_takes_the_fewest_rounds(legs):
    for size in range(2, 18):
        field, meetings, number = list(range(size)), [], 0
        while pairing.rounds_left(field, past := pairing.Past(meetings), legs):
            tables = pairing.round_robin(field, past, legs, number := number + 1)
            assert sorted(player for table in tables for player in table) == field
            meetings += [Meeting(round=number, players=table) for table in tables]
        assert number == legs * (size if size % 2 else size - 1)
        assert past.met == {frozenset(pair): legs for pair in combinations(field, 2)}


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("format_", ["swiss", "round-robin"])
def test_a_season_with_joins_and_drops_equals_its_recount(format_, seed):
    random, swiss = Random(seed), format_ == "swiss"
    club = Club(random.randint(5, 7), format=format_, rounds=6)
    active, met, byes = set(club.members), set(), Counter()
    points, number = dict.fromkeys(active, 0), 0
    while club.read()["status"] != "finished":
        fixtures = club.publish(number := number + 1)
        tables = [fixture["players"] for fixture in fixtures]
        if swiss:
            check_swiss(tables, active, met, byes)
        else:
            assert sorted(name for table in tables for name in table) == sorted(active)
            games = {frozenset(table) for table in tables if table[1:]}
            assert not met & games
            met |= games
        leaver = random.choice(sorted(active)) if random.random() < 0.25 and number < 4 else None
        if leaver:
            club.leave(leaver)
            active.remove(leaver)
        for fixture, table in zip(fixtures, tables, strict=True):
            if len(table) == 1:
                points[table[0]] += 3 * swiss
            elif leaver in table:
                points[table[table[0] == leaver]] += 3
            else:
                club.rule(fixture, winner := random.choice([*table, None]))
                for name in table:
                    points[name] += {name: 3, None: 1}.get(winner, 0)
        if random.random() < 0.6 and club.read()["takes_entries"]:
            active.add(name := club.join().name)
            points[name] = number * swiss
        assert club.points() == points
        assert list(club.points().values()) == sorted(points.values(), reverse=True)
    assert number == 6 if swiss else {*map(frozenset, combinations(active, 2))} <= met


@pytest.mark.django_db
@pytest.mark.parametrize("size", [2, 5, 8, 11])
def test_a_knockout_leaves_one_player_unbeaten(size):
    club, random = Club(size, format="knockout"), Random(size)
    alive, number = set(club.members), 0
    while len(alive) > 1:
        fixtures = club.play_round(number := number + 1, random.choice)
        assert sorted(name for it in fixtures for name in it["players"]) == sorted(alive)
        alive = {it["through"] for it in club.read(f"rounds/{number}/")["fixtures"]}
    assert 2 ** (number - 1) < size <= 2**number
    assert {club.table()[0]["player"]} == alive
    assert club.read()["status"] == "finished"
