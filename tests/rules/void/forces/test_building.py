import pytest

from rules.kernel.prompts import Refusal
from rules.void.forces import check, muster, review
from tests.rules.void.forces.rosters import BROOD, REAPERS, broken, force, friendly, row


def leader_of(roster):
    return [unit.name for unit in muster(roster) if unit.leads]


def test_worked_value_8_two_broods_and_a_phazon():
    roster = force(
        row("Brood", 6, "Leader"),
        row("Brood", 6, "Leader", "Infiltrate"),
        row("Phazon", 1, "Portal", "Tremor"),
        points=500,
    )
    assert [costed.cost for costed in review(roster).rows] == [101, 164, 109]
    assert (check(roster).legal, check(roster).points) == (True, 374)
    assert leader_of(roster) == ["Phazon"]


def test_worked_value_9_hybrids_alone_are_for_friendly_games():
    rows = (row("Reapers", 8), row("Reapers", 8), row("Stingers", 6))
    assert check(force(*rows)).points == 382
    assert broken(force(*rows)) == ["V-LST-8"]
    assert check(friendly(*rows)).legal
    assert leader_of(friendly(*rows)) == []


def test_v_lst_1_a_force_may_cost_the_limit_and_no_more():
    assert broken(force(BROOD, BROOD, points=84)) == []
    (problem,) = check(force(BROOD, BROOD, points=83)).problems
    assert problem.rule == "V-LST-1"
    assert problem.text == "The force costs 84 points, 1 over the limit of 83."


@pytest.mark.parametrize(
    ("kind", "least", "most"),
    [
        ("Reapers", 4, 12),
        ("Harpikons", 3, 9),
        ("Brood", 3, 6),
        ("Stingers", 4, 10),
        ("Larvan", 2, 5),
    ],
)
def test_v_lst_2_squads_keep_to_their_sizes(kind, least, most):
    sizes = (least - 1, least, most, most + 1)
    assert [broken(friendly(row(kind, n))) for n in sizes] == [["V-LST-2"], [], [], ["V-LST-2"]]


def test_v_lst_2_a_leader_comes_on_top_of_the_minimum():
    assert broken(friendly(row("Brood", 2, "Leader"))) == ["V-LST-2"]
    assert broken(friendly(row("Larvan", 1, "Leader"))) == ["V-LST-2"]
    assert broken(friendly(row("Brood", 6, "Leader"))) == []


def test_v_lst_2_larvan_are_five_at_most_with_their_leader():
    assert broken(friendly(row("Larvan", 4, "Leader"))) == []
    assert broken(friendly(row("Larvan", 5, "Leader"))) == ["V-LST-2"]


def test_v_lst_2_one_leader_a_squad_and_one_model_an_individual():
    assert broken(friendly(row("Brood", 3, "Leader", "Leader"))) == ["V-LST-2"]
    assert broken(friendly(row("Phazon", 2))) == ["V-LST-2"]
    assert broken(friendly(row("Reapers", 4, "Leader"))) == ["V-LST-2"]


def test_v_lst_2_support_models_share_one_allowance():
    def regulars(*options):
        return broken(friendly(row("Regulars", 4, *options), list="garrison"))

    assert regulars("Sergeant", "Gunner", "Gunner") == []
    assert regulars("Gunner", "Gunner", "Burner") == ["V-LST-2"]


def test_a_force_needs_a_unit_even_with_waivers():
    assert broken(friendly(waive=("V-LST-2",))) == ["V-LST-2"]


@pytest.mark.parametrize(("points", "allowed"), [(499, 0), (500, 1), (999, 1), (1000, 2)])
def test_v_lst_3_one_breeder_for_each_full_500_points_of_the_limit(points, allowed):
    breeders = [row("Breeder")] * allowed
    assert broken(friendly(BROOD, *breeders, points=points)) == []
    assert broken(friendly(BROOD, *breeders, row("Breeder"), points=points)) == ["V-LST-3"]


@pytest.mark.parametrize(
    ("hidden", "others", "legal"), [(1, 0, False), (1, 1, True), (2, 1, False), (2, 2, True)]
)
def test_v_lst_4_one_brood_unit_in_two_may_infiltrate(hidden, others, legal):
    rows = [row("Brood", 3, "Infiltrate")] * hidden + [BROOD] * others
    assert broken(friendly(*rows, REAPERS)) == ([] if legal else ["V-LST-4"])


