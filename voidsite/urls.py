from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView

from voidsite import odds, reference, views

urlpatterns = [
    path("", include("games.accounts.urls")),
    path("", include("games.rosters.urls")),
    path("", include("games.matches.urls")),
    path("", include("games.notices.urls")),
    path("", include("games.watching.urls")),
    path("", include("games.computer.urls")),
    path("", include("games.lessons.urls")),
    path("", include("games.leagues.urls")),
    path("", include("games.profiles.urls")),
    path("", include("games.upkeep.urls")),
    path("rules/<slug:system_id>/", reference.page, name="rules"),
    path("odds/<slug:system_id>/", odds.page, name="odds"),
    path("api/schema/", SpectacularJSONAPIView.as_view(), name="schema"),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler429 = views.too_many  # allauth looks for this
handler500 = views.server_error
