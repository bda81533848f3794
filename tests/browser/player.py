"""One person at one browser, who acts only through the mouse, a finger or the keys."""

import json
import math
import re
import shutil

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

DRAG_STEPS = 4
PATIENCE_MS = 20_000
AWAKE = """it => new Promise(done => {
    const look = () => it.ariaDisabled === "true" && it.isConnected ? setTimeout(look, 10) : done();
    look();
})"""
# Without these, Chromium keeps trying to reach its maker.
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def launch(playwright):
    """The Chromium on PATH, if there is one."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return path and playwright.chromium.launch(executable_path=path, args=FLAGS)


def towards(start, goal, length):
    share = length / (math.dist(start, goal) or 1)
    return (start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)


class Player:
    def __init__(self, browser, url, name, device=LAPTOP, motion="reduce"):
        self.name = name
        self.touch = device.get("has_touch", False)
        self.context = browser.new_context(base_url=url, reduced_motion=motion, **device)
        self.context.set_default_timeout(PATIENCE_MS)
        self.inputs = 0
        self.errors = []
        self.sent = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.fingers = self.context.new_cdp_session(self.page)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("websocket", self._overhear)
        self.bar = self.page.locator(".bar")
        self.main = self.page.locator(".bar .main")

    def _overhear(self, socket):
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))

    def answers(self):
        return [frame["value"] for frame in self.sent if frame["type"] == "answer"]

    # The API, for arranging a test and checking its outcome

    def get(self, path):
        return self.context.request.get(path, fail_on_status_code=True, max_retries=2).json()

    def post(self, path, **body):
        headers = {"X-CSRFToken": self._cookie("csrftoken") or self._become_a_guest()}
        response = self.context.request.post(path, data=body, headers=headers)
        assert response.ok, response.text()
        return response.json()

    def _cookie(self, name):
        return next((c["value"] for c in self.context.cookies() if c["name"].endswith(name)), None)

    def _become_a_guest(self):
        """Only a lobby's form gives a browser a session. Returns the CSRF token."""
        form = self.context.request.get("/").text()
        hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form)
        force = re.search(r'name="force" value="([^"]+)"', form)[1]
        fields = dict(hidden, name=self.name, force=force)
        self.context.request.post("/", form=fields, fail_on_status_code=True)
        return self._cookie("csrftoken")

    # Looking

    def open(self, game):
        self.page.goto(f"/games/{game.id}/")
        self.sees(game.view(self)["seq"])

    def sees(self, seq):
        """Wait until the page has this row, and any preview of its prompt."""
        self.page.wait_for_selector(f'.bar[data-seq="{seq}"][aria-busy="false"]', state="attached")

    def moves_on(self, view):
        """Wait until the page is past this view."""
        past = f'.bar:not([data-seq="{view["seq"]}"])[aria-busy="false"]'
        self.page.wait_for_selector(past, state="attached")

    def settle(self):
        self.page.wait_for_selector('.bar[aria-busy="false"]', state="attached")

    def spot(self, selector):
        """The middle of something on the screen."""
        box = self.page.locator(selector).first.evaluate(
            "it => it.getBoundingClientRect().toJSON()"
        )
        return (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def piece(self, piece_id):
        return self.spot(f'[data-piece="{piece_id}"] .base')

    def ghost(self, piece_id):
        return self.spot(f'[data-ghost="{piece_id}"] .base')

    def ghosts(self):
        self.settle()
        script = "all => all.map(it => [it.dataset.ghost, it.getAttribute('transform')])"
        return dict(self.page.locator("[data-ghost]").evaluate_all(script))

    def pixels_per_unit(self):
        felt = self.page.locator(".felt")
        return felt.evaluate("it => it.getBoundingClientRect().width / it.width.baseVal.value")

    def is_clear(self, point):
        """Whether the table shows here, and not a panel over it."""
        script = "([x, y]) => !!document.elementFromPoint(x, y)?.closest('.surface')"
        return self.page.evaluate(script, list(point))

    # Acting. Each of these counts as one input, and a menu as two.

    def press(self, control):
        self.inputs += 1
        if self.touch:
            control.tap()
        else:
            control.click()

    def type(self, field, text):
        self.inputs += 1
        field.fill(text)

    def pick(self, menu, value):
        self.inputs += 2
        menu.select_option(value)

    def key(self, name):
        self.inputs += 1
        self.page.keyboard.press(name)

    def confirm(self):
        """The main button rests after each answer, and Playwright is slow to see it wake."""
        self.main.evaluate(AWAKE)
        self.press(self.main)

    def enter(self):
        expect(self.main).to_be_enabled()
        self.key("Enter")

    def tap(self, point):
        self.inputs += 1
        if self.touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.click(*point)

    def drag(self, start, end):
        self.inputs += 1
        if not self.touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=DRAG_STEPS)
            self.page.mouse.up()
            return
        self.touches("touchStart", start)
        for step in range(1, DRAG_STEPS + 1):
            self.touches(
                "touchMove", towards(start, end, math.dist(start, end) * step / DRAG_STEPS)
            )
        self.touches("touchEnd")

    def touches(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def choose(self, option_id):
        """Press an option's button, opening the list first if it is there."""
        chip = self.page.locator(f'[data-option="{option_id}"]')
        if not chip.count():
            self.press(self.page.locator(".more"))
        self.press(chip)