def test_v_lst_4_every_model_pays_for_infiltrate_and_gains_it():
    hidden, seen = muster(force(row("Brood", 3, "Infiltrate", "Leader"), BROOD))
    assert [model.cost for model in hidden.models] == [26, 23, 23, 23]
    assert all(model.abilities.infiltrate for model in hidden.models)
    assert hidden.models[0].abilities.multiple_attacks == 2
    assert not any(model.abilities.infiltrate for model in seen.models)


def test_v_lst_4_only_brood_infiltrate():
    (problem,) = check(friendly(row("Reapers", 4, "Infiltrate"))).problems
    assert problem.rule == "V-LST-4"
    assert problem.text == "Reapers: Infiltrate is an option only for Brood."


@pytest.mark.parametrize(
    ("name", "cost", "power"),
    [
        ("Gravitic Shockwave", 26, "shockwave"),
        ("Portal", 20, "portal"),
        ("Power Shell", 10, "shell"),
        ("Teleport", 15, "teleport"),
        ("Tremor", 16, "tremor"),
    ],
)
def test_v_lst_5_a_phazon_buys_each_power_once(name, cost, power):
    (phazon,) = muster(friendly(row("Phazon", 1, name)))[0].models
    assert (phazon.cost, phazon.abilities.powers) == (73 + cost, ("obliterate", power))
    assert broken(friendly(row("Phazon", 1, name, name))) == ["V-LST-5"]


@pytest.mark.parametrize("options", [(), ("Obliterate",)])
def test_v_lst_5_obliterate_is_free_whether_named_or_not(options):
    roster = friendly(row("Phazon", 1, *options))
    assert (check(roster).legal, check(roster).points) == (True, 73)
    assert muster(roster)[0].models[0].abilities.powers == ("obliterate",)


def test_v_lst_6_a_tournament_force_has_two_basic_units():
    assert broken(force(BROOD)) == ["V-LST-6"]
    assert broken(force(BROOD, row("Harpikons", 3))) == []


@pytest.mark.parametrize(
    ("extra", "allowed"),
    [
        (row("Stingers", 4), {2: 2, 3: 3, 4: 4}),
        (row("Reaper Hydra"), {2: 1, 3: 1, 4: 2, 5: 2, 6: 3}),
        (row("Phazon"), {2: 1, 3: 1, 4: 2, 5: 2, 6: 3}),
    ],
)
def test_v_lst_7_other_slots_are_paid_for_with_basic_units(extra, allowed):
    for basic, most in allowed.items():
        assert broken(force(*[BROOD] * basic, *[extra] * most)) == []
        assert broken(force(*[BROOD] * basic, *[extra] * (most + 1))) == ["V-LST-7"]


def test_v_lst_7_heavy_and_elite_do_not_compete():
    assert broken(force(BROOD, BROOD, row("Arakterex"), row("Broodmaster"))) == []


def test_v_lst_8_the_highest_rank_leads():
    ranks = [BROOD, row("Larvan", 2), row("Phazon"), row("Broodmaster")]
    for count in range(1, 5):
        roster = force(*[REAPERS] * 4, *ranks[:count])
        assert leader_of(roster) == [ranks[count - 1].type]


def test_v_lst_8_a_tie_goes_to_the_players_choice_then_to_a_squad_with_a_leader():
    led = row("Brood", 3, "Leader")
    assert leader_of(force(BROOD, BROOD)) == ["Brood A"]
    assert leader_of(force(BROOD, led)) == ["Brood B"]
    assert leader_of(force(led, row("Brood", 3, leads=True))) == ["Brood B"]


def test_v_lst_8_the_player_cannot_pass_over_rank_or_name_two():
    named = row("Brood", 3, leads=True)
    assert broken(force(BROOD, named, row("Phazon"))) == ["V-LST-8"]
    assert broken(force(named, named)) == ["V-LST-8"]
    assert broken(friendly(BROOD, row("Reapers", 4, leads=True))) == ["V-LST-8"]


def test_v_lst_8_a_garrison_squad_leads_only_through_its_leader():
    militia = row("Militia", 5)
    (problem,) = check(force(militia, militia, list="garrison")).problems
    assert "Officer" in problem.text
    assert "Brood" not in problem.text
    assert leader_of(force(militia, row("Militia", 5, "Captain"), list="garrison")) == ["Militia B"]


