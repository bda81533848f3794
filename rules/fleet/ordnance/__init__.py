"""Torpedoes and attack craft."""
