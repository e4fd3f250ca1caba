"""How much and how often a client may ask. docs/hosting.md states the same figures."""

from typing import NamedTuple

# Room for the longest feedback, even with every character escaped as a surrogate pair.
BODY_BYTES = 128 * 1024


class Rate(NamedTuple):
    """An address may ask `burst` times at once, and then `per_minute`."""

    name: str
    burst: int
    per_minute: int


NEW_GAMES = Rate("new games", burst=1000, per_minute=300)
ANALYSIS = Rate("requests for analysis", burst=600, per_minute=600)
