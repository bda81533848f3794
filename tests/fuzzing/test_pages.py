"""Every page that links lead to, with its query string, its path and its forms spoilt."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit

import pytest
from django.urls import Resolver404, resolve

from tests.fuzzing.oddities import DEPTH, odd_text
from tests.fuzzing.world import in_days
from tests.support.accounts import sign_in
from tests.support.clients import Visitor

# Pages read these, though no link on a small site carries them.
QUERY_NAMES = ["page", "force", "from", "list", "lobby", "system", "challenge", "next", "watch"]
WAYS_OUT = {"account_logout", "delete-account", "account_change_password", "revoke-token"}
# A form with a ticket first signs its sender in by name, which stands even if the rest is refused.
SIGNING_IN = ("accounts_player", "django_session")
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@dataclass
class Form:
    method: str
    action: str
    fields: dict = field(default_factory=dict)  # each name's possible values


class Page(HTMLParser):
    def __init__(self, path, html, known):
        super().__init__()
        self.known = known  # good values, by the name of a field
        self.path, self.links, self.forms, self._select = path, [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        if tag == "a" and re.match(r"/(?!/|api/|static/)|\?", given.get("href", "")):
            self.links.append(urljoin(self.path, given["href"]).partition("#")[0])
        elif tag == "form":
            action = urljoin(self.path, given.get("action", ""))
            self.forms.append(Form(given.get("method", "get").upper(), action))
        elif self.forms and tag == "option" and self._select is not None:
            self._select.append(given.get("value", ""))
        elif self.forms and tag in {"input", "select", "textarea", "button"} and "name" in given:
            values = self.forms[-1].fields.setdefault(given["name"], [])
            if tag == "select":
                self._select = values
            else:
                values.append(given.get("value") or self._typed_into(given))

    def _typed_into(self, control):
        if control.get("type") == "datetime-local":
            return in_days(20)[:16]
        known = self.known.get(control["name"])
        return known if isinstance(known, str) else "2" * ("required" in control)


def route_of(path):
    try:
        return resolve(urlsplit(path).path)
    except Resolver404:
        return None


def crawl(visitor, starts, known):
    """One page for each route and set of query names, besides those that it starts from."""
    paths, seen = list(starts), set()
    for path in paths:
        route = route_of(path)
        kind = route and (route.route, *sorted(dict(parse_qsl(urlsplit(path).query))))
        if route and (kind not in seen or path in starts):
            seen.add(kind)
            response = visitor.get(path)
            page = Page(path, response.text, known)
            paths += [it for it in page.links if it not in starts]
            yield page, response


def spoilt(fields, chance):
    filled = {name: chance.choice(values or [""]) for name, values in fields.items()}
    if names := [name for name in filled if name != "csrfmiddlewaretoken"]:
        name = chance.choice(names)
        filled[name] = chance.choice(["", "", filled[name]]) + odd_text(chance)
        if chance.random() < 0.1 and name != "ticket":
            del filled[name]
    return urlencode(filled, errors="surrogatepass")


def requests_for(page, chance):
    address = urlsplit(page.path)
    query = {name: [value] for name, value in parse_qsl(address.query)}
    for _ in range(DEPTH):
        yield (
            "GET",
            f"{address.path}?{spoilt(query or {chance.choice(QUERY_NAMES): []}, chance)}",
            "",
        )
        if named := list(route_of(page.path).kwargs.values()):
            odd = quote(odd_text(chance).strip(".")[:300] or "x", safe="", errors="surrogatepass")
            yield "GET", address.path.replace(f"/{chance.choice(named)}", f"/{odd}"), ""
    for form in {(it.action, *it.fields): it for it in page.forms}.values():
        route = route_of(form.action)
        if not route or route.url_name in WAYS_OUT or urlsplit(form.action).netloc:
            continue
        for _ in range(DEPTH * min(3, 1 + len(form.fields) // 3)):
            if form.method == "GET":
                yield "GET", f"{urlsplit(form.action).path}?{spoilt(form.fields, chance)}", ""
            else:
                yield "POST", form.action, spoilt(form.fields, chance)


@pytest.mark.parametrize("who", ["holder", *(["nobody", "stranger"] if DEPTH > 1 else [])])
def test_no_query_or_form_breaks_a_page(world, witness, chance, who):
    world.renew_games()
    world.renew_leagues()
    world.renew_force()
    starts = [
        *["/", "/watch/", "/open/", "/odds/void/", "/odds/fleet/", f"/games/{world.real}/report/"],
        *[f"/games/{game}/" for game in world.ids()["game_id"]],
        *[f"/leagues/{league}/desk/" for league in world.ids()["league_id"]],
        *[f"/fixtures/{fixture}/" for fixture in world.fixtures],
        f"/games/{world.lobby['id']}/join/",
    ]
    with witness, Visitor(world.site, timeout=60) as visitor:
        if who != "nobody":
            sign_in(visitor, getattr(world, who).username)
        visitor.follow_redirects = False
        pages = []
        for page, response in crawl(visitor, starts, world.fields()):
            witness.judge((page.path,), may_change=True, status=response.status_code)
            pages.append(page)
        assert len(pages) > 25
        requests = [it for page in pages for it in requests_for(page, chance)]
        chance.shuffle(requests)
        cookies = dict(visitor.cookies)
        for method, path, content in requests:
            visitor.cookies = cookies  # a form may have made a guest of the visitor
            response = visitor.request(method, path, content=content, headers=FORM)
            status, route = response.status_code, route_of(path)
            call = (f"{method} {route and route.route}", path, content)
            accepted = method == "POST" and status < 400
            signed_in = SIGNING_IN if "ticket=" in content else ()
            witness.judge(call, may_change=accepted, status=status, but_for=signed_in)
