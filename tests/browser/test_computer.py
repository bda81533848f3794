from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_visitor_is_one_input_from_a_game_in_which_the_computer_answers(arrive):
    visitor = arrive("Visitor", PHONE)
    page = visitor.page
    page.goto("/")
    play = page.get_by_role("button", name="Play the computer")
    expect(play).to_be_in_viewport()
    visitor.press(play)
    visitor.settle()
    assert visitor.inputs == 1
    expect(page.get_by_text("Steady (computer)").first).to_be_attached()

    def answered_by_the_computer():
        rows = visitor.get(f"/api/games/{page.url.split('/')[-2]}/log/?since=1")["results"]
        return any(beat.get("seat") == 1 for row in rows for beat in row["beats"])

    while not visitor.answers() or not answered_by_the_computer():
        expect(visitor.main).to_be_enabled()
        visitor.settle()
        seq = visitor.bar.get_attribute("data-seq")
        visitor.confirm()
        visitor.moves_on({"seq": seq})


def test_enter_in_the_name_still_opens_a_game_for_a_friend(arrive):
    host = arrive("Ada")
    host.page.goto("/")
    host.type(host.page.get_by_label("Your name"), host.name)
    host.key("Enter")
    expect(host.page.locator("#invite")).to_be_visible()
