"""What anyone at the table could work out about laying one card: its replies, and their answers."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cribbage.cards import Card, Cards, without
from cribbage.cards.pegging import VALUES, Ranks, count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.board import is_for_two
from cribbage.coach.reasons.pegs import NOTHING, Peg, peg_of, pegs_on
from cribbage.coach.reasons.reading import Reading, no_rival_plays, read
from cribbage.coach.reasons.voice import Voice, a_chance
from cribbage.language.words import symbol
from cribbage.rules.positions import ToPlay

_SURPRISING = 2  # Times the chance that the unseen cards alone would give.


class Reply(Struct):
    """A rank that the next player could lay, and with two players, my best answer if any fits."""

    rank: int
    chance: float  # That it is laid, roughly. This only chooses among true things to say.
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
    no_reply: float  # The chance that no rival can play.
    risk: float  # The points that their reply makes, on average.
    comeback: float  # And those that my answer makes.

    def threats(self, least: int = 1) -> list[Reply]:
        """The replies that peg so many."""
        return [reply for reply in self.replies if reply.peg.points >= least]


class Contest(NamedTuple):
    """A better card and a worse one, and all that is known in choosing between them."""

    position: ToPlay
    theirs: Reading
    good: Prospect
    poor: Prospect
    voice: Voice

    def chance(self, replies: Iterable[Reply]) -> float:
        """That they hold any of these."""
        return self.theirs.chance(ranks_in(replies))

    def odds(self, ranks: Collection[int], which: str = "one", *, only: bool = False) -> str:
        """ "there is a 20% chance that they hold one", and why, if counting would not give that."""
        chance = "only " * only + a_chance(self.theirs.chance(ranks))
        hold = f"{self.voice.they} hold" if is_for_two(self.position) else "the next player holds"
        return f"there is {chance} that {hold} {which}{self.grounds(ranks)}"

    def grounds(self, ranks: Collection[int]) -> str:
        """What to add to a chance that the unseen cards alone would not give."""
        if self.voice.is_brief:
            return ""
        has_played = self.theirs.held < len(self.position.kept)
        times = self.theirs.chance(ranks) / self.theirs.by_counting(ranks)
        is_surprising = has_played and not 1 / _SURPRISING < times < _SURPRISING
        return f", judging by {self.voice.their} play" if is_surprising else ""


def ranks_in(replies: Iterable[Reply]) -> list[int]:
    return [reply.rank for reply in replies]


@lru_cache(maxsize=4)  # The best card is set against each of the others.
def prospect(position: ToPlay, card: Card) -> Prospect:
    theirs, pile = read(position), ranks_of((*position.pile, card))
    count, left = count_at(pile), tuple(sorted(without(position.hand, (card,))))
    answers = left if is_for_two(position) else ()
    replies = [_reply(pile, count, *likely, answers) for likely in _chances(pile, count, theirs)]
    replied = sum([reply.chance for reply in replies])
    return Prospect(
        card=card,
        name=symbol(card),
        pile=pile,
        count=count,
        peg=peg_of(pile),
        left=left,
        replies=replies,
        no_reply=1 - replied if is_for_two(position) else no_rival_plays(position, count),
        risk=sum([reply.chance * reply.peg.points for reply in replies]),
        comeback=sum([reply.chance * reply.answer_peg.points for reply in replies]),
    )


def _chances(pile: Ranks, count: int, theirs: Reading) -> list[tuple[int, float, Peg]]:
    """Of each reply, from a player who takes the most points on offer, or else lays any card."""
    on_offer = pegs_on(pile)
    by_points: dict[int, list[int]] = {}
    for rank in theirs.fitting(count):
        by_points.setdefault(on_offer.get(rank, NOTHING).points, []).append(rank)
    so_far, better, chances = 0.0, [], []
    for _, ranks in sorted(by_points.items(), reverse=True):
        better += ranks
        before, so_far = so_far, theirs.chance(better)
        each = (so_far - before) / sum([theirs.odds[rank] for rank in ranks])
        chances += [(x, each * theirs.odds[x], on_offer.get(x, NOTHING)) for x in ranks]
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
