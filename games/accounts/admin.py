from typing import Any

from allauth.account.decorators import secure_admin_login
from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts import players
from games.accounts.adapter import reset_link
from games.accounts.models import Player
from games.accounts.moderation import Moderated
from games.web.refusals import Denied

admin.site.site_header = admin.site.site_title = "Voidsite moderation"
admin.site.index_title = "Moderation"
# The site's own forms are rate-limited, and the admin's are not.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.password_change = lambda request: redirect("account_change_password")  # type: ignore[method-assign, assignment, misc]


class RenameForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        typed = self.cleaned_data["name"]
        try:
            if self.instance.is_guest:
                return players.guest_name(typed)
            return players.free_username(typed, self.instance)
        except Denied as denied:
            raise forms.ValidationError(denied.text) from None


@admin.register(Player)
class PlayerAdmin(Moderated):
    """No moderator can act on another, so none can take over or shut out the rest."""

    form = RenameForm
    list_display = ["name", "is_guest", "is_active", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["name"]
    ordering = ["-id"]
    readonly_fields = ["is_guest", "is_active", "date_joined", "last_login"]
    fields = ["name", *readonly_fields]
    actions = ["ban", "unban", "issue_reset_links"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff and not (obj and obj.is_staff)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if obj.is_guest:
            players.rename_guest(obj, obj.name)
        else:
            players.rename(obj, obj.name)

    @admin.action(description="Ban")
    def ban(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        for player in self._act_on(request, chosen, "Banned"):
            players.set_banned(player, True)

    @admin.action(description="Lift the ban")
    def unban(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        for player in self._act_on(request, chosen, "Ban lifted"):
            players.set_banned(player, False)

    @admin.action(description="Issue a link to reset the password")
    def issue_reset_links(self, request: HttpRequest, chosen: QuerySet[Player]) -> HttpResponse:
        accounts = self._act_on(request, chosen.filter(is_guest=False), "Reset link issued")
        links = [(player, reset_link(player)) for player in accounts]
        context = {"title": "Reset links", "links": links}
        return render(
            request, "accounts/links.html", self.admin_site.each_context(request) | context
        )

    def _act_on(self, request: HttpRequest, chosen: QuerySet[Player], deed: str) -> list[Player]:
        affected = list(chosen.filter(is_staff=False))
        for player in affected:
            self.log_change(request, player, deed)
        self.message_user(request, f"{deed}: {len(affected)}. Moderators are left out.")
        return affected
