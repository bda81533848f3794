"""The force builder's controls."""

import re

from playwright.sync_api import expect


class Builder:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.summary = self.page.get_by_role("region", name="Summary")

    def press(self, name, within=None, role="button"):
        self.player.press((within or self.page).get_by_role(role, name=name).first)

    def begin(self, link):
        self.page.goto("/forces/")
        self.press(link, role="link")
        return self

    def unit(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def add(self, name):
        if self.player.touch:
            self.press("Add unit")
        self.press(re.compile(rf"^Add {name}\b"))

    def option(self, unit, name):
        self.press(name, self.unit(unit), "checkbox")

    def shows(self, cost, *rules):
        expect(self.summary).to_have_attribute("aria-busy", "false")
        expect(self.summary.locator(".points b")).to_have_text(str(cost))
        expect(self.summary.locator(".breach:not(.waived) .rule-id")).to_have_text(list(rules))

    def is_saved(self):
        expect(self.summary.get_by_role("status")).to_have_text("Saved")

    def copied(self, button):
        self.player.context.grant_permissions(["clipboard-read"])
        self.press(button)
        return self.page.evaluate("navigator.clipboard.readText()")
