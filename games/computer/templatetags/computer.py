from django import template

from rules.registry import SYSTEMS

register = template.Library()


@register.inclusion_tag("computer/exhibition.html")
def exhibition() -> dict[str, object]:
    """An invitation to watch two bots, which its style hides while any live game is shown."""
    return {"systems": SYSTEMS.values()}
