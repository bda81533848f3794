from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.lessons import coaching
from games.lessons.messages import Coaching
from games.matches import forms
from games.web.addresses import caller
from games.web.api import operation


@require_http_methods(["GET", "HEAD", "POST"])
def learn(request: HttpRequest, system_id: str) -> HttpResponse:
    """Following a link starts nothing: it leads to the button that does."""
    lesson = coaching.lesson_for(system_id)
    if request.method != "POST":
        return redirect(reverse("front", query={"system": system_id}))
    learner = forms.sign_in_unnamed(request, forms.read_visitor(request))
    return redirect(coaching.start_or_resume(learner, caller(request), lesson))


class Notes(APIView):
    @operation("getLesson", {200: Coaching})
    def get(self, request: Request, game_id: str) -> Response:
        """A guided game's notes, and those that fit where it stands."""
        return Response(coaching.coach(game_id, required_player(request).pk))
