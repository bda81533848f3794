from django.urls import path

from games.rosters import api, views

urlpatterns = [
    path("forces/", views.index, name="forces"),
    path("forces/new/", views.new, name="force-new"),
    path("forces/guest/", views.become_guest),
    path("forces/sheet/<str:code>/", views.shared, name="force-sheet"),
    path("forces/<slug:force_id>/", views.edit, name="force"),
    path("forces/<slug:force_id>/copy/", views.copy, name="force-copy"),
    path("forces/<slug:force_id>/play/", views.play, name="force-play"),
    path("forces/<slug:force_id>/file/", views.export, name="force-file"),
    path("forces/<slug:force_id>/delete/", views.delete, name="force-delete"),
    path("api/lists/", api.Lists.as_view()),
    path("api/lists/<slug:list_id>/", api.OneList.as_view()),
    path("api/rosters/", api.Rosters.as_view()),
    path("api/rosters/check/", api.Check.as_view()),
    path("api/rosters/<slug:force_id>/", api.OneRoster.as_view()),
]
