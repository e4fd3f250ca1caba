"""The evaluator of a race with any layout, such as three-player or five-card.

Each option is played out in `kernels.more_seats`, and `race` says what the scores at the end of a
deal are worth. docs/engine.md says more.
"""
