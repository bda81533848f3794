"""The force lists that can be played: those built in, and the operator's packs."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from rules.armies.files import MAX_BYTES
from rules.armies.names import Index, plain
from rules.armies.packs import PackFault
from rules.void.forces.lists import ForceList
from rules.void.forces.loading import ListError, load_list

BUILT_IN = ("koralon", "garrison")

# Set as the site starts. Play never reads it, since a game copies its profiles when it begins.
_packs: list[ForceList] = []


def force_lists() -> tuple[ForceList, ...]:
    return (*_built_in(), *_packs)


def find_list(name: str) -> ForceList:
    return _index(force_lists()).find(name, "list")


def load_packs(directory: Path) -> tuple[PackFault, ...]:
    """Make each sound TOML file in a folder playable, in place of any packs loaded before."""
    loaded: list[ForceList] = []
    # Notepad adds this ending unasked, and Windows then hides it.
    renamed = sorted(directory.glob("*.toml.txt"))
    faults = [PackFault(p.name, "", "Rename the file so that it ends in .toml.") for p in renamed]
    for path in sorted(directory.glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            with path.open("rb") as file:
                source = load_list(file.read(MAX_BYTES + 1))
            _check_clashes(source, (*_built_in(), *loaded))
        except OSError as error:
            faults.append(PackFault(path.name, "", f"The file cannot be read: {error.strerror}."))
        except ListError as error:
            faults.append(PackFault(path.name, error.field, error.text))
        else:
            loaded.append(source)
    _packs[:] = loaded
    return tuple(faults)


def _check_clashes(source: ForceList, others: tuple[ForceList, ...]) -> None:
    for other in others:
        taken = {plain(other.book.id), plain(other.book.name)}
        for field, name in (("id", source.book.id), ("name", source.book.name)):
            if plain(name) in taken:
                raise ListError(field, f'"{name}" is taken by the {other.book.name} list.')
        for key in source.starters:
            if key in other.starters:
                raise ListError(f"starter.{key}", f"The {other.book.name} list uses this id.")


@cache
def _built_in() -> tuple[ForceList, ...]:
    folder = files("rules.void") / "data" / "lists"
    return tuple(load_list((folder / f"{name}.toml").read_bytes()) for name in BUILT_IN)


def _index(lists: tuple[ForceList, ...]) -> Index[ForceList]:
    names = ((name, each) for each in lists for name in (each.book.id, each.book.name))
    return Index("a Void force list", names)
