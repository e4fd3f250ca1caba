"""A moment of the play as a player describes it: by ranks perhaps, and with cards left out."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple, TypeVar

from cribbage.cards import DECK, JACK, Card, Cards, require_distinct, without
from cribbage.cards.counting import counts_with
from cribbage.cards.scoring import fitting, piles
from cribbage.coach.grades import WITHIN_REACH
from cribbage.coach.reasons.voice import ranks_name
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.calls import listed
from cribbage.language.words import a_rank
from cribbage.notes.ranks import Played, Suits, ways_to_lay
from cribbage.rules.cribbage.described import PlayPosition, by_seat
from cribbage.rules.positions import ToPlay

T = TypeVar("T")

KEPT, SENT = 4, 2


class Situation(NamedTuple):
    """Any card may have no suit. `played` is both players' cards so far, in order."""

    kept: Cards
    dealer: bool
    played: Cards = ()
    starter: Card | None = None
    discarded: Cards = ()
    scores: tuple[int, int] = (0, 0)
    target: int = 121
    gos: frozenset[int] = frozenset()  # After how many cards each was said.
    their_discard: Cards = ()
    match_points: bool = False


class Filled(NamedTuple):
    """A situation's cards, each with a suit, and with plain ones for any that it leaves out."""

    kept: Cards
    discarded: Cards
    starter: Card
    played: Played
    their_discard: Cards
    unsuited: frozenset[Card]  # Those whose suits are made up.

    @property
    def laid(self) -> Cards:
        return tuple([card for card, _ in self.played])

    @property
    def seen(self) -> Cards:
        return (*self.kept, *self.discarded, self.starter, *self.laid, *self.their_discard)


def starter_in(cards: Cards) -> Card | None:
    if len(cards) > 1:
        raise IllegalError(f"the starter is one card, not {len(cards)}")
    return cards[0] if cards else None


def position_in(situation: Situation) -> ToPlay:
    """Where I am to play. What is left out is filled in with cards that tell little."""
    if len(situation.played) >= 2 * KEPT:
        raise IllegalError("the play is over once eight cards are laid")
    found = set(readings(situation, _position))
    if len(found) > 1:
        raise UnreadableError("after a go, ranks alone do not tell who laid what: give the suits")
    return found.pop()


def taken_for_granted(situation: Situation, starter: Card, discarded: Cards) -> str | None:
    """The plain cards that stand for those left out, and whether that matters."""
    taken = [] if situation.starter else [f"the starter as {a_rank(starter.rank)}"]
    taken += [] if situation.discarded else [f"your discard as {ranks_name(discarded)}"]
    if not taken:
        return None
    if situation.target - max(situation.scores) <= WITHIN_REACH:
        caution = "This near the end, other cards could call for another play."
    else:
        caution = "Other cards would move the chances, but seldom change the best play."
    return f"Until you say otherwise, this takes {listed(taken)}. {caution}"


def readings(situation: Situation, read: Callable[[Situation, Filled], T]) -> Iterator[T]:
    """What `read` makes of each way that the cards could have been laid, the likeliest first."""
    if len(situation.kept) != KEPT:
        raise IllegalError(f"give all four cards that you kept, not {len(situation.kept)}")
    if len(situation.discarded) not in (0, SENT):
        raise IllegalError(f"two cards go to the crib, not {len(situation.discarded)}")
    if len(situation.played) > 2 * KEPT:
        raise IllegalError(f"the play is eight cards, not {len(situation.played)}")
    laid = [(card, None) for card in situation.played]
    ways = list(ways_to_lay(situation.kept, laid, my_turn=not situation.dealer))
    idle = [_idle_gos(way, situation.gos) for way in ways]
    refusals = []
    for way in (likeliest := [way for at, way in enumerate(ways) if idle[at] == min(idle)]):
        try:
            yield read(situation, _filled(situation, way))
        except IllegalError as error:
            refusals.append(error)
    if len(refusals) == len(likeliest):
        raise (refusals or [IllegalError("more than four of the cards played are not yours")])[0]


def _idle_gos(played: Played, gos: frozenset[int]) -> int:
    """After a go, the same player lays again or the count restarts."""
    if not (inner := [at for at in gos if 0 < at < len(played)]):
        return 0
    after = list(piles([card for card, _ in played]))
    return sum(len(after[at]) > 1 and played[at][1] != played[at - 1][1] for at in inner)


def _position(situation: Situation, filled: Filled) -> ToPlay:
    hand = without(filled.kept, filled.laid)
    *_, pile = (), *piles(filled.laid)
    return by_seat(
        PlayPosition(
            hand,
            filled.discarded,
            filled.starter,
            filled.played,
            pile if fitting(hand, pile) else (),
            situation.dealer,
            situation.scores,
            situation.target,
            match_points=situation.match_points,
        )
    )


def _filled(situation: Situation, played: Played) -> Filled:
    starter = (situation.starter,) if situation.starter else ()
    theirs = tuple([card for card, mine in played if not mine])
    crib = situation.discarded + situation.their_discard
    named = tuple([card for card in (*situation.kept, *theirs, *crib, *starter) if card.suit])
    require_distinct(named)
    suits = Suits(named, situation.starter)
    kept, theirs, crib = (suits.given(cards) for cards in (situation.kept, theirs, crib))
    seen = (*kept, *theirs, *crib, *filter(None, [suits.starter]))
    turned = suits.starter or _plain_starter(kept, seen)

    unplayed, their_next, laid = list(zip(situation.kept, kept, strict=True)), iter(theirs), []
    for card, mine in played:
        if mine:
            at = [given for given, _ in unplayed].index(card)
            laid.append((unplayed.pop(at)[1], True))
        else:
            laid.append((next(their_next), False))
    sent = crib[: len(situation.discarded)]
    return Filled(
        kept,
        sent or _plain_discard((*seen, turned)),
        turned,
        tuple(laid),
        crib[len(sent) :],
        frozenset(without((*seen, turned), named)),
    )


def _plain_starter(kept: Cards, seen: Cards) -> Card:
    """One that leaves the hand near its average, and pays no heels."""
    starters = without(DECK, seen)
    worth = dict(zip(starters, counts_with(kept, starters), strict=True))
    average, ranks = fmean(worth.values()), {card.rank for card in seen}
    return min(
        (card for card in reversed(worth) if card.rank != JACK),
        key=lambda card: (abs(worth[card] - average), card.rank in ranks),
    )


def _plain_discard(seen: Cards) -> Cards:
    """Two high cards that are no pair, of ranks that have not been seen if there are any."""
    ranks = [card.rank for card in seen]
    spare = {card.rank: card for card in without(DECK, seen) if card.rank != JACK}
    return tuple(
        sorted(spare.values(), key=lambda card: (ranks.count(card.rank), -card.rank))[:SENT]
    )
