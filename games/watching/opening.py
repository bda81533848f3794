"""Exports from anywhere, kept for a day so that a replay's links work in every process."""

import zlib
from datetime import timedelta
from functools import lru_cache

import msgspec
from django.utils import timezone

from games.watching.models import OpenedFile
from games.watching.reading import MOST_BYTES, TOO_LARGE, GameFile, read_export
from games.watching.records import Record, of_file
from games.web.limits import Allowance
from games.web.refusals import Denied

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 200
OPENINGS = Allowance("files opened", burst=30, rate=0.05)


def keep(data: bytes, address: str) -> OpenedFile:
    OPENINGS.take(address)
    if len(data) > MOST_BYTES:
        raise Denied(413, TOO_LARGE)
    checked = msgspec.json.encode(read_export(data))
    kept = OpenedFile.objects.create(packed=zlib.compress(checked, 3))
    forget_old()
    return kept


def find(key: str) -> OpenedFile:
    fresh = OpenedFile.objects.filter(opened__gt=timezone.now() - KEPT_FOR)
    if found := fresh.filter(id=key).defer("packed").first():
        return found
    raise Denied(404, "An opened file is kept for a day at most. Open it again.")


@lru_cache(maxsize=2)  # its report and its replay are opened in turn
def record_of(file: OpenedFile) -> Record:
    return of_file(msgspec.json.decode(zlib.decompress(file.packed), type=GameFile))


def forget_old() -> None:
    fresh = OpenedFile.objects.filter(opened__gt=timezone.now() - KEPT_FOR)
    OpenedFile.objects.exclude(id__in=fresh.order_by("-opened").values("id")[:MOST_KEPT]).delete()
