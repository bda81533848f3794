from django.urls import include, path

from games.leagues.pages import desk, entering, fixture, reading, setting_up, site_wide

league_pages = [
    path("", reading.overview, name="league"),
    path("rules/", reading.rules, name="league-rules"),
    path("standings/", reading.standings, name="league-standings"),
    path("rounds/", reading.one_round, name="league-rounds"),
    path("rounds/<int:number>/", reading.one_round, name="league-round"),
    path("cross-table/", reading.crosstable, name="league-crosstable"),
    path("bracket/", reading.bracket, name="league-bracket"),
    path("players/", reading.entrants, name="league-players"),
    path("players/<int:entry_id>/", reading.entrant, name="league-player"),
    path("record/", reading.record, name="league-record"),
    path("history/", reading.history, name="league-history"),
    path("calendar.ics", reading.calendar, name="league-calendar"),
    path("enter/", entering.enter, name="league-enter"),
    path("enter/<slug:code>/", entering.enter, name="league-invitation"),
    path("desk/", desk.desk, name="league-desk"),
    path("desk/settings/", setting_up.settings, name="league-settings"),
]

urlpatterns = [
    path("leagues/", site_wide.index, name="leagues"),
    path("leagues/new/", setting_up.new, name="league-new"),
    path("leagues/ratings/<slug:system_id>/", site_wide.ratings, name="ratings"),
    path("leagues/versus/<str:one>/<str:other>/", site_wide.versus, name="versus"),
    path("leagues/calendars/<str:username>.ics", site_wide.calendar, name="player-calendar"),
    path("leagues/<slug:league_id>/", include(league_pages)),
    path("fixtures/<slug:fixture_id>/", fixture.fixture, name="fixture"),
    path("api/", include("games.leagues.api.urls")),
]
