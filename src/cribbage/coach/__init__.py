"""The coach: hints, reviews and statistics, all drawn from the engine's ranked moves."""
