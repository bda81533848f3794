"""Flat geometry on integer coordinates. It knows no game."""
