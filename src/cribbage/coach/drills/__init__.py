"""The trainer: questions from real play, how hard each is, and what to ask a player next."""
