"""The `voidsite` command in a release that has lost both rulesets, and hosts only the toy game."""

import sys
from importlib import import_module
from types import ModuleType

if __name__ == "__main__":
    registry = ModuleType("rules.registry")
    sys.modules.update({"rules.void": None, "rules.fleet": None, "rules.registry": registry})
    registry.SYSTEMS = {"race": import_module("tests.support.race").system("first")}
    random_only = import_module("rules.bots.players").Players(registry.SYSTEMS["race"].ruleset)
    registry.players = lambda _: random_only
    registry.LESSONS = {}
    registry.brief = registry.think = None  # no bot plays here
    sys.exit(import_module("voidsite.cli").main())
