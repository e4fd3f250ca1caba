"""The public face of the games and the engine. `import cribbage` exports it."""
