"""From a guest on a laptop to an account on a phone, and on to the moderators' pages."""

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.support.accounts import PASSWORD


def test_a_guest_moves_to_a_phone_registers_and_keeps_the_game(arrive, site):
    laptop, phone = arrive("Ada").page, arrive("Ada", PHONE).page
    blocked = []
    for page in (laptop, phone):
        page.on("console", lambda it: "Security Policy" in it.text and blocked.append(it.text))

    laptop.goto("/")
    laptop.get_by_label("Your name").fill("Wanderer")
    laptop.get_by_role("button", name="Create game").click()
    *_, game, _, invite, _ = laptop.locator("#invite").input_value().split("/")
    laptop.get_by_role("link", name="Account: Wanderer").click()
    laptop.get_by_role("link", name="Move to another device").click()
    laptop.get_by_role("button", name="Make a link").click()
    expect(laptop.get_by_alt_text("QR code")).to_be_visible()
    rival = site.guest("Brook")
    rival.join({"id": game, "invite": invite})
    rival.post(game, "resign")

    phone.goto(laptop.get_by_label("Scan the code").input_value())
    phone.get_by_role("button", name="Continue").tap()
    expect(phone.get_by_text("Against Brook")).to_be_visible()
    phone.get_by_role("button", name="Menu").tap()
    phone.get_by_role("link", name="Account: Wanderer").tap()
    phone.get_by_role("link", name="Create an account").tap()
    phone.get_by_label("Username").fill("wanderer_1")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Create account").tap()
    expect(phone.get_by_text("Against Brook")).to_be_visible()

    phone.goto("/players/wanderer_1/")
    expect(phone.get_by_text("1 won, 0 drawn, 0 lost")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    phone.get_by_label("Result").select_option("lost")
    phone.get_by_role("button", name="Search").tap()
    expect(phone.get_by_text("No game matches.")).to_be_visible()

    site.sql("UPDATE accounts_player SET is_staff = true WHERE username = 'wanderer_1'")
    laptop.goto("/admin/accounts/player/?q=Brook")
    laptop.get_by_label("Username").fill("Wanderer_1")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Sign in").click()
    laptop.get_by_role("link", name="Brook").first.click()
    laptop.get_by_label("Name:").fill("Renamed")
    laptop.get_by_role("button", name="Save", exact=True).click()
    laptop.wait_for_url("**/player/?q=Brook")
    laptop.goto(f"/admin/matches/game/?q={game}")
    laptop.locator("#action-toggle").check()
    expect(laptop.get_by_text("1 of 1 selected")).to_be_visible()
    laptop.get_by_role("link", name=game).click()
    expect(laptop.get_by_text("wanderer_1 against Renamed")).to_be_visible()
    assert blocked == []
