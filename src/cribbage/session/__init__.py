"""Runs every game: who sits where, replies, undo, hints, new games. No SQL and no HTTP."""
