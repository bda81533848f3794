"""Saved forces and the builder."""
