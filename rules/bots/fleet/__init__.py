"""The bots of Battlefleet Gothic."""

from rules.bots.players import Players
from rules.fleet.system import RULESET

PLAYERS = Players(RULESET, sealed=("formation",))
