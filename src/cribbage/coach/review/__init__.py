"""The review of a game: each choice graded, and luck told from skill."""

from collections.abc import Callable

from cribbage.coach.review.findings import Review
from cribbage.coach.review.race import review_race
from cribbage.coach.review.solitaire import review_solitaire
from cribbage.records.record import Record
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Seat

_REVIEWERS: dict[str, Callable[[Record, Seat], Review]] = {
    "two-player": review_race,
    "three-player": review_race,
    "four-player": review_race,
    "five-card": review_race,
    **{form.kind: review_solitaire for form in Form},
}


def review(record: Record, seat: Seat) -> Review:
    """From one seat's side. A game that stops early is reviewed as far as it goes."""
    return _REVIEWERS[record.game.rules.name](record, seat)
