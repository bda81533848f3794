import logging

from django.apps import AppConfig
from django.conf import settings

from games.rosters import lists

log = logging.getLogger(__name__)


class RostersConfig(AppConfig):
    name = "games.rosters"

    def ready(self) -> None:
        for fault in lists.load_packs(settings.DATA_DIR):
            log.warning("A force pack was left out: %s", fault)
