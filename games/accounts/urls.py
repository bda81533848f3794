from allauth.account import views as allauth
from django.contrib import admin
from django.urls import include, path, re_path

from games.accounts import api, entrance, pages
from games.accounts.authentication import account_required

# allauth finds its pages by these names.
entrance_patterns = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", account_required(allauth.logout), name="account_logout"),
    path("signup/", entrance.sign_up, name="account_signup"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("again/", account_required(allauth.reauthenticate), name="account_reauthenticate"),
    path("email/", entrance.email, name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$",
        entrance.ConfirmEmail.as_view(),
        name="account_confirm_email",
    ),
    path(
        "password/change/",
        account_required(allauth.password_change),
        name="account_change_password",
    ),
    path("password/reset/", allauth.password_reset, name="account_reset_password"),
    path("password/reset/done/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)/$",
        entrance.ResetFromKey.as_view(),
        name="account_reset_password_from_key",
    ),
]

urlpatterns = [
    path("accounts/", pages.account, name="account"),
    path("accounts/", include(entrance_patterns)),
    path("accounts/tokens/", pages.token_list, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", pages.revoke_token, name="revoke-token"),
    path("accounts/data/", pages.download, name="own-data"),
    path("accounts/delete/", pages.deletion, name="delete-account"),
    path("accounts/device/", pages.offer_handover, name="offer-handover"),
    path("accounts/device/<slug:code>/", pages.handover, name="handover"),
    path("admin/", admin.site.urls),
    path("api/guests/", api.Guests.as_view()),
    path("api/accounts/", api.Accounts.as_view()),
    path("api/me/", api.Me.as_view()),
    path("api/me/data/", api.MyData.as_view()),
    path("api/me/deletion/", api.Deletion.as_view()),
    path("api/tokens/", api.Tokens.as_view()),
    path("api/tokens/<int:token_id>/", api.OneToken.as_view()),
]
