"""Which members of a squadron are in formation (F-SQN-3)."""

from collections.abc import Sequence
from typing import TypeVar

from rules.fleet.lengths import LINK, SLACK
from rules.fleet.space import Placed, apart

P = TypeVar("P", bound=Placed)


def chain_from(first: P, members: Sequence[P]) -> list[P]:
    chain, rest = [first], [member for member in members if member is not first]
    for link in chain:
        if not rest:
            break
        beyond: list[P] = []
        for member in rest:
            (chain if apart(link, member) <= LINK + SLACK else beyond).append(member)
        rest = beyond
    return chain


def main_body(members: Sequence[P]) -> list[P]:
    """The longest chain; of equals, the one with the earliest member."""
    best: list[P] = []
    for member in members:
        if 2 * len(best) >= len(members):
            break
        best = max(best, chain_from(member, members), key=len)
    return best
