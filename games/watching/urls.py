from typing import Any

from django.urls import path

from games.watching import api, pages
from games.watching.consumer import follow_lists

urlpatterns = [
    path("watch/", pages.watch, name="watch"),
    path("games/<slug:game_id>/report/", pages.game_report, name="report"),
    path("games/<slug:game_id>/embed/", pages.embed, name="embed"),
    path("open/", pages.open_file, name="open-file"),
    path("open/<slug:key>/", pages.opened, name="opened"),
    path("open/<slug:key>/report/", pages.opened_report, name="opened-report"),
    path("api/watch/", api.Live.as_view()),
    path("api/watch/finished/", api.Finished.as_view()),
    path("api/lobby/", api.Lobby.as_view()),
    path("api/games/<slug:game_id>/luck/", api.GameLuck.as_view()),
    path("api/games/<slug:game_id>/dice/", api.GameDice.as_view()),
    path("api/opened/", api.Opened.as_view(), name="api-opened"),
]

consumer: Any = follow_lists  # the stubs of `path` know only views
socket_patterns = [path("ws/watch/", consumer)]
