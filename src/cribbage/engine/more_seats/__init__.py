"""The plain player: the evaluator of a race with any layout, such as three-player or five-card.

It needs no kernel and no table. It works out the points that a choice makes and offers, and
`race` turns those into a chance of winning. docs/engine.md says more.
"""
