"""Who has been lost, told from patches alone."""

from collections import Counter
from typing import Any

from rules.kernel.scene import Patch, Scene


class Muster:
    """Remembers each group as it first appeared, and the group that each piece began in."""

    def __init__(self) -> None:
        self.groups: Scene = {}
        self._homes: dict[str, str] = {}

    def enrol(self, patch: Patch) -> None:
        for key, fields in patch.items():
            if fields and fields.get("kind") == "group" and not fields.get("token"):
                self.groups.setdefault(key, fields)
            elif fields and fields.get("kind") == "piece":
                self._homes.setdefault(key, fields["group"])

    def home(self, piece: str) -> str:
        return self._homes[piece]

    def losses(self, scene: Scene, patch: Patch) -> tuple[Counter[str], list[str]]:
        """What a patch costs each group as it first was, and the pieces that it takes away.

        Only a fall in a group's count is a loss: a piece may leave the table and come back. One
        that joins another group is no loss, and if it falls later it is its first group's.
        """
        falls, leavers = Counter[str](), []
        for key, fields in patch.items():
            was = scene.get(key, {})
            if was.get("kind") == "group" and key in self.groups:
                falls[key] += was["count"] - _after(was, fields).get("count", 0)
            elif key in self.groups and fields:  # it has parted from its host again
                falls[key] -= fields.get("count", 0)
            elif was.get("kind") == "piece" and fields is None:
                leavers.append(key)
            elif was.get("kind") == "piece" and fields and "group" in fields:
                falls[was["group"]] -= 1
                falls[fields["group"]] += 1
        fallen = [key for key in leavers if falls[scene[key]["group"]] > 0]
        falls.subtract([scene[key]["group"] for key in fallen])
        lost = +falls + Counter(map(self.home, fallen))
        return Counter({key: lost[key] for key in lost if key in self.groups}), fallen


def _after(was: dict[str, Any], fields: dict[str, Any] | None) -> dict[str, Any]:
    return {} if fields is None else was | fields
