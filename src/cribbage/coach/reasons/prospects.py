"""What anyone at the table could work out about laying one card: its replies, and their answers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cribbage.cards import Card, Cards, without
from cribbage.cards.scoring import MAX_COUNT, Scores, total
from cribbage.coach.reasons.reading import Ranks, Reading, count_at, pegs, ranks_of, read
from cribbage.coach.reasons.voice import Voice
from cribbage.language.words import symbol
from cribbage.rules.positions import PlayPosition


class Reply(NamedTuple):
    """A rank that the other player could lay next, and my best answer if any card fits."""

    rank: int
    chance: float
    items: Scores
    answer: Card | None
    answer_items: Scores
    count_after: int  # Once the answer, if any, is laid too.


class Prospect(NamedTuple):
    card: Card
    pile: Ranks  # With the card on it.
    left: Cards
    replies: list[Reply]

    @property
    def name(self) -> str:
        return symbol(self.card)

    @property
    def count_made(self) -> int:
        return count_at(self.pile)

    @property
    def items(self) -> Scores:
        return pegs(self.pile)

    @property
    def threats(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.items]

    @property
    def risk(self) -> float:
        return sum([reply.chance * total(reply.items) for reply in self.threats])

    @property
    def comeback(self) -> float:
        return sum([reply.chance * total(reply.answer_items) for reply in self.replies])

    @property
    def no_reply(self) -> float:
        return 1 - sum([reply.chance for reply in self.replies])


class Contest(NamedTuple):
    """A better card and a worse one, and all that is known in choosing between them."""

    position: PlayPosition
    theirs: Reading
    good: Prospect
    poor: Prospect
    voice: Voice


@lru_cache(maxsize=4)  # The best card is set against each of the others.
def prospect(position: PlayPosition, card: Card) -> Prospect:
    pile, left = ranks_of((*position.pile, card)), without(position.hand, (card,))
    replies = [_reply(pile, rank, chance, left) for rank, chance in _chances(pile, read(position))]
    return Prospect(card, pile, left, replies)


def _chances(pile: Ranks, theirs: Reading) -> Iterator[tuple[int, float]]:
    """Of each reply, from a player who takes the most points on offer, or else lays any card."""
    room = MAX_COUNT - count_at(pile)
    points = {rank: total(pegs((*pile, rank))) for rank in theirs.odds if min(rank, 10) <= room}
    rest = 1.0
    for worth in sorted(set(points.values()), reverse=True):
        ranks = [rank for rank in points if points[rank] == worth]
        share = sum([theirs.odds[rank] for rank in ranks])
        chance = rest**theirs.held - (rest - share) ** theirs.held
        rest -= share
        yield from ((rank, chance * theirs.odds[rank] / share) for rank in ranks)


def _reply(pile: Ranks, rank: int, chance: float, left: Cards) -> Reply:
    after = (*pile, rank)
    count = count_at(after)
    answers = [
        (pegs((*after, card.rank)), card) for card in left if count + card.value <= MAX_COUNT
    ]
    if not answers:
        return Reply(rank, chance, pegs(after), None, (), count)
    items, answer = max(answers, key=lambda each: (total(each[0]), each[1]))
    return Reply(rank, chance, pegs(after), answer, items, count + answer.value)


def played_out(pile: Ranks, mine: Ranks, theirs: Ranks) -> int:
    """My points less theirs from the card that I have just laid, with both hands face up."""
    points = total(pegs(pile)) if pile else 0
    room = MAX_COUNT - count_at(pile)
    if replies := _layings(pile, theirs, room):
        return points - max(played_out(after, left, mine) for after, left in replies)
    if more := _layings(pile, mine, room):
        return points + max(played_out(after, left, theirs) for after, left in more)
    go = bool(pile) and room > 0
    return points + go + (played_out((), mine, theirs) if mine or theirs else 0)


def _layings(pile: Ranks, hand: Ranks, room: int) -> list[tuple[Ranks, Ranks]]:
    return [
        ((*pile, rank), hand[:at] + hand[at + 1 :])
        for at, rank in enumerate(hand)
        if min(rank, 10) <= room
    ]
