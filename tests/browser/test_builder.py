"""The force builder, through its real controls."""

import re

from playwright.sync_api import expect

from rules.armies.reading import read_roster
from tests.browser.builder import Builder
from tests.browser.player import PHONE


def test_a_force_is_built_explained_saved_and_played(arrive):
    ada = Builder(arrive("Ada")).begin("New Koralon force")
    ada.page.get_by_label("Force name").fill("Worked <b>eight</b>")
    ada.add("Brood")
    ada.option("Brood", "Leader")
    for _ in range(3):
        ada.press("More models")
    ada.shows(101, "V-LST-6")
    ada.option("Brood", "Infiltrate")
    ada.shows(164, "V-LST-4", "V-LST-6")
    expect(ada.page.get_by_role("button", name="Play with this")).to_be_disabled()
    ada.press("Duplicate")
    ada.option("Brood B", "Infiltrate")
    ada.press("Make force Leader", ada.unit("Brood B"))
    expect(ada.unit("Brood B").locator(".leads")).to_be_visible()
    ada.add("Phazon")
    ada.shows(338, "V-LST-8")
    ada.press("Stand down")
    ada.option("Phazon", "Portal")
    ada.option("Phazon", "Tremor")
    ada.shows(374)
    ada.unit("Phazon").get_by_text("Stats and costs").click()
    expect(ada.unit("Phazon").locator(".bill")).to_contain_text("Koralon force book, p. 35")
    ada.press("Remove", ada.unit("Brood A"))
    ada.shows(210, "V-LST-6", "V-LST-7")
    ada.press("Undo")
    ada.is_saved()
    ada.page.reload()
    ada.shows(374)

    ada.press("Play with this")
    expect(ada.page.get_by_role("radio", name="Worked <b>eight</b>")).to_be_checked()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Create game")
    invite = ada.page.locator("input[readonly]").input_value()

    # The friend builds on a phone, starting from the invitation, and is brought back to it.
    bo = Builder(arrive("Bo", PHONE))
    bo.page.goto(invite)
    bo.press("Build your own", role="link")
    bo.press("New Rim Garrison force", role="link")
    for name in ("Militia", "Regulars", "Officer"):
        bo.add(name)
    bo.press("More Gunner")
    bo.shows(5 * 8 + 4 * 15 + 30 + 44)
    assert bo.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    bo.press("Play with this")
    expect(bo.page.get_by_role("radio", name="Unnamed force (unofficial)")).to_be_checked()
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join game")
    expect(bo.player.bar).to_be_visible()
    scene = bo.player.get(f"/api{bo.page.evaluate('location.pathname')}")["scene"]
    units = {(it["seat"], it["name"], it["cost"]) for it in scene.values() if it["kind"] == "group"}
    assert {(0, "Brood A", 164), (0, "Phazon", 109), (1, "Regulars", 90)} < units


def test_a_force_travels_as_a_link_as_text_and_as_a_file(arrive, tmp_path):
    ada, bo = Builder(arrive("Ada")).begin("Reef Vanguard"), Builder(arrive("Bo"))
    assert "Larvan (3 models, Leader): 161 [force Leader]" in ada.copied("Copy as text")
    link = ada.copied("Copy link")
    with ada.page.expect_download() as download:
        ada.press("Export file")
    assert read_roster(download.value.path().read_bytes()).name == "Reef Vanguard"

    bo.page.goto(link)
    expect(bo.page.get_by_role("heading", name="Larvan Leader")).to_be_visible()
    bo.press("Play with this", role="link")
    expect(bo.page.locator('[name="force"]:checked')).to_have_value(re.compile("^shared-"))

    bo.page.goto("/forces/")
    (tmp_path / "typo.toml").write_text(download.value.path().read_text().replace("Larvan", "Lava"))
    bo.page.get_by_label("Import").set_input_files(tmp_path / "typo.toml")
    expect(bo.page.get_by_role("alert")).to_contain_text('Did you mean "Larvan"?')
    bo.page.get_by_label("Import").set_input_files(download.value.path())
    bo.shows(500)
    bo.is_saved()


def test_a_friendly_force_waives_a_rule_and_a_limit_has_a_limit(arrive):
    ada = Builder(arrive("Ada")).begin("New Koralon force")
    ada.add("Breeder")
    ada.add("Breeder")
    ada.press("Friendly", role="radio")
    ada.shows(140, "V-LST-3")
    ada.press("Waive", ada.summary)
    ada.shows(140)
    ada.press("Restore")
    ada.shows(140, "V-LST-3")
    limit = ada.page.get_by_label("Points limit")
    limit.fill("1000")
    ada.shows(140)
    limit.blur()
    limit.select_text()
    limit.press_sequentially("9000")
    limit.blur()
    expect(ada.page.get_by_role("alert")).to_contain_text("from 1 to 5,000")
    expect(limit).to_have_value("1000")


def test_no_change_is_lost_to_an_outage_a_quick_exit_or_a_second_tab(arrive):
    ada = Builder(arrive("Ada")).begin("Spore Tide")
    ada.shows(493)
    ada.player.context.set_offline(True)
    ada.press("Fewer models")
    expect(ada.page.get_by_role("alert")).to_contain_text("cannot be reached")
    ada.player.context.set_offline(False)
    ada.shows(493 - 16)
    ada.is_saved()

    ada.player.new_tab()
    other = Builder(ada.player)
    other.page.goto(ada.page.url)
    other.page.get_by_label("Force name").fill("Second tab")
    other.press("Forces", role="link")
    expect(other.page.get_by_role("link", name="Second tab")).to_be_visible()

    ada.page.get_by_label("Force name").fill("First tab")
    expect(ada.page.get_by_role("alert")).to_contain_text("separate copy")
    names = [force["roster"]["name"] for force in ada.player.get("/api/rosters/")["results"]]
    assert names == ["First tab", "Second tab"]
