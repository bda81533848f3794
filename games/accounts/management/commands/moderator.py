from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.accounts.management.naming import account_named


class Command(BaseCommand):
    help = "Let an account use the admin site at /admin/."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--remove", action="store_true", help="take that away again")

    def handle(self, username: str, remove: bool, **options: Any) -> str:
        player = account_named(username)
        player.is_staff = not remove
        player.save(update_fields=["is_staff"])
        return f"{player} is {'not ' if remove else ''}a moderator."
