from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.computer import exhibitions, suggestions
from games.matches.shapes import AtSeq
from games.web.addresses import caller
from games.web.api import operation, read_body
from rules.kernel.prompts import Preview


class Suggestion(APIView):
    @operation("suggest", {200: Preview}, AtSeq)
    def post(self, request: Request, game_id: str) -> Response:
        """Against the computer: the strongest bot's answer to your prompt. Nothing changes."""
        player, body = required_player(request), read_body(request, AtSeq)
        suggest = async_to_sync(suggestions.suggest)
        return Response(suggest(game_id, player.pk, caller(request), body.seq))


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    return redirect(exhibitions.join(request.POST.get("system", "")))
