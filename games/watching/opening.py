"""Exports from anywhere, kept for a day so that a replay's links work in every process."""

import zlib
from datetime import timedelta

import msgspec
from django.utils import timezone
from msgspec.structs import replace

from games.matches.exported import Export, ExportedRow
from games.watching.models import OpenedFile
from games.watching.reading import MOST_BYTES, TOO_LARGE, read_export
from games.watching.records import Record, of_export
from games.web.limits import Allowance
from games.web.refusals import Denied

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 200
OPENINGS = Allowance("files opened", burst=30, rate=0.05)


def keep(data: bytes, address: str) -> OpenedFile:
    OPENINGS.take(address)
    if len(data) > MOST_BYTES:
        raise Denied(413, TOO_LARGE)
    game = read_export(data)
    shown = msgspec.json.encode(replace(game, rows=[_stripped(row) for row in game.rows]))
    kept = OpenedFile.objects.create(packed=zlib.compress(shown, 3))
    forget_old()
    return kept


def _stripped(row: ExportedRow) -> ExportedRow:
    """Without what is neither shown nor checked."""
    beats = [beat if beat.audience is None else replace(beat, patch={}) for beat in row.beats]
    return replace(row, value=None, beats=beats)


def find(key: str) -> OpenedFile:
    fresh = OpenedFile.objects.filter(opened__gt=timezone.now() - KEPT_FOR)
    if found := fresh.filter(id=key).defer("packed").first():
        return found
    raise Denied(404, "An opened file is kept for a day at most. Open it again.")


def record_of(file: OpenedFile) -> Record:
    return of_export(msgspec.json.decode(zlib.decompress(file.packed), type=Export))


def forget_old() -> None:
    fresh = OpenedFile.objects.filter(opened__gt=timezone.now() - KEPT_FOR)
    OpenedFile.objects.exclude(id__in=fresh.order_by("-opened").values("id")[:MOST_KEPT]).delete()
