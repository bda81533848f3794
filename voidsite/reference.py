"""The rules reference: docs/rules/SYSTEM.md, with an anchor and a badge for each rule."""

import re
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from rules.registry import SYSTEMS

RULE_ID = r"[A-Z]+-[A-Z]+-\d+[a-z]?"
BASIS = "(?:book|sister|remastered|community|unchecked|ours)"


@dataclass(frozen=True)
class Rulebook:
    html: str
    sections: list[tuple[str, str]]  # anchor and title


@require_safe
def page(request: HttpRequest, system_id: str) -> HttpResponse:
    if system_id not in SYSTEMS or not (settings.RULEBOOKS / f"{system_id}.md").exists():
        raise Http404
    return render(request, "rules.html", {"system": SYSTEMS[system_id], "book": _load(system_id)})


def typeset(source: str) -> Rulebook:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, sections = markdown.parse(source), []
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            title = tokens[index + 1].content
            token.attrSet("id", slugify(title))
            sections.append((str(slugify(title)), title))
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy forbids
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    html = re.sub(RULE_ID, r'<a href="#\g<0>">\g<0></a>', html)
    html = re.sub(
        rf'<li>\s*(<p>)?<strong><a href="#({RULE_ID})">\2</a></strong>',
        r'<li class="rule" id="\2">\1<a class="rule-id" href="#\2">\2</a>',
        html,
    )
    html = re.sub(
        rf'<tr>\s*<td><strong><a href="#({RULE_ID})">\1</a></strong>',
        r'<tr class="rule" id="\1"><td><a class="rule-id" href="#\1">\1</a>',
        html,
    )
    html = re.sub(rf"\({BASIS}(?:, {BASIS})*\)|(?<=<td>){BASIS}(?=</td>)", _badges, html)
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>')
    return Rulebook(html.replace("</table>", "</table></div>"), sections)


@cache
def _load(system_id: str) -> Rulebook:
    return typeset((settings.RULEBOOKS / f"{system_id}.md").read_text(encoding="utf-8"))


def _badges(found: re.Match[str]) -> str:
    return " ".join([f'<span class="badge {it}">{it}</span>' for it in re.findall(BASIS, found[0])])
