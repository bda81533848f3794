from games.leagues import deadlines
from games.web.database import read

EVERY = 5


async def run() -> None:
    # Not on the writer's thread, where pairing a large round would hold up every game's moves.
    await read(deadlines.attend)
