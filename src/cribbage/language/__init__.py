"""Every sentence that a player reads about a game."""
