"""The live list, an embed on another site, and opening an exported file."""

import json
import re
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

from playwright.sync_api import expect

from rules.kernel.scene import Piece
from tests.browser.player import PHONE
from tests.games.watching.played import exported, played


def test_the_lists_follow_a_game_without_a_reload(arrive, site):
    page = arrive("Cy", PHONE).page
    page.goto("/watch/")
    players = site.guest("<i>Ada"), site.guest("Bo")
    lobby = site.lobby(players[0], seeking=True, listed=True)
    game = lobby["id"]
    seat, live, over = [
        page.locator(f'#{name} [data-game="{game}"]') for name in ("seats", "live", "finished")
    ]
    expect(seat).to_contain_text("<i>Ada")
    players[1].join(lobby)
    expect(live).to_contain_text("Deployment")
    expect(seat).to_have_count(0)
    live.get_by_role("link").focus()
    while (view := players[0].view(game))["scene"]["status"]["phase"] == "Deployment":
        player = players[view["waiting"]["seat"]]
        player.post(game, "answers", seq=view["seq"], value=player.view(game)["prompt"]["default"])
    expect(live).to_contain_text("Turn 1")
    pieces = [each for each in view["scene"].values() if each["kind"] == "piece"]
    expect(live.locator("use")).to_have_count(len(pieces))
    expect(live.get_by_role("link")).to_be_focused()
    players[0].post(game, "resign")
    over.get_by_role("link", name="Battle report").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Ada against Bo")


def test_a_file_opens_as_a_report_and_a_replay(arrive, tmp_path):
    page, file = arrive("Cy").page, tmp_path / "game.json"
    page.goto("/open/")
    text = json.dumps(exported("void"), indent=4)
    file.write_text(text[:5000])
    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    file.write_text(text)
    page.locator("#file").set_input_files(file)
    expect(page.locator("#dice")).to_contain_text("Checked.")
    page.locator("#turn-1").get_by_role("link", name="Replay from here").click()
    at = re.search(r"at=(\d+)", page.url)[1]
    scene = played("void")[2][int(at) - 1].position.scene(None)
    pieces = [each for each in scene.values() if isinstance(each, Piece)]
    expect(page.locator("[data-piece]")).to_have_count(len(pieces))
    page.goto(page.url.partition("?")[0])
    expect(page.get_by_label("Result")).to_contain_text("Passed")
    page.get_by_label("Result").get_by_role("link", name="Battle report").click()
    expect(page.locator("#dice")).to_be_visible()


def test_another_site_can_frame_the_live_table(arrive, site, tmp_path):
    host, _, game = site.game()
    frame = f'<iframe src="{site.url}/games/{game}/embed/" width="800" height="600"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as blog:
        threading.Thread(target=blog.handle_request, daemon=True).start()
        page = arrive("Cy").page
        page.goto(f"http://127.0.0.1:{blog.server_port}/")
    table = page.frame_locator("iframe")
    expect(table.locator("#table")).to_contain_text("Ada")
    host.post(game, "resign")
    expect(table.get_by_label("Result")).to_contain_text("Bo wins")
