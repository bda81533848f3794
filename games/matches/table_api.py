"""The HTTP calls for what goes on round the table: offers, endings and chat."""

from asgiref.sync import async_to_sync
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.matches import chat, endings, offers, shapes
from games.matches.messages import Chat, ChatLine, OffersChanged, Update
from games.web.addresses import caller
from games.web.api import operation, read_body


class Offers(APIView):
    @operation("offer", {200: OffersChanged}, shapes.Agreeing)
    def post(self, request: Request, game_id: str) -> Response:
        """Offer or accept a draw, a pause or resuming. With `agree` false, withdraw or decline."""
        player, body = required_player(request), read_body(request, shapes.Agreeing)
        return Response(async_to_sync(offers.agree)(game_id, player.pk, body.kind, body.agree))


class Resign(APIView):
    @operation("resign", {200: Update})
    def post(self, request: Request, game_id: str) -> Response:
        """Give up the game, whoever is awaited."""
        return Response(async_to_sync(endings.resign)(game_id, required_player(request).pk))


class Abort(APIView):
    @operation("abort", {200: Update})
    def post(self, request: Request, game_id: str) -> Response:
        """End the game with no result, before both sides have moved."""
        return Response(async_to_sync(endings.abort)(game_id, required_player(request).pk))


class Claim(APIView):
    @operation("claim", {200: Update})
    def post(self, request: Request, game_id: str) -> Response:
        """Win a game that the opponent has abandoned, once `claim_in` has reached 0."""
        return Response(async_to_sync(endings.claim)(game_id, required_player(request).pk))


class Talk(APIView):
    @operation("getChat", {200: Chat})
    def get(self, request: Request, game_id: str) -> Response:
        """The latest lines that the caller may read."""
        return Response(async_to_sync(chat.recent)(game_id, request.user.pk))

    @operation("say", {201: ChatLine}, shapes.Saying)
    def post(self, request: Request, game_id: str) -> Response:
        """Speak in the players' chat, or without a seat in the spectators'."""
        player, body = required_player(request), read_body(request, shapes.Saying)
        line = async_to_sync(chat.say)(game_id, player.pk, caller(request), body.text)
        return Response(line, 201)


class Mutes(APIView):
    @operation("mute", {200: Chat}, shapes.Muting)
    def post(self, request: Request, game_id: str) -> Response:
        """Stop hearing a line's author, in every game; or hear them again."""
        player, body = required_player(request), read_body(request, shapes.Muting)
        return Response(async_to_sync(chat.mute)(game_id, player.pk, body.author, body.muted))


class Reports(APIView):
    @operation("reportLine", {204: None}, shapes.Reporting)
    def post(self, request: Request, game_id: str) -> Response:
        """Put a line of chat before the moderators."""
        player, body = required_player(request), read_body(request, shapes.Reporting)
        async_to_sync(chat.report)(game_id, player.pk, body.line, body.reason)
        return Response(status=204)
