"""A race with any layout. Start with `playouts.py`.

Seats go by their *place*: 0 is on the dealer's left, and the dealer is last.
"""
