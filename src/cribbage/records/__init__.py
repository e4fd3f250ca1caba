"""The strict format in which a game is stored and proved. See docs/records.md."""
