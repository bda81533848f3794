"""Battlefleet Gothic."""
