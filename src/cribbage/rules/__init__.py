"""The rules of every game. They know seats by number, and nothing of who sits there."""
