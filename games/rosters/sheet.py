"""What a printed sheet holds besides the roster: its models' cards and the rules that they use."""

import re
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from rules.armies.review import Review
from rules.kernel.scene import Card

_RULE = re.compile(r"^- \*\*([A-Z]-[A-Z]+-\d+)\*\* (.*(?:\n +\S.*)*)", re.MULTILINE)
_TABLE = re.compile(r"^\| Id \|(.*)\|\n\|[-|]+\n((?:\|.*\n)+)", re.MULTILINE)


def cards_in(review: Review) -> list[Card]:
    return list(dict.fromkeys(card for row in review.rows for card in row.cards))


def rules_in(review: Review, system_id: str) -> list[tuple[str, SafeString]]:
    """The id and text of each rule in use, in the reference's order."""
    return [(rule, text) for rule, text in _reference(system_id).items() if rule in review.rules]


@cache
def _reference(system_id: str) -> dict[str, SafeString]:
    page = _TABLE.sub(_as_list, (settings.RULEBOOKS / f"{system_id}.md").read_text("utf-8"))
    markdown = MarkdownIt("commonmark", {"html": False})
    return {rule: mark_safe(markdown.renderInline(text)) for rule, text in _RULE.findall(page)}


def _as_list(table: re.Match[str]) -> str:
    """A table of rules as items, each cell after its column's heading."""
    headings, items = table[1].split("|"), ""
    for row in table[2].splitlines():
        rule, *cells = row.strip("|").split("|")
        parts = [f"{h.strip()}: {c.strip()}." for h, c in zip(headings, cells, strict=True)]
        items += f"- {rule.strip()} {' '.join(parts)}\n"
    return items
