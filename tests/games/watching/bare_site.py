"""The `voidsite` command in a release from which every game's rules have gone."""

import sys
from types import ModuleType

if __name__ == "__main__":
    registry = ModuleType("rules.registry")
    registry.SYSTEMS = {}
    sys.modules.update({"rules.void": None, "rules.fleet": None, "rules.registry": registry})

    from voidsite.cli import main

    sys.exit(main())
