from django.urls import include, path

from games.leagues.api import organising, playing, public

league_calls = [
    path("", public.OneLeague.as_view()),
    path("entries/", public.Entries.as_view()),
    path("entries/me/", public.OwnEntry.as_view()),
    path("rounds/", public.Rounds.as_view()),
    path("rounds/<int:number>/", public.OneRound.as_view()),
    path("rounds/<int:number>/extend/", organising.Extension.as_view()),
    path("standings/", public.Standings.as_view()),
    path("statistics/", public.Statistics.as_view()),
    path("record/", public.Record.as_view()),
    path("export/", public.Export.as_view(), name="league-export"),
    path("standings.csv", public.StandingsSheet.as_view(), name="league-standings-csv"),
    path("results.csv", public.ResultsSheet.as_view(), name="league-results-csv"),
    path("preview/", organising.Preview.as_view()),
    path("apart/", organising.Apart.as_view()),
    path("apart/<str:one>/<str:other>/", organising.Together.as_view()),
    path("removals/", organising.Removals.as_view()),
    path("organisers/", organising.Organisers.as_view()),
    path("organisers/<str:username>/", organising.OneOrganiser.as_view()),
    path("invitations/", organising.Invitations.as_view()),
    path("invitations/import/", organising.Import.as_view(), name="league-import"),
    path("invitations/<slug:code>/", organising.OneInvitation.as_view()),
    path("invitations.csv", organising.InvitationsSheet.as_view(), name="league-invitations-csv"),
    path("end/", organising.End.as_view()),
    path("next-season/", organising.NextSeason.as_view()),
]

fixture_calls = [
    path("", playing.OneFixture.as_view(), name="fixture-call"),
    path("times/", playing.Times.as_view()),
    path("times/retract/", playing.Retraction.as_view()),
    path("play/", playing.Play.as_view()),
    path("report/", playing.Report.as_view()),
    path("dispute/", playing.Dispute.as_view()),
    path("ruling/", playing.Rule.as_view()),
]

urlpatterns = [
    path("leagues/", public.Leagues.as_view()),
    path("leagues/<slug:league_id>/", include(league_calls)),
    path("fixtures/", playing.OwnFixtures.as_view()),
    path("fixtures/<slug:fixture_id>/", include(fixture_calls)),
    path("ratings/<slug:system_id>/", public.Ratings.as_view()),
    path("versus/<str:one>/<str:other>/", public.Versus.as_view()),
]
