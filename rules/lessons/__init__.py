"""Guided first games: small forces on the real engine, and the notes that coach them."""
