"""Leagues: entries, pairing, fixtures, rulings, standings and ratings."""