def test_v_lst_9_a_friendly_game_skips_slots_and_rank_but_keeps_a_leader():
    rows = (row("Broodmaster"), row("Phazon"), row("Arakterex"))
    assert set(broken(force(*rows))) == {"V-LST-6", "V-LST-7"}
    assert broken(friendly(*rows)) == []
    assert leader_of(friendly(*rows)) == ["Broodmaster"]
    assert leader_of(friendly(rows[0], row("Phazon", leads=True))) == ["Phazon"]


def test_v_lst_9_friends_may_waive_a_rule_and_only_that_rule():
    rows = (row("Breeder"), row("Breeder"), row("Reapers", 2))
    judged = review(friendly(*rows, points=500, waive=("v-lst-3",)))
    assert [breach.rule for breach in judged.breaches] == ["V-LST-2"]
    assert [breach.rule for breach in judged.waived] == ["V-LST-3"]
    assert broken(force(BROOD, BROOD, points=80, waive=("V-LST-1",))) == ["V-LST-1", "V-LST-9"]


def test_v_lst_9_no_waiver_makes_an_unplayable_force():
    waive = ("V-LST-1", "V-LST-2")
    assert broken(friendly(row("Reapers", 24), waive=waive)) == []
    assert broken(friendly(row("Reapers", 25), waive=waive)) == ["V-LST-2"]
    assert broken(friendly(row("Phazon", 2), waive=waive)) == ["V-LST-2"]
    assert broken(friendly(*[row("Arakterex")] * 44, waive=waive)) == ["V-LST-1"]


def test_v_scn_4_the_attacker_of_the_tower_has_a_quarter_more_points():
    rows = (BROOD, row("Reapers", 12), row("Harpikons", 9), row("Stingers", 5))  # 609 points
    assert broken(force(*rows, points=500, scenario="tower-attacker")) == []
    assert broken(force(*rows, points=487, scenario="tower-attacker")) == ["V-LST-1"]
    for scenario in ("", "annihilation", "Seize Ground", "tower", "The Tower"):
        assert broken(force(*rows, points=500, scenario=scenario)) == ["V-LST-1"]


def test_repeated_units_are_lettered_and_leaders_stand_first():
    units = muster(force(REAPERS, row("Larvan", 2, "Leader"), REAPERS))
    assert [unit.name for unit in units] == ["Reapers A", "Larvan", "Reapers B"]
    assert [model.name for model in units[1].models] == ["Larvan Leader", "Larvan", "Larvan"]


def test_names_ignore_case_spaces_hyphens_and_plurals():
    typed = force(
        row("reaper", 4),
        row("BROODS", 3, "brood leader"),
        row("brood-master"),
        row("StingerHydras"),
        row("phazon", 1, "shockwave", "power-shell"),
        list="Koralon",
    )
    assert review(typed).roster == force(
        REAPERS,
        row("Brood", 3, "Leader"),
        row("Broodmaster"),
        row("Stinger Hydra"),
        row("Phazon", 1, "Gravitic Shockwave", "Power Shell"),
    )


@pytest.mark.parametrize(
    ("roster", "said"),
    [
        (force(BROOD, row("Repers", 4)), 'Unit 2, type: "Repers" .* Did you mean "Reapers"'),
        (force(row("Hydra")), '"Stinger Hydra" or "Reaper Hydra"'),
        (force(row("Phazon", 1, "Portl")), r'Unit 1 \(Phazon\), options: .* "Portal"'),
        (force(row("Skull Swarms", 3)), "a Breeder spawns it"),
        (force(row("Brood Leader")), 'Add "Leader" to the options of Brood'),
        (force(row("Militia", 5)), "not a unit in the Koralon list"),
        (force(BROOD, list="coralon"), 'list: .* "koralon"'),
        (force(BROOD, scenario="sieze ground"), 'scenario: .* "seize-ground"'),
        (friendly(BROOD, waive=("V-MOV-1",)), "waive: "),
    ],
)
def test_an_unknown_name_is_refused_with_its_place_and_the_nearest_known(roster, said):
    with pytest.raises(Refusal, match=said):
        check(roster)
