"""A game as text: writing, reading, typed records and the proof. See docs/records.md."""
