from django.urls import path

from games.accounts import api

urlpatterns = [
    path("api/guests/", api.Guests.as_view()),
    path("api/accounts/", api.Accounts.as_view()),
]
