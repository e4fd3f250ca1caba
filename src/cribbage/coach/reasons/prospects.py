"""What anyone at the table could work out about laying one card: its replies, and their answers."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cribbage.cards import Card, Cards, without
from cribbage.cards.pegging import VALUES, Ranks, count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.pegs import NOTHING, Peg, peg_of, pegs_on
from cribbage.coach.reasons.reading import Reading, read
from cribbage.coach.reasons.voice import Voice
from cribbage.language.words import symbol
from cribbage.rules.positions import ToPlay

_PEGGED_OUT = 40  # Points.


class Reply(Struct):
    """A rank that the other player could lay next, and my best answer if any card fits."""

    rank: int
    chance: float
    peg: Peg
    answer: Card | None
    answer_peg: Peg
    count_after: int  # Once the answer, if any, is laid too.


class Prospect(Struct, kw_only=True):
    card: Card
    name: str
    pile: Ranks  # With the card on it.
    count: int
    peg: Peg
    left: Cards
    replies: list[Reply]
    threats: list[Reply]  # The replies that score.
    no_reply: float  # The chance that they cannot play.
    risk: float  # The points that their reply makes, on average.
    comeback: float  # And those that my answer makes.
    go: float  # That I lay the last card of this count, less that they do, within two cards.


class Contest(NamedTuple):
    """A better card and a worse one, and all that is known in choosing between them."""

    position: ToPlay
    theirs: Reading
    good: Prospect
    poor: Prospect
    voice: Voice


@lru_cache(maxsize=4)  # The best card is set against each of the others.
def prospect(position: ToPlay, card: Card) -> Prospect:
    theirs, pile = read(position), ranks_of((*position.pile, card))
    count, left = count_at(pile), tuple(sorted(without(position.hand, (card,))))
    replies = [_reply(pile, count, *likely, left) for likely in _chances(pile, count, theirs)]
    no_reply, risk, comeback, go = 1.0, 0.0, 0.0, 0.0
    for reply in replies:
        no_reply -= reply.chance
        risk += reply.chance * reply.peg.points
        comeback += reply.chance * reply.answer_peg.points
        go += reply.chance * (_stuck(theirs, reply.count_after) if reply.answer else -1)
    return Prospect(
        card=card,
        name=symbol(card),
        pile=pile,
        count=count,
        peg=peg_of(pile),
        left=left,
        replies=replies,
        threats=[reply for reply in replies if reply.peg.points],
        no_reply=no_reply,
        risk=risk,
        comeback=comeback,
        go=(no_reply + go) / 2,
    )


def _chances(pile: Ranks, count: int, theirs: Reading) -> list[tuple[int, float, Peg]]:
    """Of each reply, from a player who takes the most points on offer, or else lays any card."""
    on_offer, odds = pegs_on(pile), theirs.odds
    by_points: dict[int, list[int]] = {}
    for rank in odds:
        if count + VALUES[rank] <= MAX_COUNT:
            by_points.setdefault(on_offer.get(rank, NOTHING).points, []).append(rank)
    rest, chances = 1.0, []
    for _, ranks in sorted(by_points.items(), reverse=True):
        share = theirs.chance(ranks)
        each = (rest**theirs.held - (rest - share) ** theirs.held) / share
        rest -= share
        chances += [(rank, each * odds[rank], on_offer.get(rank, NOTHING)) for rank in ranks]
    return chances


def _reply(pile: Ranks, count: int, rank: int, chance: float, peg: Peg, left: Cards) -> Reply:
    """Of answers that peg alike, the highest is taken."""
    count += VALUES[rank]
    reply = Reply(rank, chance, peg, None, NOTHING, count)
    for card in left:
        if (after := count + VALUES[card.rank]) > MAX_COUNT:
            break
        made = pegs_on((*pile, rank)).get(card.rank, NOTHING)
        if made.points >= reply.answer_peg.points:
            reply.answer, reply.answer_peg, reply.count_after = card, made, after
    return reply


def _stuck(theirs: Reading, count: int) -> float:
    """The chance that they cannot play at a count, once they have laid one more card."""
    return theirs.too_high[min(MAX_COUNT - count, 10)] ** (theirs.held - 1)


@lru_cache(maxsize=1 << 12)
def played_out(pile: Ranks, mine: Ranks, theirs: Ranks, need: int, their_need: int) -> int:
    """My points less theirs from the card that I have just laid, with both hands face up.

    Pegging out is worth more than any of that.
    """
    room = MAX_COUNT - count_at(pile)
    replies, more = _layings(pile, theirs, room), _layings(pile, mine, room)
    points = peg_of(pile).points + (room > 0 and not replies and not more) if pile else 0
    if (need := need - points) <= 0:
        return _PEGGED_OUT
    if replies:
        rest = -max([played_out(after, left, mine, their_need, need) for after, left in replies])
    elif more:
        rest = max([played_out(after, left, theirs, need, their_need) for after, left in more])
    else:
        rest = played_out((), mine, theirs, need, their_need) if mine or theirs else 0
    return rest if abs(rest) == _PEGGED_OUT else points + rest


def _layings(pile: Ranks, hand: Ranks, room: int) -> list[tuple[Ranks, Ranks]]:
    return [
        ((*pile, rank), hand[:at] + hand[at + 1 :])
        for at, rank in enumerate(hand)
        if VALUES[rank] <= room
    ]
