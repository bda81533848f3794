"""The optional packages that a set-up needs."""

import os
from importlib.util import find_spec


def missing(server: str = "daphne") -> str:
    """What to install, or nothing."""
    needs = [
        (os.environ.get("DATABASE_URL", "").startswith("postgres"), "psycopg_pool", "cluster"),
        (bool(os.environ.get("REDIS_URL")), "redis", "cluster"),
        (server == "uvicorn", "uvicorn", "uvicorn"),
    ]
    extras = sorted({extra for wanted, module, extra in needs if wanted and not find_spec(module)})
    advice = f'This set-up needs more packages. In a clone: pip install ".[{",".join(extras)}]"'
    return advice if extras else ""
