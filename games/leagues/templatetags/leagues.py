import html
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.middleware.csrf import get_token
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.accounts.models import Player
from games.leagues import agenda
from games.leagues.forces import Force
from games.leagues.pages.diagrams import Mark
from games.rosters import lists

register = template.Library()


@register.filter
def when(moment: datetime, zone: ZoneInfo) -> str:
    """On the league's clocks. A script adds the reader's own time, where that differs."""
    local = moment.astimezone(zone)
    text = f"{local:%a} {local.day} {local:%b, %H:%M %Z}"
    return format_html('<time datetime="{}" data-local>{}</time>', local.isoformat(), text)


@register.filter
def typed_as(moment: datetime, zone: ZoneInfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%dT%H:%M}"


@register.filter
def item(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key) if mapping else None


@register.filter
def lettered(marks: list[Mark]) -> str:
    """Not a loop in the template, which would take most of a long table's time."""
    tag = '<abbr class="mark {}" title="{}">{}</abbr>'
    tags = [tag.format(it.fate, html.escape(it.text), it.letter) for it in marks]
    return SafeString("".join(tags))


@register.simple_tag
def unplayed_fixtures(viewer: object) -> list[agenda.Reminder]:
    """For a list of a player's games, which has the fixtures that have begun."""
    own = agenda.reminders(viewer) if isinstance(viewer, Player) and not viewer.is_guest else []
    return [it for it in own if not it.fixture.game_id]


@register.filter
def units(force: Force) -> list[dict[str, object]]:
    """Each as it was costed, with its picture if its list is still on this site."""
    listed = [it for _, it in lists.listings() if it.id == force.roster.list]
    art = {
        entry.name: card.art for it in listed for entry in it.entries for card in entry.cards[:1]
    }
    return [
        {"costed": costed, "options": row.options, "art": art.get(row.type, "")}
        for row, costed in zip(force.roster.units, force.units, strict=True)
    ]


@register.simple_tag(takes_context=True)
def action(context: template.Context, name: str) -> str:
    hidden = '<input type="hidden" name="{}" value="{}">'
    token = get_token(context["request"])
    return format_html(hidden * 2, "csrfmiddlewaretoken", token, "action", name)


@register.inclusion_tag("leagues/parts/field.html", takes_context=True)
def field(context: template.Context, name: str, label: str, **more: object) -> dict[str, object]:
    """A setting's control, filled from `values`. `of` names its setting, if that is not `name`."""
    name = f"{name}-{more['n']}" if "n" in more else name
    value = context["values"].get(name)
    disabled = more.get("of", name) in (context.get("fixed") or ())
    shown = "" if value is None else str(value)
    return {"name": name, "label": label, "value": shown, "disabled": disabled, **more}
