"""Fleets in the builder and the lobby, through the real controls."""

from playwright.sync_api import expect

from tests.browser.builder import Builder
from tests.browser.player import PHONE


def test_a_hive_fleet_is_built_explained_and_printed(arrive):
    ada = Builder(arrive("Ada")).begin("New Hive Fleet force")
    ada.add("Hive ship")
    ada.shows(260, "F-HIV-4")
    ada.press("Thorax launch bays", role="radio")
    for _ in range(4):
        ada.press("More Side bio-plasma")
    ada.shows(330, "F-TSH-6", "F-HIV-4")
    ada.press("Fewer Side bio-plasma")
    ada.add("Escort drone")
    ada.shows(430)
    ada.add("Re-roll")
    ada.press("More models", ada.unit("Re-roll"))
    ada.shows(490, "F-HIV-1")
    ada.press("Undo")
    ada.unit("Escort drone").get_by_label("Squadron").fill("<i>Screen")
    ada.shows(460)
    ada.press("Sheet to print", role="link")
    expect(ada.page.locator(".sheet table")).to_contain_text("squadron <i>Screen")
    expect(ada.page.locator(".in-use")).to_contain_text("F-INS-3 (remastered) Condition: Nearest")


def test_a_commander_is_picked_on_a_phone(arrive):
    bo = Builder(arrive("Bo", PHONE)).begin("New Chaos Incursion force")
    bo.add("Murder")
    bo.shows(170, "F-CHA-1")
    bo.player.press(bo.unit("Murder").get_by_text("Commander · Marks"))
    bo.option("Murder", "Warmaster Ld 8")
    bo.option("Murder", "Warmaster Ld 9")
    bo.option("Murder", "Mark of Nurgle")
    bo.shows(305)
    bo.add("Carnage")
    bo.shows(485, "F-CHA-1")
    assert bo.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_cruiser_clash_is_built_for_and_joined_with_equal_numbers(arrive):
    ada = Builder(arrive("Ada"))
    ada.page.goto("/")
    ada.press("Battlefleet Gothic", role="link")
    ada.player.press(ada.page.get_by_text("Change", exact=True).first)
    ada.press("Cruiser Clash", role="radio")
    expect(ada.page.get_by_role("radio", name="Hive and Brood")).to_be_checked()
    ada.press("Build your own", role="link")
    expect(ada.page.get_by_role("link", name="New Koralon force")).to_have_count(0)
    ada.press("New Gothic Sector force", role="link")
    ada.add("Dominator")
    ada.shows(190, "F-CC-1")
    ada.option("Dominator", "Long-range batteries")
    ada.press("More models")
    ada.press("More models")
    ada.shows(555)
    ada.press("Play with this")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Create game")

    bo = Builder(arrive("Bo", PHONE))
    bo.page.goto(ada.page.locator("input[readonly]").input_value())
    offered = bo.page.locator(".lineup .heading b")
    expect(offered).to_have_text(
        ["Navy Trio", "Chaos Trio", "Corsair Trio", "Shroud Trio", "Hunting Pack"]
    )
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join game")
    expect(bo.player.bar).to_be_visible()


def test_an_evolution_needs_a_friendly_force_and_a_corsair_may_carry_a_prince(arrive):
    ada = Builder(arrive("Ada")).begin("New Vanguard Fleet force")
    ada.add("Kraken")
    ada.shows(240)
    ada.player.press(ada.unit("Kraken").get_by_text("Evolutions"))
    ada.option("Kraken", "Tenacity")
    ada.shows(360, "F-EVO-1")
    ada.begin("New Corsair Eldar force")
    ada.add("Eclipse")
    ada.player.press(ada.unit("Eclipse").get_by_text("Commander"))
    ada.option("Eclipse", "Pirate Prince")
    ada.shows(350)
