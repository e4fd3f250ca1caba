"""Two-player cribbage."""
