"""The bots of Void 1.1."""

from rules.bots.players import Players
from rules.void.system import RULESET

PLAYERS = Players(RULESET)
