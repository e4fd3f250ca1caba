"""How the weights of the understudy for any layout are laid out: a run for each feature."""

from itertools import accumulate

_RANKS, _COUNTS, _THREATS = 13, 32, 16
_TABLES, _ROLES = 3, 9  # Of two, three and four seats; and every place at each of them.
BAND_STARTS = (1, 2, 3, 4, 6, 9, 13, 19, 29)  # Needs are seen in bands, the first of which is home.
BANDS = len(BAND_STARTS) + 1
CARDS = _COUNTS * _RANKS  # A rank, and the count that it makes.
PEGS = 8
MOODS = 12  # Seven for what my side needs, and five for what the others do.
SHOWS = 4

_FEATURES = {
    # Of a card to lay.
    "count": _ROLES * 4 * CARDS,
    "last card": _TABLES * (_RANKS + 1) * CARDS,
    "points": _TABLES * 5 * _THREATS * PEGS,
    "gone": _TABLES * 5 * 5 * 2 * _COUNTS,  # How many of its rank have been seen.
    "room": _TABLES * 5 * 5 * _COUNTS,  # How many players have yet to pass.
    "needs": _ROLES * BANDS**2,
    "danger": _TABLES * BANDS * _COUNTS,  # The next player's need.
    "stakes": _ROLES * BANDS**2 * 8,  # What the hand leaves to be pegged, and the rivals' need.
    "threat": _TABLES * BANDS**2 * _THREATS,
    "mood": _TABLES * MOODS * CARDS,
    "left": _TABLES * _COUNTS * _RANKS**2,
    "left after": _TABLES * (_RANKS + 1) * _RANKS**2,
    "left in mood": _TABLES * MOODS * CARDS,
    # Of a split.
    "show": _ROLES * BANDS**2 * SHOWS,
    "throw": _ROLES * 4 * _RANKS**2,
    "any throw": _ROLES * _RANKS**2,
    "kept": _ROLES * BANDS**2 * _RANKS,
    "neighbours": _ROLES * (_RANKS + 1) * _RANKS,
    "neighbours in mood": _ROLES * MOODS * (_RANKS + 1) * _RANKS,
}
(
    BY_COUNT, BY_LAST_CARD, BY_POINTS, BY_GONE, BY_ROOM, BY_NEEDS, BY_DANGER, BY_STAKES, BY_THREAT,
    BY_MOOD, BY_LEFT, BY_LEFT_AFTER, BY_LEFT_IN_MOOD,
    BY_SHOW, BY_THROW, BY_ANY_THROW, BY_KEPT, BY_NEIGHBOURS, BY_NEIGHBOURS_IN_MOOD, WEIGHTS,
) = accumulate(_FEATURES.values(), initial=0)  # fmt: skip
