import re

import pytest
from django.conf import settings

from rules.registry import SYSTEMS
from voidsite.reference import typeset


def test_a_rule_gets_an_anchor_badges_and_links():
    html = typeset("- **X-ONE-1** (book, ours) See X-TWO-12. (sister) <b>More</b> (ours too)").html
    assert '<li class="rule" id="X-ONE-1">' in html
    assert re.findall(r'class="badge (\w+)"', html) == ["book", "ours", "sister"]
    assert '<a href="#X-TWO-12">X-TWO-12</a>' in html
    assert "<b>" not in html


def test_a_rule_may_be_a_row_of_a_table():
    html = typeset("| Id | Order |\n|---|---|\n| **X-ONE-1** (remastered) | Halt |").html
    assert '<tr class="rule" id="X-ONE-1">' in html
    assert re.findall(r'class="badge (\w+)"', html) == ["remastered"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_rule_in_the_manual_is_on_the_site_and_every_link_lands(site, system):
    source = (settings.RULEBOOKS / f"{system}.md").read_text()
    page = site.caller().call("GET", f"/rules/{system}/").text
    anchors = re.findall(r'class="rule" id="([^"]+)"', page)
    assert anchors == re.findall(r"^[-|] \*\*([A-Z]+-[A-Z]+-\d+)\*\*", source, re.MULTILINE) != []
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
