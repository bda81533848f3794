"""What a game system gives the force builder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rules.armies.catalogue import Catalogue
from rules.armies.packs import PackFault
from rules.armies.review import Review
from rules.armies.roster import Roster


@dataclass(frozen=True)
class Armoury:
    catalogues: Callable[[], tuple[Catalogue, ...]]
    review: Callable[[Roster], Review]  # raises Refusal at a name that the list does not know
    load_packs: Callable[[Path], tuple[PackFault, ...]] = lambda _: ()
