"""The evaluator of every form of Solitaire."""
