"""Tie-breaks, brackets and ratings, on cases worked by hand."""

from games.leagues.reckoning import bracket, ratings, standings
from games.leagues.reckoning.results import Meeting, Outcome
from games.leagues.reckoning.standings import Scoring

USUAL = ("head-to-head", "opponents", "margin", "wins")


def beat(winner, loser, score=None, how="played"):
    return Meeting(round=1, players=(winner, loser), outcome=Outcome(how, 0, score))


def ranked(players, meetings, tie_breaks=USUAL, scoring=None):
    lines = standings.table(dict.fromkeys(players, 0), meetings, scoring or Scoring(), tie_breaks)
    return [(line.player, line.points, line.split_by) for line in lines]


def test_head_to_head_splits_players_who_have_met():
    games = [beat(2, 1), beat(1, 3)]
    assert ranked([1, 2, 3], games) == [(2, 3, "head-to-head"), (1, 3, None), (3, 0, None)]


def test_head_to_head_is_passed_over_unless_all_have_met():
    # 1, 2 and 3 are level, and 1 never met 3. Opponents average 1.5, 3 and 0.
    games = [beat(2, 1), beat(1, 4), beat(3, 5)]
    assert ranked([1, 2, 3, 4, 5], games)[:3] == [
        (2, 3, "opponents"),
        (1, 3, "opponents"),
        (3, 3, None),
    ]


def test_a_circle_of_wins_falls_to_score_difference_and_then_lots():
    games = [beat(1, 2, (10, 0)), beat(2, 3, (10, 0)), beat(3, 1, (40, 0))]
    assert ranked([1, 2, 3], games) == [(3, 3, "margin"), (2, 3, "margin"), (1, 3, None)]
    assert ranked([2, 3, 1], games, ()) == [(2, 3, "lot"), (3, 3, "lot"), (1, 3, None)]


def test_a_cut_does_not_reorder_those_who_missed_it():
    # 2 beat 1, but that settles nothing in a circle, even once 3 has gone through.
    games = [beat(2, 1, (5, 0)), beat(1, 3, (20, 0)), beat(3, 2, (90, 0))]
    for reached in ({}, {3: 10}):
        lines = standings.table(dict.fromkeys((1, 2, 3), 0), games, Scoring(), USUAL, reached)
        assert [line.player for line in lines] == [3, 1, 2]


def test_a_forfeit_scores_nothing_even_where_a_loss_scores():
    games = [beat(1, 2), beat(3, 4, how="forfeit")]
    points = {player: got for player, got, _ in ranked([1, 2, 3, 4], games, (), Scoring(loss=1))}
    assert points == {1: 3, 2: 1, 3: 3, 4: 0}


def test_the_best_seeds_take_the_byes_and_are_kept_apart():
    assert bracket.opening([1, 2, 3, 4, 5, 6]) == [(1,), (4, 5), (2,), (3, 6)]


def test_a_drawn_knockout_game_goes_by_the_stated_rule():
    drawn = Meeting(round=1, players=(7, 8), outcome=Outcome("played", None, (90, 120)))
    assert bracket.advancing(drawn, {7: 1, 8: 2}, "score") == 8
    assert bracket.advancing(drawn, {7: 1, 8: 2}, "seed") == 7


def test_a_win_moves_ratings_equally_and_a_draw_between_equals_does_not():
    rated = ratings.rate(((1, 2, 1), (3, 4, None)))
    assert rated[2].rating - 1500 == 1500 - rated[1].rating > 0
    assert rated[3].rating == rated[4].rating == 1500
