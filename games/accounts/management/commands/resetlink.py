from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.accounts.adapter import reset_link
from games.accounts.management.naming import account_named


class Command(BaseCommand):
    help = "Print a link, under VOIDSITE_PUBLIC_URL, that lets a player choose a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, username: str, **options: Any) -> str:
        return reset_link(account_named(username))
