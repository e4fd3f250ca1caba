"""A moment of a deal as a player describes it: by ranks perhaps, and with cards left out."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from cribbage.cards import DECK, JACK, KING, SUITS, Card, Cards
from cribbage.cards.counting import counts_with
from cribbage.coach.grades import WITHIN_REACH
from cribbage.coach.reasons.voice import ranks_name
from cribbage.coach.standings import Standing
from cribbage.errors import IllegalError
from cribbage.language.calls import listed
from cribbage.language.words import a_rank
from cribbage.notes.entries import YOU, Entry, Verb
from cribbage.notes.laying import Laid, less
from cribbage.rules.refusals import so_many_cards
from cribbage.rules.terms import Seat


class Situation(NamedTuple):
    """Any card may have no suit."""

    standing: Standing
    kept: Cards
    play: tuple[Laid, ...] = ()
    starter: Card | None = None
    discarded: Cards = ()
    rest_of_crib: Cards = ()

    # As they were at the table
    hands: tuple[int | None, ...] = ()  # Each seat's count.
    crib_total: int | None = None
    after: tuple[int, ...] | None = None  # The score, by side, when the deal was over.

    @property
    def played(self) -> Cards:
        return tuple([laid.card for laid in self.play])

    def entries(self, seats: tuple[Seat, ...]) -> list[Entry]:
        """As notes would have it. `seats` says who laid each card."""
        entries = [
            Entry(Verb.DEALS, self.standing.dealer),
            Entry(Verb.DEALT, YOU, self.kept + self.discarded),
            Entry(Verb.DISCARD, YOU, self.discarded),
        ]
        if self.starter:
            entries.append(Entry(Verb.CUT, cards=(self.starter,)))
        entries += [Entry(Verb.PLAY, by, (x,)) for by, x in zip(seats, self.played, strict=True)]
        if self.rest_of_crib:
            entries.append(Entry(Verb.CRIB, cards=self.discarded + self.rest_of_crib))
        for seat, count in enumerate(self.hands):
            if count is not None:
                entries.append(Entry(Verb.HAND_COUNT, seat, numbers=(count,)))
        if self.crib_total is not None:
            entries.append(Entry(Verb.CRIB_COUNT, numbers=(self.crib_total,)))
        if self.after:
            entries.append(Entry(Verb.SCORE_AFTER, numbers=self.after))
        return entries

    def completed(self) -> "Situation":
        """With cards that tell little, for a starter or a discard that was left out."""
        layout = self.standing.layout
        if len(self.kept) != layout.kept:
            kept = so_many_cards(layout.kept)
            raise IllegalError(f"give all {kept} that you kept, not {len(self.kept)}")
        if len(self.discarded) not in (0, layout.sent):
            sent = so_many_cards(layout.sent)
            raise IllegalError(f"you send {sent} to the crib, not {len(self.discarded)}")
        if len(self.hands) > len(layout.seats):
            raise IllegalError(f"this game has {len(layout.seats)} hands, not {len(self.hands)}")
        seen = (*self.kept, *less(self.played, self.kept), *self.discarded, *self.rest_of_crib)
        starter = self.starter or _plain_starter(self.kept, seen)
        discarded = self.discarded or _plain_discard((*seen, starter))[: layout.sent]
        return self._replace(starter=starter, discarded=discarded)


def starter_in(cards: Cards) -> Card | None:
    if len(cards) > 1:
        raise IllegalError(f"the starter is one card, not {len(cards)}")
    return cards[0] if cards else None


def taken_for_granted(situation: Situation) -> str | None:
    """The plain cards that stand for those left out, and whether that matters."""
    if situation.starter and situation.discarded:
        return None
    whole, standing = situation.completed(), situation.standing
    assert whole.starter
    taken = [] if situation.starter else [f"the starter as {a_rank(whole.starter.rank)}"]
    taken += [] if situation.discarded else [f"your discard as {ranks_name(whole.discarded)}"]
    if standing.layout.track - max(standing.scores) <= WITHIN_REACH:
        caution = "This near the end, other cards could call for another play."
    else:
        caution = "Other cards would move the chances, but seldom change the best play."
    return f"Until you say otherwise, this takes {listed(taken)}. {caution}"


def _plain_starter(kept: Cards, seen: Cards) -> Card:
    """One that leaves the hand near its average, and pays no heels."""
    starters = [Card(card.rank, "") for card in less(DECK, seen)]
    counts = counts_with(kept, starters)
    worth, average = dict(zip(starters, counts, strict=True)), fmean(counts)
    ranks = {card.rank for card in seen}
    return min(
        (card for card in reversed(worth) if card.rank != JACK),
        key=lambda card: (abs(worth[card] - average), card.rank in ranks),
    )


def _plain_discard(seen: Cards) -> Cards:
    """High cards that make no pair, of ranks that have not been seen if there are any."""
    times = Counter([card.rank for card in seen])
    ranks = [rank for rank in range(KING, 0, -1) if rank != JACK and times[rank] < len(SUITS)]
    return tuple([Card(rank, "") for rank in sorted(ranks, key=times.__getitem__)])
