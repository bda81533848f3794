"""The Django side. It hosts whatever is in `rules.registry`, and names no particular game."""
