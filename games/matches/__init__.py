"""Lobbies, the log, answering and watching."""
