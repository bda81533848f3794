"""Alerts for people who are away, and the mail that carries them."""
