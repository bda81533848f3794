from django.urls import path

from games.profiles import api, pages

urlpatterns = [
    path("players/<str:username>/", pages.profile, name="profile"),
    path("players/<str:username>/leagues/", pages.leagues, name="profile-leagues"),
    path("api/players/<str:username>/", api.OneProfile.as_view()),
    path("api/players/<str:username>/history/", api.History.as_view()),
]
