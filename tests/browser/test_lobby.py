"""The pages that lead to the table."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE


def open_lobby(player):
    player.page.get_by_label("Your name").fill(player.name)
    player.page.get_by_role("button", name="Create game").click()
    return player.page.locator("#invite").input_value()


def test_the_terms_redraw_the_form_and_the_game_is_played_on_the_table_shown(arrive):
    host, friend = arrive("Ada"), arrive("Brook", PHONE)
    page = host.page
    page.goto("/")
    page.get_by_text("Change").first.click()
    page.get_by_label("750", exact=True).check()
    expect(page.locator(".lineup").first).to_contain_text(re.compile(r"7\d\d points"))
    expect(page.locator("#summary")).to_contain_text("750 points")
    page.locator("[name=table]").last.check()
    terrain = page.locator("#picture polygon").first
    another = page.get_by_role("button", name="Generate another")
    expect(another).to_be_visible()
    first = terrain.get_attribute("points")
    another.click()
    expect(terrain).not_to_have_attribute("points", first)
    shown = terrain.get_attribute("points")

    friend.page.goto(open_lobby(host))
    nonce = friend.page.locator("[name=nonce]").input_value()
    friend.page.get_by_label("Your name").fill(friend.name)
    friend.page.get_by_role("button", name="Join game").tap()

    expect(page.locator("#table .bar")).to_be_visible()
    view = host.get(page.url.replace("/games/", "/api/games/"))
    assert len(nonce) == 32
    assert view["dice"]["nonce"] == nonce
    outlines = [entity.get("outline", []) for entity in view["scene"].values()]
    assert shown in [" ".join(f"{x},{y}" for x, y in outline) for outline in outlines]


def test_the_link_is_copied_and_a_watcher_learns_of_a_cancelled_game(arrive):
    host, watcher = arrive("Ada"), arrive("Cy")
    host.context.grant_permissions(["clipboard-read", "clipboard-write"])
    host.page.goto("/")
    link = open_lobby(host)
    host.page.get_by_role("button", name="Copy").click()
    expect(host.page.get_by_role("button", name="Copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == link

    watcher.page.goto(host.page.url)
    host.page.get_by_role("button", name="Cancel game").click()
    expect(host.page.get_by_role("button", name="Create game")).to_be_visible()
    expect(watcher.page.get_by_text("may have cancelled")).to_be_visible()
