from django.urls import path

from games.accounts import api

urlpatterns = [path("api/guests/", api.Guests.as_view())]
