"""Both games, played in a terminal."""
