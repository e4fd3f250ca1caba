"""The routes that need no server. `web` serves them, and `device` answers them in a browser."""
