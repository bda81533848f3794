"""Computer players. They answer the same prompts as people, from a seat's `View` alone."""

from rules.bots.haphazard import answer_at_random

BOTS = {"random": answer_at_random}
