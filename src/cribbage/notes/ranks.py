"""Cards that were noted by rank alone: who laid each, and suits for them that add no points."""

from collections.abc import Iterable, Iterator, Sequence

from cribbage.cards import JACK, SUITS, Card, Cards, rank_name, require_distinct
from cribbage.cards.scoring import MAX_COUNT
from cribbage.errors import IllegalError

_KEPT = 4
Played = tuple[tuple[Card, bool], ...]  # Each card of the play, and whether I laid it.


def alike(card: Card, among: Iterable[Card]) -> Cards:
    """Those that a card could mean, when either may have no suit."""
    return tuple(
        [
            other
            for other in among
            if other.rank == card.rank and (other == card or not (other.suit and card.suit))
        ]
    )


def ways_to_lay(
    held: Cards, laid: Sequence[tuple[Card, bool | None]], *, my_turn: bool, theirs: int = _KEPT
) -> Iterator[Played]:
    """Each way in which cards could have been mine or theirs, where that is not said.

    Those that take turns come first. Mine are given as they are in `held`.
    """
    if not laid:
        yield ()
        return
    (card, said), *rest = laid
    own = alike(card, held)
    for mine in (my_turn, not my_turn) if said is None else (said,):
        if mine and own:
            at = held.index(own[0])
            left = held[:at] + held[at + 1 :]
            for later in ways_to_lay(left, rest, my_turn=False, theirs=theirs):
                yield (own[0], True), *later
        elif not mine and theirs and not (card.suit and card in held):
            for later in ways_to_lay(held, rest, my_turn=True, theirs=theirs - 1):
                yield (card, False), *later


def passes_nobody_over(way: Played, *, my_turn: bool) -> bool:
    """A quick test, to spare a replay: nobody misses a turn while holding a card that fits."""
    count = 0
    for at, (card, mine) in enumerate(way):
        if count + card.value > MAX_COUNT:
            count = 0
        held = [later for later, whose in way[at:] if whose != mine]
        if mine != my_turn and any(count + each.value <= MAX_COUNT for each in held):
            return False
        count, my_turn = count + card.value, not mine
    return True


class Suits:
    """Gives out the suits of one deal, so that they make no flush and no nobs."""

    def __init__(self, named: Iterable[Card], starter: Card | None = None) -> None:
        self._taken = {card for card in named if card.suit}
        self.starter: Card | None = None
        if starter:
            (self.starter,) = self.given((starter,), beside=tuple(self._taken), turned=True)

    def given(self, cards: Cards, beside: Cards = (), *, turned: bool = False) -> Cards:
        """`beside` holds the other cards of the same hand."""
        require_distinct(tuple([card for card in cards if card.suit]))
        suits = [card.suit for card in beside + cards]
        suited = []
        for card in cards:
            if not card.suit:
                card = min(
                    self._free(card.rank),
                    key=lambda each: (self._makes_nobs(each, turned), suits.count(each.suit)),
                )
                suits.append(card.suit)
            self._taken.add(card)
            suited.append(card)
        return tuple(suited)

    def _free(self, rank: int) -> list[Card]:
        if free := [card for suit in SUITS if (card := Card(rank, suit)) not in self._taken]:
            return free
        raise IllegalError(f"{rank_name(rank)} appears more often than a pack has it")

    def _makes_nobs(self, card: Card, turned: bool) -> bool:
        if turned:
            return Card(JACK, card.suit) in self._taken
        return self.starter is not None and card == Card(JACK, self.starter.suit)
