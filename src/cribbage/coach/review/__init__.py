"""The review of a game: each choice graded, and luck told from skill."""

from collections.abc import Callable

from cribbage.coach.review.findings import Review
from cribbage.coach.review.race import review_race
from cribbage.coach.review.solitaire import review_solitaire
from cribbage.rules.game import Game
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Seat

_REVIEWERS: dict[str, Callable[[Game, Seat], Review]] = {
    "two-player": review_race,
    "three-player": review_race,
    "four-player": review_race,
    "five-card": review_race,
    **{form.kind: review_solitaire for form in Form},
}


def has_review(kind: str) -> bool:
    return kind in _REVIEWERS


def review(game: Game, seat: Seat) -> Review:
    """From one seat's side. A game that stops early is reviewed as far as it goes."""
    return _REVIEWERS[game.rules.name](game, seat)
