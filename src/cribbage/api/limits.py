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
# A whole hall may share one address, with a phone in every hand.
CLUB_VIEWS = Rate("looks at a club", burst=3000, per_minute=3000)
CLUB_ENTRIES = Rate("club entries", burst=1000, per_minute=600)
