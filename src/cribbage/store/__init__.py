"""Where games and feedback are kept: SQLite or PostgreSQL, for the server and the terminal."""
