"""Hits, criticals, wrecks, boarding and repairs."""
