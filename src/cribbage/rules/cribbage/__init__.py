"""Cribbage between sides: a race along the board."""
