"""How the engine's tables are made, from self-play alone. docs/engine.md has the outline."""
