"""What every whole game in two browsers has in common."""

from playwright.sync_api import expect

from tests.browser.game import Game, pieces

MOST_INPUTS = 150


def default_option(prompt):
    default = prompt["default"]
    chosen = default["option"] if isinstance(default, dict) else default[0]
    return next(option for option in prompt["options"] if option["id"] == chosen)


def within_sight(player, piece_ids):
    """One of these models that no panel covers."""
    return next((at for at in map(player.piece, piece_ids) if player.is_clear(at)), None)


def deploy(player, view):
    """Each unit is dragged a little way from the proposal."""
    x, y = player.spot(".handle .grip")
    player.drag((x, y), (x + (25 if view["seq"] % 2 else -25), y + 10))
    player.settle()
    player.confirm()


def start_from_the_front_page(host, guest, *choices):
    """`choices` are the controls that the host presses before creating the game."""
    host.page.goto("/")
    for control in choices:
        host.press(control)
    host.type(host.page.get_by_label("Your name"), host.name)
    host.press(host.page.get_by_role("button", name="Create game"))
    host.press(host.page.get_by_role("button", name="Copy"))
    guest.page.goto(host.page.locator("#invite").input_value())
    guest.type(guest.page.get_by_label("Your name"), guest.name)
    guest.press(guest.page.get_by_role("button", name="Join game"))
    for player in (host, guest):
        player.settle()
    return Game(host.page.url.split("/")[-2], (host, guest))


def play_out(game, decide):
    """Returns the last view."""
    while (turn := game.turn())[0]:
        player, view = turn
        player.sees(view["seq"])
        decide(player, view)
        player.moves_on(view)
    return turn[1]


def check_the_end(game, end, capsys):
    host, guest = game.players
    with capsys.disabled():
        print(f"\n{end['seq']} rows; inputs: {host.inputs} by mouse, {guest.inputs} by touch")
    dice = [value for beat in game.log() for r in beat.get("rolls", ()) for value in r["values"]]
    for seat, player in enumerate(game.players):
        assert player.inputs <= MOST_INPUTS
        player.sees(end["seq"])
        headline = {None: "A draw", seat: "Victory"}.get(end["result"]["winner"], "Defeat")
        expect(player.page.locator(".end h2")).to_have_text(headline)
        expect(player.page.locator("[data-piece]")).to_have_count(len(pieces(end)))
        expect(player.page.locator(".log .die")).to_have_count(len(dice))
        assert any("paths" in value for value in player.answers())
