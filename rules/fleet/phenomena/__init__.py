"""Celestial phenomena: clouds, asteroids, rifts, planets and the sun (F-CEL)."""
