"""What a person writes or taps about a real game, turned into a record."""
