from django.urls import path

from games.notices import pages

urlpatterns = [
    path("accounts/alerts/", pages.alerts, name="alerts"),
    path("unsubscribe/<str:code>/", pages.unsubscribe, name="unsubscribe"),
]
