"""A moment of the play as a player describes it: by ranks perhaps, and with cards left out."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from cribbage.cards import DECK, JACK, Card, Cards, rank_name, require_distinct, without
from cribbage.cards.scoring import fitting, piles, score_hand, total
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.positions import PlayPosition

_KEPT, _SENT = 4, 2
_Played = tuple[tuple[Card, bool], ...]


class Situation(NamedTuple):
    """Any card may have no suit. `played` is both players' cards so far, in order."""

    kept: Cards
    dealer: bool
    played: Cards = ()
    starter: Card | None = None
    discarded: Cards = ()
    scores: tuple[int, int] = (0, 0)
    target: int = 121


def position_in(situation: Situation) -> PlayPosition:
    """What is left out is filled in with cards that tell as little as any could."""
    if len(situation.kept) != _KEPT:
        raise IllegalError(f"give all four cards that you kept, not {len(situation.kept)}")
    if len(situation.discarded) not in (0, _SENT):
        raise IllegalError(f"two cards go to the crib, not {len(situation.discarded)}")
    if len(situation.played) >= 2 * _KEPT:
        raise IllegalError("the play is over once eight cards are laid")
    found, refusals = set[PlayPosition](), []
    for played in _owners(situation.kept, situation.played):
        try:
            found.add(_completed(situation, played))
        except IllegalError as error:
            refusals.append(error)
    if len(found) > 1:
        raise UnreadableError("after a go, ranks alone do not tell who laid what: give the suits")
    if not found:
        raise refusals[0]
    return found.pop()


def _owners(held: Cards, played: Cards) -> Iterator[_Played]:
    """Each way in which the cards could have been mine or theirs."""
    if not played:
        yield ()
        return
    card, *rest = played
    alike = [
        own
        for own in held
        if own == card or (own.rank == card.rank and not (own.suit and card.suit))
    ]
    if alike:
        left = list(held)
        left.remove(alike[0])
        for later in _owners(tuple(left), tuple(rest)):
            yield (alike[0], True), *later
    if not (alike and card.suit and alike[0].suit):
        for later in _owners(held, tuple(rest)):
            yield (card, False), *later


def _completed(situation: Situation, played: _Played) -> PlayPosition:
    theirs = [card for card, mine in played if not mine]
    starter = [situation.starter] if situation.starter else []
    cards = _with_suits((*situation.kept, *theirs, *situation.discarded, *starter))
    kept, rest = cards[:_KEPT], iter(cards[_KEPT:])
    unplayed, laid = list(zip(situation.kept, kept, strict=True)), []
    for card, mine in played:
        if mine:
            at = [given for given, _ in unplayed].index(card)
            laid.append((unplayed.pop(at)[1], True))
        else:
            laid.append((next(rest), False))
    sent = tuple([next(rest) for _ in situation.discarded])
    turned = next(rest, None) or _plain_starter(kept, cards)
    hand = tuple([card for _, card in unplayed])
    *_, pile = (), *piles([card for card, _ in laid])
    return PlayPosition(
        hand,
        sent or _plain_discard((*cards, turned)),
        turned,
        tuple(laid),
        pile if fitting(hand, pile) else (),
        situation.dealer,
        situation.scores,
        situation.target,
    )


def _with_suits(cards: Cards) -> Cards:
    """Each that has none gets the least used suit that is free, so that they make no flush."""
    taken = [card for card in cards if card.suit]
    require_distinct(tuple(taken))
    suited = []
    for card in cards:
        if not card.suit:
            free = [each for each in without(DECK, tuple(taken)) if each.rank == card.rank]
            if not free:
                raise IllegalError(f"{rank_name(card.rank)} appears more often than a pack has it")
            card = min(free, key=lambda each: sum(other.suit == each.suit for other in taken))
            taken.append(card)
        suited.append(card)
    return tuple(suited)


def _plain_starter(kept: Cards, seen: Cards) -> Card:
    """One that leaves the hand near its average, and pays no heels."""
    worth = {card: total(score_hand(kept, card)) for card in without(DECK, seen)}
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
        sorted(spare.values(), key=lambda card: (ranks.count(card.rank), -card.rank))[:_SENT]
    )
