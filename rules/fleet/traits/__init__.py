"""Rules that apply only to ships with a given trait or weapon."""
