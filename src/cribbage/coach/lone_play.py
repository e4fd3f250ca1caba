"""The play on its own, outside any game: what each card pegs, in the order laid."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.cards import SUITS, Card, Cards, rank_name, require_distinct
from cribbage.cards.scoring import MAX_COUNT, Kind, Score, Scores, count_of, piles, score_pile
from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.notes.laying import Laid, less, likeliest, ways_to_lay
from cribbage.rules.refusals import so_many_cards
from cribbage.rules.variant import Layout

# From the dealer's left, by the number of seats.
ROLES = {
    2: ("pone", "dealer"),
    3: ("pone", "second", "dealer"),
    4: ("pone", "second", "third", "dealer"),
}


class Pegs(NamedTuple):
    card: Card
    running_count: int
    items: Scores
    by: str | None = None  # One of `ROLES`, where that can be told.


def peg(layout: Layout, play: Sequence[Laid], pone: Cards | None = None) -> list[Pegs]:
    """In the usual game, gos are pegged only when pone's cards are named."""
    cards, roles = tuple([laid.card for laid in play]), ROLES[len(layout.seats)]
    _require_one_pack(cards, most := layout.kept * len(roles))
    after = list(piles(cards))
    if pone is None and len(roles) == 2 and not layout.one_count:
        _require_gos_fit(play, after)
        return [Pegs(pile[-1], count_of(pile), score_pile(pile)) for pile in after]
    kept = {} if pone is None else _hands(layout, cards, pone)
    unnamed = [laid._replace(seat=None) for laid in play]
    ways = ways_to_lay(layout, len(roles) - 1, kept, unnamed, Naming(None, roles))
    by = zip(*[way.seats for way in likeliest(ways, play, layout.seats)], strict=True)
    ended = [len(pile) == 1 for pile in after[1:]] + [len(cards) == most or bool(play[-1].gos)]
    pegs = []
    for at, (pile, seats) in enumerate(zip(after, by, strict=True), 1):
        items = score_pile(pile)
        if ended[at - 1] and count_of(pile) < MAX_COUNT:
            items += (Score(Kind.LAST_CARD if at == most else Kind.GO, pile[-1:], points=1),)
        pegs.append(
            Pegs(pile[-1], count_of(pile), items, roles[seats[0]] if len(set(seats)) == 1 else None)
        )
    return pegs


def _require_one_pack(cards: Cards, most: int) -> None:
    if not 1 <= len(cards) <= most:
        raise IllegalError(f"the play of this game is 1 to {most} cards, not {len(cards)}")
    require_distinct(tuple([card for card in cards if card.suit]))
    ranks = [card.rank for card in cards]
    if ranks.count(rank := max(ranks, key=ranks.count)) > len(SUITS):
        raise IllegalError(f"{rank_name(rank)} appears more often than a pack has it")


def _require_gos_fit(play: Sequence[Laid], after: list[Cards]) -> None:
    for laid, pile in zip(play[:-1], after, strict=False):
        if laid.gos and (count := count_of(pile)) + 10 <= MAX_COUNT:
            raise IllegalError(f"nobody says go at a count of {count}, where any card fits")


def _hands(layout: Layout, cards: Cards, pone: Cards) -> dict[int, Cards]:
    is_whole = len(cards) == layout.kept * len(layout.seats)
    if len(pone) != layout.kept or not (is_whole or layout.one_count):
        raise IllegalError(
            f"gos need all {layout.kept * len(layout.seats)} cards in order and pone's "
            f"{so_many_cards(layout.kept)}, not {len(cards)} and {len(pone)}"
        )
    if cards[0].suit and not pone[0].suit:
        raise IllegalError("the play is written with suits, so pone's cards need theirs")
    if is_whole and (strays := less(pone, cards)):
        raise IllegalError(f"pone's {strays[0]} is not among the cards played")
    return {0: pone, 1: less(cards, pone)} if is_whole and len(layout.seats) == 2 else {0: pone}
