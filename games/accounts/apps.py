from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "games.accounts"
    verbose_name = "People"

    def ready(self) -> None:
        import_module("games.accounts.revocation")
