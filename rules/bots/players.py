"""One system's bots, and how one is asked."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from rules.bots.haphazard import haphazard
from rules.bots.view import Bot, Knowledge, View, knowledge, view_of
from rules.kernel.prompts import Value
from rules.kernel.questions import Reply
from rules.kernel.ruleset import Ruleset
from rules.kernel.run import Position
from rules.system import Offer

S = TypeVar("S")

log = logging.getLogger("rules.bots")

OFFERS = (
    Offer("random", "Random", "Plays any legal move."),
    Offer("steady", "Steady", "Weighs damage, danger and objectives."),
    Offer("sharp", "Sharp", "Also looks ahead, over your reply and the dice."),
)


@dataclass(frozen=True)
class Players(Generic[S]):
    ruleset: Ruleset[S]
    bots: Mapping[str, Bot[S]] = field(default_factory=dict)  # besides `random`
    sealed: tuple[str, ...] = ()  # keys of the questions that both seats answer in secret

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The weakest first."""
        return tuple([offer for offer in OFFERS if offer.id in ("random", *self.bots)])

    def answer(self, name: str, position: Position[S], seed: str) -> Value:
        return self.answer_from(name, knowledge(position, self.sealed), seed)

    def answer_from(self, name: str, known: Knowledge[S], seed: str) -> Value:
        """Legal and exact."""
        reply = self.reply(name, view_of(self.ruleset, known, Random(seed)))
        return reply.detail or reply.ids

    def reply(self, name: str, view: View[S]) -> Reply:
        """The default, and a logged error, if the bot fails or breaks a rule."""
        bot = haphazard if name == "random" else self.bots[name]
        try:
            return view.question.accept(bot(view))
        except Exception:
            log.exception("The %s bot failed at %r, and takes the default.", name, view.key)
            return view.question.accept(view.default)
