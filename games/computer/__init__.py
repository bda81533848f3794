"""Seating bots, and giving their answers."""
