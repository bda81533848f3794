"""Phazon powers. Obliterate is a template weapon, and lives with the others."""
