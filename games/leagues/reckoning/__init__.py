"""The arithmetic of a league, in plain Python. A player here is only a number."""
