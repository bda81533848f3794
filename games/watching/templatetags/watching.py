from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join

from games.watching import board
from games.watching.luck import LuckLine
from games.watching.wording import phrases

FRONT_SEATS, FRONT_GAMES = 3, 3

register = template.Library()


@register.inclusion_tag("watching/happening.html")
def happening() -> dict[str, object]:
    """A few open seats and live games, or nothing."""
    lists = board.current().lists
    seats, live = [*lists["seats"].values()], [*lists["live"].values()]
    return {"seats": seats[:FRONT_SEATS], "live": live[:FRONT_GAMES]}


@register.inclusion_tag("watching/preview.html")
def link_preview(sync: dict[str, Any]) -> dict[str, object]:
    """For a table's page. It tells neither score nor result, so that no link spoils a replay."""
    table = sync["scene"].get("board")
    forces = " against ".join(
        [name or "an unnamed force" for name in table["forces"]] if table else ()
    )
    return {
        "title": " against ".join(sync["players"]),
        "summary": f"{table['title']}: {forces}." if table else "",
    }


@register.filter
def narrated(text: str, players: Sequence[str]) -> str:
    """A stored sentence, with each name in its seat's colour."""
    named = '<bdi class="owner seat-{}">{}</bdi>'
    parts = [
        (words if seat is None else format_html(named, seat, words),)
        for words, seat in phrases(text, players)
    ]
    return format_html_join("", "{}", parts)


@register.inclusion_tag("watching/gauge.html")
def gauge(line: LuckLine) -> dict[str, object]:
    """The usual range as a band, and the actual result as a dot, in hundredths of the width."""
    reach = 1.15 * max([abs(n - line.expected) for n in (line.low, line.high, line.actual)]) or 1
    low, high, actual = [
        round(50 + 50 * (n - line.expected) / reach) for n in (line.low, line.high, line.actual)
    ]
    return {"line": line, "low": low, "width": high - low, "actual": actual}
