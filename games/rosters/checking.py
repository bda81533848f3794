"""A roster, judged and written out in each form that a player may want."""

from django.http import HttpRequest

from games.rosters import lists, sharing
from games.rosters.messages import Checked
from games.web.addresses import shared_link
from rules.armies.roster import Roster
from rules.armies.writing import summarise, write_roster


def checked(request: HttpRequest, roster: Roster) -> Checked:
    review = lists.review(roster)
    verdict = review.verdict
    return Checked(
        legal=verdict.legal,
        points=verdict.points,
        problems=verdict.problems,
        review=review,
        text=summarise(review),
        file=write_roster(review.roster),
        link=shared_link(request, sharing.sheet_path(review.roster)),
    )
