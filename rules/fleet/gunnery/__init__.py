"""The Shooting phase: batteries, lances and nova cannon."""
