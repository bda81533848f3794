"""Every kind of page, on a phone, with a name as long as a name can be."""

import pytest

from tests.browser.furnishing import furnish, signed_in
from tests.browser.player import PHONE
from tests.support.site import ROOT, Site

AXE = ROOT / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async width => {
    for (const it of document.querySelectorAll("main details")) it.open = true;
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const faults = violations
        .filter(it => ["serious", "critical"].includes(it.impact))
        .map(it => `${it.id}: ${it.nodes[0].html}`);
    return document.documentElement.scrollWidth > width ? [...faults, "scrolls sideways"] : faults;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, so that other tests' games and names stay off its pages."""
    with Site(tmp_path_factory.mktemp("every-page")) as running:
        yield running


def test_no_page_has_a_serious_fault_of_access_or_scrolls_sideways(arrive, site):
    own, public = furnish(site)
    odile, stranger = arrive("Odile", PHONE), arrive("Stranger", PHONE)
    signed_in(odile, site)
    faults = {}
    for player, paths in ((odile, own), (stranger, public)):
        player.context.add_init_script(path=AXE)
        for path in paths:
            assert player.page.goto(path).status == (404 if path == "/nowhere/" else 200), path
            if player.page.locator("div#table").count():
                player.settle()
            if found := player.page.evaluate(FAULTS, PHONE["viewport"]["width"]):
                faults[path] = found
    assert faults == {}
