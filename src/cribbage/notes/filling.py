"""A whole deal, as the rules need it, from the part that one player saw.

Ranks are given suits that add no points, and cards are made up for those that nobody saw.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from cribbage.cards import DECK, JACK, KING, SUITS, Card, Cards, rank_name, require_distinct
from cribbage.cards.counting import points_in
from cribbage.errors import IllegalError
from cribbage.notes.laying import Way, alike, less
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout


class Hand(NamedTuple):
    """What is known of one player's cards. Each is in one of these, and may have no suit."""

    kept: Cards = ()
    sent: Cards = ()
    either: Cards = ()  # Dealt, and kept or sent.


class Seen(NamedTuple):
    hands: tuple[Hand, ...]  # By seat.
    starter: Card | None = None
    played: Cards = ()
    crib: Cards = ()  # Those that are not known to come from any one hand.
    crib_total: int | None = None


class Filled(NamedTuple):
    kept: tuple[Cards, ...]
    sent: tuple[Cards, ...]
    to_crib: Cards
    starter: Card | None
    played: tuple[tuple[Seat, Card], ...]
    unseen: frozenset[Card]
    unsuited: frozenset[Card]  # Those that were seen, but whose suits are made up.

    def dealt(self, seat: Seat) -> Cards:
        return tuple(sorted(self.kept[seat] + self.sent[seat]))

    @property
    def crib(self) -> Cards:
        return sum(self.sent, self.to_crib)


def refined(cards: Cards, mentions: Cards) -> Cards:
    """With the suits that other mentions of them give, and any that only those name."""
    return (*less(cards, mentions), *_with_known_suits(mentions, cards))


def filled(layout: Layout, seen: Seen, way: Way, *, low: bool = False) -> Filled:
    """The cards that stand in are high, so that they end a count wherever any could; or `low`."""
    laid = list(zip(way.seats, seen.played, strict=True))
    hands = [
        _with_played(hand, tuple([card for by, card in laid if by == seat]))
        for seat, hand in enumerate(seen.hands)
    ]
    pack = _Pack([card for hand in hands for part in hand for card in part], seen)
    hands = [Hand(*map(pack.suited, hand)) for hand in hands]
    crib = pack.suited(seen.crib)
    kept, sent = [], []
    for seat, hand in enumerate(hands):
        spare = sorted(hand.either or pack.spare(), reverse=not low)
        fit = [card for card in spare if card.value >= way.least[seat]]
        more = tuple(fit[: layout.kept - len(hand.kept)])
        if len(hand.kept + more) < layout.kept:
            raise IllegalError("too few high cards are left for a player to have said go")
        kept.append(hand.kept + pack.made_up(more))
        sent.append(hand.sent + less(hand.either, more))
    known = sum(sent, crib)
    lacking = layout.sent * len(hands) + layout.to_crib - len(known)
    crib += pack.for_the_crib(known, lacking, seen.crib_total)
    for seat, cards in enumerate(sent):
        sent[seat], crib = (
            cards + crib[: layout.sent - len(cards)],
            crib[layout.sent - len(cards) :],
        )
    played = tuple(_as_held(laid, kept))
    unseen, unsuited = frozenset(pack.unseen), frozenset(pack.unsuited)
    return Filled(tuple(kept), tuple(sent), crib, pack.starter, played, unseen, unsuited)


def _with_known_suits(cards: Cards, among: Cards) -> Iterator[Card]:
    among = less(among, tuple([card for card in cards if card.suit]))
    for card in cards:
        meant = () if card.suit else alike(card, among)[:1]
        among = less(among, meant)
        yield meant[0] if meant else card


def _with_played(hand: Hand, played: Cards) -> Hand:
    if not hand.either:
        return hand._replace(kept=refined(hand.kept, played))
    if strays := less(played, hand.either):
        raise IllegalError(f"{strays[0]} is not among the cards that its player was dealt")
    kept = tuple(_with_known_suits(played, hand.either))
    return Hand(kept, hand.sent, less(hand.either, played))


def _as_held(laid: list[tuple[Seat, Card]], kept: list[Cards]) -> Iterator[tuple[Seat, Card]]:
    cards = [
        _with_known_suits(tuple([card for by, card in laid if by == seat]), hand)
        for seat, hand in enumerate(kept)
    ]
    return ((seat, next(cards[seat])) for seat, _ in laid)


class _Pack:
    """Gives out the suits of one deal, so that they make no flush and no nobs."""

    def __init__(self, in_hands: list[Card], seen: Seen) -> None:
        turned = (seen.starter,) if seen.starter else ()
        named = tuple([card for card in (*in_hands, *seen.crib, *turned) if card.suit])
        require_distinct(named)
        self.taken, self.unseen, self.unsuited = set(named), set[Card](), set[Card]()
        self.starter = seen.starter
        if seen.starter and not seen.starter.suit:
            suits = Counter([card.suit for card in named])
            self.starter = self.take(
                min(
                    self.free(seen.starter.rank),
                    key=lambda card: (Card(JACK, card.suit) in self.taken, suits[card.suit]),
                )
            )

    def suited(self, cards: Cards) -> Cards:
        suits, suited = [card.suit for card in cards], []
        for card in cards:
            if not card.suit:
                card = self.take(self.plainest(card.rank, suits))
                suits.append(card.suit)
            suited.append(card)
        return tuple(suited)

    def plainest(self, rank: int, beside: list[str]) -> Card:
        nobs = self.starter and Card(JACK, self.starter.suit)
        return min(self.free(rank), key=lambda card: (card == nobs, beside.count(card.suit)))

    def free(self, rank: int) -> list[Card]:
        if free := [card for suit in SUITS if (card := Card(rank, suit)) not in self.taken]:
            return free
        raise IllegalError(f"{rank_name(rank)} appears more often than a pack has it")

    def take(self, card: Card) -> Card:
        self.taken.add(card)
        self.unsuited.add(card)
        return card

    def spare(self) -> list[Card]:
        return [card for card in DECK if card not in self.taken]

    def made_up(self, cards: Iterable[Card]) -> Cards:
        cards = tuple(cards)
        self.unseen.update(set(cards) - self.taken)
        self.taken.update(cards)
        return cards

    def for_the_crib(self, known: Cards, lacking: int, points: int | None) -> Cards:
        """They bring it to `points` if any ranks can, and otherwise add as little as they can."""
        if not lacking:
            return ()
        seen = sorted([card.rank for card in (*known, *filter(None, [self.starter]))])
        gone = Counter([card.rank for card in self.taken])
        options = _by_count(tuple(seen), lacking) if self.starter else _by_count((), lacking)
        wanted = options.get(-1 if points is None else points, [])
        ranks = next(
            ranks
            for some in (wanted, *options.values())
            for ranks in some
            if all(gone[rank] + ranks.count(rank) <= len(SUITS) for rank in ranks)
        )
        cards: Cards = ()
        for rank in ranks:
            cards += self.made_up([self.plainest(rank, [card.suit for card in known + cards])])
        return cards


@lru_cache(maxsize=512)
def _by_count(ranks: tuple[int, ...], more: int) -> Mapping[int, list[tuple[int, ...]]]:
    """Every way to add so many ranks, by what they then count, lowest first."""
    found: dict[int, list[tuple[int, ...]]] = {}
    for added in combinations_with_replacement(range(KING, 0, -1), more):
        found.setdefault(points_in(tuple(sorted(ranks + added))), []).append(added)
    return dict(sorted(found.items()))
