"""Games and chat reports, for moderators. They may be playing too, so no secret is shown."""

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from games.accounts import players
from games.accounts.moderation import Moderated
from games.matches import hosting, writer
from games.matches.models import ChatMessage, ChatReport, Game


@admin.register(Game)
class GameAdmin(Moderated):
    list_display = ["id", "players", "system", "kind", "listed", "created"]
    fields = ["id", "players", "system", "kind", "listed", "created"]
    list_filter = ["listed", "system"]
    search_fields = ["=id", "seats__player__name"]
    ordering = ["-created"]
    actions = ["unlist"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("seats__player")

    def players(self, game: Game) -> str:
        return " against ".join(seat.name for seat in game.seats.all())

    @admin.action(description="Unlist")
    def unlist(self, request: HttpRequest, chosen: QuerySet[Game]) -> None:
        for game in chosen:
            Game.objects.filter(id=game.id).update(listed=False, seeking=False)
            hosting.changed_on_commit(game.id)
            self.log_change(request, game, "Unlisted")
        writer.announce_lobby()
        self.message_user(request, "Unlisted. Anyone who has a game's link can still watch it.")


@admin.register(ChatReport)
class ChatReportAdmin(Moderated):
    list_display = ["text", "author", "reason", "reporter", "at", "handled"]
    exclude = ["message"]
    list_filter = ["handled"]
    list_select_related = ["author", "reporter"]
    ordering = ["handled", "-at"]
    actions = ["dismiss", "remove", "remove_and_ban"]

    @admin.action(description="Dismiss")
    def dismiss(self, request: HttpRequest, chosen: QuerySet[ChatReport]) -> None:
        self.message_user(request, f"Reports handled: {chosen.update(handled=True)}.")

    @admin.action(description="Remove the message")
    @transaction.atomic
    def remove(self, request: HttpRequest, chosen: QuerySet[ChatReport]) -> None:
        reports = list(chosen)
        self.dismiss(request, chosen)
        for report in reports:
            if report.message_id:
                ChatReport.objects.filter(message=report.message_id).update(handled=True)
                ChatMessage.objects.filter(pk=report.message_id).delete()
                hosting.changed_on_commit(report.game_id)

    @admin.action(description="Remove the message and ban its author")
    def remove_and_ban(self, request: HttpRequest, chosen: QuerySet[ChatReport]) -> None:
        for author in {report.author for report in chosen if not report.author.is_staff}:
            players.set_banned(author, True)
            self.log_change(request, author, "Banned")
        self.remove(request, chosen)
