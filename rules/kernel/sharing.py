"""The tool behind `allocate` prompts."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.kernel.prompts import Draft, Preview, Refusal, Share, Sharing

Counts = dict[str, dict[str, int]]  # by share, then by slot


@dataclass(slots=True)
class Sharer:
    shares: tuple[Share, ...]
    proposal: Counts
    rule: str
    draw: Callable[[Counts], Preview] | None = None
    verify: Callable[[Counts], None] | None = None  # any rule beyond the totals

    def input(self) -> Sharing:
        return Sharing(self.shares)

    def solve(self, draft: Draft) -> Draft:
        return Draft(draft.option, counts=self.proposal if draft.counts is None else draft.counts)

    def check(self, draft: Draft) -> None:
        counts = self._counted(draft)
        if self.verify:
            self.verify(counts)

    def show(self, draft: Draft) -> Preview:
        try:
            counts = self._counted(draft)
        except Refusal:
            return Preview()
        return self.draw(counts) if self.draw else Preview()

    def _counted(self, draft: Draft) -> Counts:
        counts = draft.counts or {}
        if sorted(counts) != sorted([share.id for share in self.shares]):
            raise Refusal(self.rule, "Give counts for each row, and no others.")
        for share in self.shares:
            row, slots = counts[share.id], [slot.id for slot in share.slots]
            if any(slot not in slots for slot in row):
                raise Refusal(self.rule, f"{share.label}: that is not one of its choices.")
            if (given := sum(row.values())) != share.total:
                raise Refusal(self.rule, f"{share.label}: {given} shared out, of {share.total}.")
        return counts
