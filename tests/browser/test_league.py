"""An organiser's six weeks with eleven players, and one fixture really played."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.furnishing import signed_in
from tests.browser.player import PHONE
from tests.support.accounts import account
from tests.support.clients import play_out
from tests.support.services import eventually

NAMES = ["Anouk", "Bram", "Cato", "Dara", "Emeka", "Faye", "Gus", "Hana", "Ivo", "Juno", "Kit"]


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def rule(page, ruling, reason, winner=None):
    page.get_by_label(ruling).check()
    if winner:
        page.locator("#rule").get_by_label(winner, exact=True).check()
    page.get_by_label("Reason").fill(reason)
    press(page, "Record ruling")
    expect(page.locator(".minutes")).to_contain_text(reason)


def test_an_organisers_six_weeks(arrive, site, tmp_path):
    members = {name: account(site, name) for name in (*NAMES, "Lark", "Odile")}
    desk = signed_in(arrive("Odile"), site)
    anouk, bram = signed_in(arrive("Anouk", PHONE), site), signed_in(arrive("Bram"), site)

    desk.goto("/leagues/")
    press(desk, "Start a league", "link")
    controls = desk.locator("main :is(input:not([type=hidden]), select, button)")
    assert len(set(controls.evaluate_all("all => all.map(it => it.name)"))) <= 10
    desk.get_by_label("League name").fill("Thursday League")
    desk.get_by_label("Rounds").fill("6")
    press(desk, "Create league")
    for heading in ("Scoring", "Byes", "Entry", "Forfeits", "Tie-breaks"):
        expect(desk.locator(".clauses dt", has_text=heading)).to_be_visible()
    home = desk.locator("#share").input_value()
    api = f"/api/leagues/{home.split('/')[-2]}/"

    sheet = tmp_path / "entrants.csv"
    sheet.write_text("Thursday players;\n\nNAME;Username\n" + "\n".join(f"{n};{n}" for n in NAMES))
    press(desk, "Desk", "link")
    desk.get_by_label("from a CSV file").set_input_files(sheet)
    expect(desk.locator(".invited li")).to_have_count(11)

    anouk.goto(home)
    press(anouk, "Enter this league", "link")
    press(anouk, "Enter")
    expect(anouk.get_by_text("You have entered")).to_be_visible()
    for name in NAMES[1:]:
        members[name].ok("POST", f"{api}entries/", roster="starter")

    def publish(number):
        desk.goto(f"{home}desk/")
        press(desk, "Publish")
        expect(desk).to_have_url(f"{home}rounds/{number}/")
        fixtures = site.caller().ok("GET", f"{api}rounds/{number}/")["fixtures"]
        return [it for it in fixtures if it["status"] != "bye"]

    def report(fixtures):
        for it in fixtures:
            for name in it["players"]:
                path = f"/api/fixtures/{it['id']}/report/"
                members[name].ok("POST", path, winner=min(it["players"]))

    def points():
        table = site.caller().ok("GET", f"{api}standings/")["results"]
        return {row["player"]: row["points"] for row in table}

    # Week 1: a swap or two bring Anouk and Bram together, and they play.
    desk.goto(f"{home}desk/")
    first_table = desk.locator(".pairings li").first.locator("b")
    for wanted in ("Anouk", "Bram"):
        if wanted not in (seated := first_table.all_inner_texts()):
            for name in (wanted, next(it for it in seated if it not in {"Anouk", "Bram"})):
                desk.locator(f"[name=swap][value={name}]").check()
            press(desk, "Swap")
            expect(first_table.filter(has_text=wanted)).to_be_visible()
    played, *others = publish(1)
    report(others)
    for page in (anouk, bram):
        page.goto("/leagues/")
        page.get_by_text("You v ").click()
    anouk.locator("[type=datetime-local]").fill(
        f"{datetime.now(UTC) + timedelta(days=1):%Y-%m-%dT19:30}"
    )
    press(anouk, "Offer")
    expect(anouk.get_by_text("You offered")).to_be_visible()
    bram.reload()
    press(bram, "Accept")
    expect(bram.get_by_text("Agreed for")).to_be_visible()
    commitment = anouk.locator(".commitment code").inner_text()
    nonce = anouk.locator("[name=nonce]").input_value()
    press(anouk, "Play")
    expect(anouk.get_by_text("You are ready")).to_be_visible()
    press(bram, "Play")
    for page in (anouk, bram):
        expect(page.locator("#table .bar")).to_be_visible()
    game = bram.url.split("/")[-2]
    for page in (anouk, bram):
        page.goto("/leagues/")
    end = play_out([members[name] for name in played["players"]], game)
    dice = site.caller().view(game)["dice"]
    assert dice["commitment"] == commitment
    assert nonce in dice["nonce"].split(":")
    earned = {None: [1, 1], 0: [3, 0], 1: [0, 3]}[end["result"]["winner"]]
    assert [points()[name] for name in played["players"]] == earned

    # Week 2: a late joiner, and one pair who miss the deadline.
    members["Lark"].ok("POST", f"{api}entries/", roster="starter")
    assert points()["Lark"] == 1
    missed, *others = publish(2)
    report(others)
    keen, silent = missed["players"]
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    members[keen].ok("POST", f"/api/fixtures/{missed['id']}/times/", time=tomorrow)
    site.sql(
        "UPDATE leagues_fixture SET deadline = '2020-01-01 00:00:00' WHERE id = ?", missed["id"]
    )
    eventually(lambda: site.caller().ok("GET", f"/api/fixtures/{missed['id']}/")["result"])
    desk.goto(f"{home}desk/")
    for words in (f"{keen} offered 1 time", f"{silent} silent", f"{keen} won by forfeit"):
        expect(desk.locator(".watched")).to_contain_text(words)

    # Week 3: a drop-out, and a dispute of one moment in week 1.
    desk.locator("#players summary").click()
    desk.get_by_label("Player to remove").select_option("Kit")
    desk.get_by_label("Reason for removing").fill("Moved away.")
    press(desk, "Remove")
    expect(desk.locator("#players summary")).to_contain_text("11")
    report(third := publish(3))
    assert all("Kit" not in it["players"] for it in third)
    bram.goto(f"/games/{game}/?at=12")
    bram.get_by_role("button", name=re.compile("menu", re.IGNORECASE)).click()
    press(bram, "Dispute this moment", "link")
    bram.get_by_label("What went wrong?").fill("My connection dropped here.")
    press(bram, "Send dispute")
    expect(bram.get_by_text("See this moment")).to_have_attribute("href", f"/games/{game}/?at=12")
    expect(bram.get_by_role("status")).to_contain_text("gone to the organisers")
    expect(bram.get_by_label("What went wrong?")).to_be_hidden()
    before = points()
    desk.goto(f"{home}desk/")
    desk.locator(".watched li", has_text="Disputed").get_by_role("link").click()
    rule(desk, "Annul", "The log shows the outage.")
    assert [before[name] - points()[name] for name in played["players"]] == earned

    # Weeks 4 to 6: both claim one game, and the organiser settles it.
    claimed, *others = publish(4)
    report(others)
    for name in claimed["players"]:
        members[name].ok("POST", f"/api/fixtures/{claimed['id']}/report/", winner=name)
    desk.goto(f"/fixtures/{claimed['id']}/")
    rule(desk, "Set the result", "I saw the game.", claimed["players"][0])
    for number in (5, 6):
        report(publish(number))

    anouk.goto(home)
    expect(anouk.locator(".champion b")).to_have_text(next(iter(points())))
    for tab in ("Standings", "Cross-table", "Record"):
        press(anouk, tab, "link")
        expect(anouk.locator(".tabs [aria-current]")).to_have_text(tab)
        assert anouk.evaluate("document.documentElement.scrollWidth") == 390
    desk.goto(f"{home}desk/")
    press(desk, "Copy to next season")
    expect(desk.locator("h1")).to_have_text("Thursday League, season 2")
