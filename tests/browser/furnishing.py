"""A site with something on every kind of page."""

from datetime import UTC, datetime, timedelta

from tests.support.accounts import account, sign_in
from tests.support.clients import Visitor, play_out

NAMES = ["Odile", "Anouk", "Bram", "Cato", "Maximiliana.Featherstonehaugh_of_the_Rim"]
DAYS = {"kind": "correspondence", "bank": 3 * 86400}
BROOD = {"type": "Brood", "models": 6, "options": ["Leader"]}
LEAGUE_PAGES = ["", "rules/", "standings/", "rounds/", "cross-table/", "bracket/", "players/"]


def signed_in(player, site):
    with Visitor(site) as visitor:
        sign_in(visitor, player.name)
        cookies = [{"name": k, "value": v, "url": site.url} for k, v in visitor.cookies.items()]
    player.context.add_cookies(cookies)
    return player.page


def furnish(site):
    """The paths to see as Odile, who runs the leagues and plays in them, and as a stranger."""
    members = {name: account(site, name) for name in NAMES}
    odile, anouk, *_, wordy = members.values()
    past = league_of([*members.values()], "Autumn League")
    league = league_of([odile, wordy], "Thursday League")
    final, [fixture] = finish(members, past), publish(odile, league, 1)
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    wordy.ok("POST", f"/api/fixtures/{fixture}/times/", time=tomorrow.isoformat())
    unbegun = odile.ok("POST", "/api/leagues/", name="Fleet Cup", system="fleet")["id"]
    entry = odile.ok("GET", f"/api/leagues/{past}/entries/")["results"][0]["id"]

    def game(system, host, friend, **terms):
        lobby = site.lobby(host, system=system, listed=True, **terms)
        friend.join(lobby)
        return lobby["id"]

    over, live = game("fleet", odile, wordy), game("void", wordy, odile, clock=DAYS)
    play_out([odile, wordy], over)
    lobby, sought = site.lobby(odile), site.lobby(wordy, seeking=True)
    site.lobby(anouk, challenge="Odile")
    roster = {"name": "Reef", "list": "koralon", "points": 500, "unit": [BROOD]}
    force = odile.ok("POST", "/api/rosters/", **roster)["id"]
    own = [
        *("/", "/games/", f"/games/{lobby['id']}/", f"/games/{live}/", "/forces/"),
        *(f"/forces/{force}/", "/leagues/", "/leagues/new/"),
        *(f"/leagues/{past}/{page}" for page in (*LEAGUE_PAGES, "record/", "history/")),
        *(f"/leagues/{league}/{page}" for page in ("", "desk/", "desk/settings/")),
        *(f"/leagues/{unbegun}/{page}" for page in ("", "enter/", "desk/")),
        *(f"/fixtures/{it}/" for it in (fixture, final)),
        f"/leagues/{past}/players/{entry}/",
        *(f"/accounts/{page}" for page in ("", "tokens/", "alerts/", "delete/")),
    ]
    public = [
        *("/watch/", "/open/", f"/games/{sought['id']}/join/"),
        *(f"/games/{over}/{page}" for page in ("", "report/", "embed/")),
        *("/players/Odile/", f"/players/{wordy.username}/leagues/", "/leagues/ratings/void/"),
        f"/leagues/versus/Odile/{wordy.username}/",
        *(f"/accounts/{page}/" for page in ("login", "signup", "password/reset")),
        *("/rules/void/", "/odds/void/", "/nowhere/"),
    ]
    return own, public


def league_of(entrants, name):
    """The first of them runs it. It has two rounds and a final."""
    terms = {"name": name, "system": "void", "rounds": 2, "cut": 2}
    league = entrants[0].ok("POST", "/api/leagues/", **terms)["id"]
    for member in entrants:
        member.ok("POST", f"/api/leagues/{league}/entries/", roster="starter")
    return league


def publish(organiser, league, number):
    fixtures = organiser.ok("POST", f"/api/leagues/{league}/rounds/", number=number)["fixtures"]
    return {it["id"]: it["players"] for it in fixtures if it["status"] != "bye"}


def finish(members, league):
    """Every game is reported, disputed and amended. It gives the final."""
    odile = members["Odile"]
    for number in (1, 2, 3):
        for fixture, players in publish(odile, league, number).items():
            call = f"/api/fixtures/{fixture}/"
            for name in players:
                members[name].ok("POST", f"{call}report/", winner=max(players), score=[210, 180])
            members[players[0]].ok("POST", f"{call}dispute/", reason="We miscounted.")
            odile.ok("POST", f"{call}ruling/", winner=max(players, key=len), reason="Recounted.")
    return fixture
