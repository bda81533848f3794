from django.urls import path

from games.lessons import views

urlpatterns = [
    path("learn/<slug:system_id>/", views.learn, name="learn"),
    path("api/lessons/<slug:game_id>/", views.Notes.as_view()),
]
