"""Entering, pairing and publishing."""

import pytest

from games.accounts.models import Player
from tests.games.leagues.club import Club, Member

pytestmark = pytest.mark.django_db


def tables(fixtures):
    return {frozenset(fixture["players"]) for fixture in fixtures}


def test_four_players_meet_again_only_after_three_rounds_and_with_a_warning():
    club, met = Club(4, rounds=5), set()
    for number in range(1, 6):
        preview = club.organiser.get(f"{club.api}preview/")["fixtures"]
        assert tables(club.play_round(number)) == tables(preview)
        assert [bool(it["warnings"]) for it in preview] == [number > 3] * 2
        assert len(club.read(f"rounds/{number}/")["warnings"]) == (2 if number > 3 else 0)
        met |= tables(preview)
        assert len(met) == min(6, 2 * number)


def test_one_who_loses_every_game_has_no_second_bye_until_all_have_had_one():
    club = Club(5, rounds=6, scoring={"bye": 0})
    rounds = [club.play_round(number) for number in range(1, 7)]
    byes = [it["players"][0] for each in rounds for it in each if len(it["players"]) == 1]
    assert sorted(byes[:5]) == sorted(club.members)


def test_late_entry_is_credited_once_and_closes_half_way():
    club = Club(4, rounds=6)
    club.play_round(1)
    club.join("late")
    for number in (None, None, 2):
        club.leave("late")
        if number:
            club.play_round(number)
        club.join("late")
        assert club.points()["late"] == 1
    club.play_round(3)
    refused = club.newcomer().call("post", f"{club.api}entries/", roster="starter")
    assert (refused.status_code, refused.json()["text"]) == (
        409,
        "Entry to this league has closed.",
    )


def test_a_round_is_published_once_in_order_and_only_by_an_organiser():
    club = Club(3)
    path = f"{club.api}rounds/"
    assert club["p1"].call("post", path, number=1).status_code == 403
    assert club.public.call("post", path, number=1).status_code == 401
    assert club["p1"].client.get(f"{club.api}preview/").status_code == 403
    assert club.organiser.call("post", path, number=2).status_code == 409
    assert club.publish(1) == club.publish(1)
    assert "without a result" in club.organiser.call("post", path, number=2).json()["text"]


def test_a_swap_is_safe_to_repeat_and_goes_on_the_record():
    club = Club(4)
    before = club.organiser.get(f"{club.api}preview/")
    (a, b), (c, d) = (it["players"] for it in before["fixtures"])
    for _ in range(2):
        after = club.run("preview/", players=[b, c], version=before["version"])
        assert [it["players"] for it in after["fixtures"]] == [[a, c], [b, d]]
    stale = club.organiser.call("post", f"{club.api}rounds/", number=1, version=before["version"])
    assert stale.status_code == 409
    assert tables(club.publish(1)) == tables(after["fixtures"])
    assert [it["kind"] for it in club.read("record/")["results"]] == ["swap"]


def test_a_swap_lapses_when_someone_else_enters():
    club = Club(4)
    before = club.organiser.get(f"{club.api}preview/")
    names = [it["players"][0] for it in before["fixtures"]]
    club.run("preview/", players=names, version=before["version"])
    club.join()
    assert {name for table in tables(club.publish(1)) for name in table} == set(club.members)


def test_named_players_are_kept_apart_until_that_would_force_a_rematch():
    club = Club(4)
    club.run("apart/", players=["P1", "p2"])
    met = [frozenset(("p1", "p2")) in tables(club.play_round(number)) for number in (1, 2, 3)]
    assert met == [False, False, True]


