"""The bots of Void 1.1."""

from rules.bots.players import Players
from rules.bots.void.sharp import sharp
from rules.bots.void.steady import steady
from rules.void.system import RULESET

PLAYERS = Players(RULESET, {"steady": steady, "sharp": sharp})
