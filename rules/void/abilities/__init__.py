"""Abilities that need more than a keyword in another rule."""