def test_a_cut_is_seeded_by_the_table_and_settles_the_places():
    club = Club(6, rounds=2, cut=4)
    for number in (1, 2):
        club.play_round(number)
    points = club.points()
    first, second, third, fourth, *rest = points
    assert [it["players"] for it in club.publish(3)] == [[first, fourth], [second, third]]
    club.play_round(3, lambda names: fourth if fourth in names else None)
    assert tables(club.play_round(4, lambda _: fourth)) == {frozenset((fourth, second))}
    assert list(club.points()) == [fourth, second, first, third, *rest]
    assert club.points() == points
    assert [it["reached"] for it in club.table()] == ["Final"] * 2 + ["Semi-finals"] * 2 + [""] * 2


def test_a_knockout_winner_who_withdraws_leaves_a_bye():
    club = Club(4, format="knockout")
    gone, left = (min(it["players"]) for it in club.play_round(1))
    club.leave(gone)
    assert tables(club.publish(2)) == {frozenset([left])}
    assert club.table()[0]["player"] == left


def test_invited_entry_takes_an_invitation_and_a_link_works_once():
    club = Club(0, entry="invited")
    ada, bo, cy = map(club.newcomer, ("Ada", "Bo", "Cy"))
    path, sheet = f"{club.api}entries/", "Name;Username\nAda L;ADA\nBo Diddley;\n"
    assert ada.call("post", path, roster="starter").status_code == 403
    for added in (2, 0):
        answer = club.organiser.client.post(f"{club.api}invitations/import/", sheet, "text/csv")
        assert answer.json()["added"] == added
    own, link = (it["code"] for it in answer.json()["results"])
    assert cy.call("post", path, roster="starter", invitation=own).status_code == 403
    assert "You are invited" in ada.get("/leagues/")
    ada.ok("post", path, roster="starter")
    bo.ok("post", path, roster="starter", invitation=link)
    assert cy.call("post", path, roster="starter", invitation=link).status_code == 403
    assert ada.client.get(f"{club.api}invitations/").status_code == 403


@pytest.mark.parametrize("begun", [False, True])
def test_a_removed_player_stays_out_until_invited(begun):
    club = Club(4)
    if begun:
        club.play_round(1)
    for _ in range(2):
        club.run("removals/", player="p1", reason="No replies.")
    assert [it["about"] for it in club.read("record/")["results"] if it["about"]] == ["p1"]
    assert club["p1"].call("post", f"{club.api}entries/", roster="starter").status_code == 403
    club.run("invitations/", players=["p1"])
    club.join("p1")
    assert club.read()["entrants"] == 4


def test_a_guest_is_led_to_register():
    club, guest = Club(0), Member("guest")
    Player.objects.filter(username="guest").update(is_guest=True)
    assert guest.call("post", f"{club.api}entries/", roster="starter").status_code == 403
    assert guest.client.get(f"{club.page}enter/").url.startswith("/accounts/")


def test_settings_are_fixed_as_players_come_to_rely_on_them():
    club = Club(2)

    def change(**fields):
        return club.organiser.call("patch", club.api, **fields).status_code

    assert (change(points=750), change(rounds=3), change(rounds=3)) == (409, 200, 200)
    club.publish(1)
    assert (change(scoring={"win": 2}), change(days=14)) == (409, 200)
    record = [it["reason"] for it in club.read("record/")["results"]]
    assert record == ["Changed: rounds.", "Changed: days."]


def test_the_next_season_is_made_once_and_invites_those_who_stayed():
    club = Club(3, name="Winter 2027", days=10)
    club.publish(1)
    club.leave("p1")
    club.run("end/", reason="The hall is closed.")
    following = club.run("next-season/")
    assert club.run("next-season/")["id"] == following["id"] == club.read()["next"]
    assert following["settings"] == club.read()["settings"] | {"name": "Winter 2028"}
    invited = club.organiser.get(f"/api/leagues/{following['id']}/invitations/")["results"]
    assert [it["username"] for it in invited] == ["p2", "p3"]


def test_standings_take_the_same_queries_at_any_size(django_assert_num_queries):
    for size in (2, 9):
        club = Club(size)
        club.play_round(1)
        with django_assert_num_queries(4):
            club.table()
