"""The game calls of the HTTP API. Each docstring is that call's description in the schema."""

from asgiref.sync import async_to_sync
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.matches import (
    challenges,
    history,
    hosting,
    listing,
    lobby,
    play,
    previews,
    rematch,
    shapes,
    solo,
)
from games.matches.export import export
from games.matches.exported import Export
from games.matches.messages import OrdersChanged, Rematch, StandingOrder, Sync, Update
from games.web.addresses import caller, own_link, shared_link
from games.web.api import operation, read_body
from games.web.decoding import query_number
from rules.kernel.prompts import Preview, Probe
from rules.registry import SYSTEMS, players

WATCH = OpenApiParameter("watch", int, description="1 asks for a spectator's view.")


def _viewer(request: Request) -> int | None:
    return None if request.query_params.get("watch") == "1" else request.user.pk


class Systems(APIView):
    @operation("listSystems", {200: shapes.SystemsPage})
    def get(self, request: Request) -> Response:
        """The games that this site hosts, with all that a host can choose."""
        results = []
        for it in SYSTEMS.values():
            starters = [shapes.Starter(key, force) for key, force in it.all_starters().items()]
            choices = (it.points, it.scenarios, it.tables, it.settings, players(it.id).offers)
            results.append(shapes.SystemOffered(it.id, it.name, it.blurb, *choices, starters))
        return Response(shapes.SystemsPage(results))


class Games(APIView):
    @operation("listGames", {200: shapes.GamesPage}, query=(OpenApiParameter("page", int),))
    def get(self, request: Request) -> Response:
        """The caller's games, those that await them first."""
        page = query_number(request, "page", least=1)
        player = required_player(request)
        results, more = listing.games_of(player, page)
        following = own_link(request, f"{request.path}?page={page + 1}") if more else None
        return Response(shapes.GamesPage(results, following, listing.challenges_to(player)))

    @operation("createGame", {201: shapes.Opened}, shapes.NewGame)
    def post(self, request: Request) -> Response:
        """Open a game, and take seat 0. With an `opponent`, it starts at once."""
        host, body = required_player(request), read_body(request, shapes.NewGame)
        if body.opponent:
            game = solo.create(host, caller(request), body, body.roster)
        else:
            game = lobby.create(host, body, body.roster)
        links = [shared_link(request, path) for path in (game.get_absolute_url(), game.invite_path)]
        return Response(shapes.Opened(game.id, game.invite, game.commitment, *links), 201)


class OneGame(APIView):
    @operation("getGame", {200: Sync}, query=(WATCH,))
    def get(self, request: Request, game_id: str) -> Response:
        """The caller's view of a game. Anyone with its id may watch."""
        return Response(hosting.view(game_id, _viewer(request)))

    @operation("cancelGame", {204: None})
    def delete(self, request: Request, game_id: str) -> Response:
        """Cancel a game that nobody has joined."""
        player = required_player(request)
        lobby.cancel(history.find(game_id), player)
        return Response(status=204)


class Join(APIView):
    @operation("joinGame", {200: Sync}, shapes.Joining)
    def post(self, request: Request, game_id: str) -> Response:
        """Take seat 1, which starts the game. Repeating it changes nothing."""
        player, body = required_player(request), read_body(request, shapes.Joining)
        lobby.join(lobby.invited(game_id, body.invite, player.pk), player, body.roster, body.nonce)
        return Response(hosting.view(game_id, player.pk))


class Decline(APIView):
    @operation("declineChallenge", {204: None})
    def post(self, request: Request, game_id: str) -> Response:
        """Decline a challenge to the caller."""
        player = required_player(request)
        challenges.decline(history.find(game_id), player)
        return Response(status=204)


class Answers(APIView):
    @operation("answer", {200: Update}, shapes.Answering)
    def post(self, request: Request, game_id: str) -> Response:
        """Answer the prompt. 409 if `seq` is stale, 422 if illegal, 403 if it is not yours."""
        player, body = required_player(request), read_body(request, shapes.Answering)
        return Response(async_to_sync(play.answer)(game_id, player.pk, body.seq, body.value))


class Previews(APIView):
    @operation("preview", {200: Preview}, shapes.Answering)
    def post(self, request: Request, game_id: str) -> Response:
        """The nearest legal answer to a draft, with its problems and odds. Nothing changes."""
        player, body = required_player(request), read_body(request, shapes.Answering)
        return Response(async_to_sync(previews.preview)(game_id, player.pk, body.seq, body.value))


class Measure(APIView):
    @operation("measure", {200: Preview}, Probe, query=(OpenApiParameter("seq", int),))
    def post(self, request: Request, game_id: str) -> Response:
        """Measure, now or after the row `seq`. Anyone may, and nobody else is told."""
        probe, seq = read_body(request, Probe), query_number(request, "seq", least=0) or None
        measure = async_to_sync(previews.measure)
        return Response(measure(game_id, request.user.pk, caller(request), probe, seq))


class Undo(APIView):
    @operation("undo", {200: Update}, shapes.AtSeq)
    def post(self, request: Request, game_id: str) -> Response:
        """Take back the caller's last answer; 422 gives the reason if it must stand."""
        player, body = required_player(request), read_body(request, shapes.AtSeq)
        return Response(async_to_sync(play.undo)(game_id, player.pk, body.seq))


class Orders(APIView):
    @operation("giveOrder", {200: OrdersChanged}, StandingOrder)
    def post(self, request: Request, game_id: str) -> Response:
        """Set one standing order for reactions, in place of any for the same group."""
        player, order = required_player(request), read_body(request, StandingOrder)
        return Response(async_to_sync(play.give_order)(game_id, player.pk, order))


class AskRematch(APIView):
    @operation("rematch", {200: Rematch}, shapes.AskingRematch)
    def post(self, request: Request, game_id: str) -> Response:
        """Offer a rematch with sides swapped, or accept the opponent's offer."""
        player, body = required_player(request), read_body(request, shapes.AskingRematch)
        return Response(rematch.ask(history.find(game_id), player, body.nonce))


class Log(APIView):
    @operation("getLog", {200: shapes.LogPage}, query=(OpenApiParameter("since", int), WATCH))
    def get(self, request: Request, game_id: str) -> Response:
        """The rows after `since`, with the beats that the caller may see. The first is row 1."""
        since = query_number(request, "since", least=0)
        viewer = _viewer(request)
        rows, more = history.log_page(history.find(game_id), viewer, since)
        path = f"{request.path}?{'' if viewer == request.user.pk else 'watch=1&'}since="
        following = own_link(request, f"{path}{rows[-1]['seq']}") if more else None
        return Response({"results": rows, "next": following})


class Exported(APIView):
    @operation("exportGame", {200: Export})
    def get(self, request: Request, game_id: str) -> Response:
        """A finished game, whole, with its dice secret."""
        name = f'inline; filename="voidsite-{game_id}.json"'
        return Response(
            export(history.find(game_id), request.user.pk), headers={"Content-Disposition": name}
        )
