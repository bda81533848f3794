"""The organiser's desk: what needs attention, the next round, and the people."""

from functools import partial
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from msgspec.structs import replace

from games.accounts import players
from games.accounts.authentication import account_of, account_required
from games.leagues import entries, exports, founding, invitations, rounds, shapes, showing
from games.leagues.models import League, Minute
from games.leagues.pages.forms import Action, Form, form_page, respond
from games.leagues.pages.frame import frame
from games.leagues.reckoning.spreadsheets import Invitee, read_entrants
from games.leagues.season import Season
from games.web.addresses import shared_link
from games.web.refusals import Denied


@form_page
@account_required
def desk(request: HttpRequest, league_id: str) -> HttpResponse:
    League.find(league_id).check_organiser(account_of(request))
    context = partial(_context, request, league_id)
    return respond(request, "leagues/desk.html", context, _actions(league_id, request.path))


def _context(request: HttpRequest, league_id: str) -> dict[str, Any]:
    season = Season(league := League.find(league_id))
    obstacle, number = rounds.obstacle(season), len(season.rounds)
    names = {key: entrant.name for key, entrant in season.entrants.items()}
    shown = {it.id: it for it in season.meetings}
    lapsed = league.minutes.filter(kind=Minute.Kind.DEADLINE, fixture__round__number=number)
    waiting = Q(id__in=league.fixtures.undecided().values("id")) | Q(disputed=True)
    watched = league.fixtures.filter(waiting | Q(id__in=lapsed.values("fixture")))
    return frame(request, season) | {
        "obstacle": obstacle,
        "link": shared_link(request, league.get_absolute_url()),
        "preview": None if obstacle else showing.preview(season),
        "usual": season.charter.usual_deadline(),
        "current": season.rounds[-1] if season.pending else None,
        "watched": [
            (
                showing.listed(season, replace(shown[it.id], disputed=it.disputed)),
                it.sides,
                it.deadline,
            )
            for it in watched.order_by("-disputed", "round_id", "slot")
            if it.id in shown
        ],
        "names": sorted((names[key] for key in season.active), key=str.lower),
        "apart": [(names[one], names[other]) for one, other in league.apart],
        "invitations": exports.invitations(request, league),
        "organisers": league.organisers.order_by("username"),
    }


def _actions(league_id: str, here: str) -> dict[str, Action]:
    def two(form: Form) -> tuple[str, str]:
        return form["one"], form["other"]

    def reason(form: Form) -> str:
        return form.read(shapes.Explained, reason=form["reason"]).reason

    def swap(form: Form) -> None:
        if len(picked := form.request.POST.getlist("swap")) != 2:
            raise Denied(422, "Pick two players to swap.")
        rounds.swap(league_id, form.player, (picked[0], picked[1]), form["version"])

    def publish(form: Form) -> str:
        body = form.read(shapes.Publishing, deadline=form.moment("deadline"))
        rounds.publish(league_id, form.player, body.number, body.deadline, body.version)
        return reverse("league-round", args=[league_id, body.number])

    def extend(form: Form) -> None:
        number = form.read(shapes.Publishing).number
        rounds.extend(league_id, form.player, number, form.moment("until"), reason(form))

    def invite(form: Form) -> None:
        invitee = Invitee(username=players.named(form["player"]).username)
        invitations.invite(league_id, form.player, [invitee])

    def paste(form: Form) -> None:
        pasted = form.request.POST.get("list", "")  # not stripped: it may open with an empty cell
        invitations.invite(league_id, form.player, read_entrants(pasted.encode()))

    def dismiss(form: Form) -> str | None:
        founding.dismiss(league_id, form.player, form["player"])
        return reverse("league", args=[league_id]) if form["player"] == str(form.player) else None

    def delete(form: Form) -> str:
        founding.delete(league_id, form.player)
        return reverse("leagues")

    def at(place: str, action: Action) -> Action:
        return lambda form: action(form) or f"{here}#{place}"

    sections: dict[str, dict[str, Action]] = {
        "next": {
            "swap": swap,
            "unswap": lambda f: rounds.unswap(league_id, f.player),
            "publish": publish,
        },
        "attention": {"extend": extend},
        "players": {
            "apart": lambda f: entries.keep_apart(league_id, f.player, two(f), wanted=True),
            "together": lambda f: entries.keep_apart(league_id, f.player, two(f), wanted=False),
            "remove": lambda f: entries.remove(league_id, f.player, f["player"], reason(f)),
        },
        "invitations": {
            "invite": invite,
            "paste": paste,
            "revoke": lambda f: invitations.revoke(league_id, f.player, f["code"]),
        },
        "organisers": {
            "appoint": lambda f: founding.appoint(league_id, f.player, f["player"]),
            "dismiss": dismiss,
        },
        "season": {
            "end": lambda f: rounds.end(league_id, f.player, reason(f)),
            "copy": lambda f: founding.next_season(league_id, f.player).get_absolute_url(),
            "delete": delete,
        },
    }
    return {name: at(place, it) for place, each in sections.items() for name, it in each.items()}
