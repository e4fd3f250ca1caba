"""Which game it is, who deals and how the pegs stand, as a player says it. She is in seat 0."""

from typing import NamedTuple

from cribbage.cards import Cards
from cribbage.cards.notation import parse_score
from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.entries import YOU
from cribbage.notes.pronouns import PLACES
from cribbage.rules.cribbage.variant import CribbageRules
from cribbage.rules.game import Game
from cribbage.rules.positions import ToDiscard
from cribbage.rules.refusals import check_scores, so_many_cards
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout
from cribbage.rules.variants import VARIANTS
from cribbage.text import quoted

RACES = {name: rules for name, rules in VARIANTS.items() if isinstance(rules, CribbageRules)}


class Standing(NamedTuple):
    rules: CribbageRules
    dealer: Seat
    scores: tuple[int, ...]  # By side.

    @property
    def layout(self) -> Layout:
        return self.rules.layout

    def before_the_deal(self) -> Game:
        rules = self.rules.agreed(target=self.layout.track, first_dealer=self.dealer)
        return Game.new(rules.starting_at(self.scores))

    def to_discard(self, hand: Cards) -> ToDiscard:
        layout = self.layout
        if len(hand) != layout.dealt:
            dealt = so_many_cards(layout.dealt)
            raise IllegalError(f"a {self.rules.name} deal is {dealt}, and this is {len(hand)}")
        scores = list(layout.by_seat(self.scores))
        if not any(scores):
            scores[(self.dealer + 1) % len(scores)] += layout.for_last
        table = self.rules.evaluator, layout, YOU, self.dealer, tuple(scores)
        return ToDiscard(*table, hand, match_points=self.rules.match_points)


def race_named(game: str, target: int | None = None) -> CribbageRules:
    if game not in RACES:
        raise UnreadableError(f"the games are {', '.join(RACES)}, not {quoted(game)}")
    return RACES[game].agreed(target=target)


def standing_in(
    rules: CribbageRules, score: str, dealer: Seat | None, *, star_decides: bool = False
) -> Standing:
    """A star in the score marks the dealer, or with partners the dealer's side."""
    layout = rules.layout
    sides = len(set(layout.sides))
    scores, starred = parse_score(score, sides) if score.strip() else ((0,) * sides, None)
    check_scores(scores, layout.track)
    if starred is not None and (dealer is None or layout.sides[dealer] != starred):
        if dealer is not None and not star_decides:
            raise IllegalError(f"the star in {quoted(score)} marks the other player as the dealer")
        dealer = starred if len(layout.seats) == sides else None
    if dealer is None:
        raise IllegalError("whose crib is it? Say who deals")
    return Standing(rules, dealer, scores)


def seat_called(place: str, layout: Layout) -> Seat:
    """Left, partner or right."""
    places = [each.lower() for each in PLACES.get(len(layout.seats), ())]
    if place not in places:
        raise UnreadableError(f"nobody in this game sits at {quoted(place)}")
    return places.index(place) + 1
