"""The review of a game: each choice graded, and luck told from skill."""

from cribbage.coach.review.findings import Review
from cribbage.coach.review.race import review_race
from cribbage.coach.review.solitaire import review_solitaire
from cribbage.records.record import Record
from cribbage.rules.terms import Seat


def review(record: Record, seat: Seat) -> Review:
    """From one seat's side. A game that stops early is reviewed as far as it goes."""
    game = record.game
    found = review_solitaire(record, seat) if game.layout.alone else review_race(record, seat)
    found.match_points = game.rules.match_points
    return found
