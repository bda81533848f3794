from django.urls import path

from games.computer import views

urlpatterns = [
    path("watch/computer/", views.exhibition, name="exhibition"),
    path("api/games/<slug:game_id>/suggestion/", views.Suggestion.as_view()),
]
