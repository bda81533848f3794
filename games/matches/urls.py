from typing import Any

from django.urls import include, path

from games.matches import api, pages, table_api
from games.matches.consumer import GameConsumer

game_calls = [
    path("", api.OneGame.as_view()),
    path("join/", api.Join.as_view()),
    path("answers/", api.Answers.as_view()),
    path("preview/", api.Previews.as_view()),
    path("measure/", api.Measure.as_view()),
    path("undo/", api.Undo.as_view()),
    path("decline/", api.Decline.as_view()),
    path("resign/", table_api.Resign.as_view()),
    path("abort/", table_api.Abort.as_view()),
    path("claim/", table_api.Claim.as_view()),
    path("offers/", table_api.Offers.as_view()),
    path("chat/", table_api.Talk.as_view()),
    path("mute/", table_api.Mutes.as_view()),
    path("report/", table_api.Reports.as_view()),
    path("orders/", api.Orders.as_view()),
    path("rematch/", api.AskRematch.as_view()),
    path("log/", api.Log.as_view()),
    path("export/", api.Exported.as_view()),
]

urlpatterns = [
    path("", pages.front, name="front"),
    path("games/", pages.my_games, name="my-games"),
    path("games/<slug:game_id>/", pages.game_page, name="game"),
    path("games/<slug:game_id>/join/", pages.invite, name="join"),
    path("games/<slug:game_id>/join/<slug:code>/", pages.invite, name="invite"),
    path("games/<slug:game_id>/cancel/", pages.cancel, name="cancel"),
    path("games/<slug:game_id>/decline/", pages.decline, name="decline"),
    path("games/<slug:game_id>/name/", pages.give_name, name="give-name"),
    path("api/systems/", api.Systems.as_view()),
    path("api/games/", api.Games.as_view()),
    path("api/games/<slug:game_id>/", include(game_calls)),
]

consumer: Any = GameConsumer.as_asgi()  # the stubs of `path` know only views
socket_patterns = [path("ws/games/<slug:game_id>/", consumer)]
