"""Guns and templates."""
