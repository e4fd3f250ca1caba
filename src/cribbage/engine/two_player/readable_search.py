"""The search of the play, written to be read. The kernels do the same, far faster.

I choose the card that is best on average. The other player chooses as a `Model` expects, from a
hand that I cannot see, so each of their cards is both a branch and a clue. A test holds
`kernels.pegging` to these answers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting, score_hand, score_pile, total
from cribbage.engine.choices import SKUNK_WORTH, TIE_BREAK
from cribbage.engine.tables import DEALER, HOLES, PONE, SKUNK_LINE, holes
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import put

Choice = Card | None  # None is a go. Suits never peg, so cards here have none.
Belief = Mapping[tuple[Cards, Cards], float]  # By their keep, and what is left of it.


class Prospects(NamedTuple):
    """Pone's chances, and pone's pegging less the dealer's."""

    wins: float
    skunks: float
    skunked: float
    lead: float = 0


class Play(NamedTuple):
    """The play as both players see it. Pairs are pone's, then the dealer's."""

    choices: tuple[Choice, ...] = ()
    pile: Cards = ()
    turn: int = PONE
    go_said: bool = False
    held: tuple[int, ...] = (4, 4)
    pegged: tuple[int, ...] = (0, 0)

    def after(self, card: Choice) -> "Play":
        choices, other = (*self.choices, card), 1 - self.turn
        if card is None and not self.go_said:
            return self._replace(choices=choices, turn=other, go_said=True)
        if card is None:  # Neither can play, so this is one for the go.
            return Play(choices, (), other, False, self.held, _add(self.pegged, self.turn, 1))
        pile, held = (*self.pile, card), _add(self.held, self.turn, -1)
        pegged = _add(self.pegged, self.turn, total(score_pile(pile)))
        if count_of(pile) == MAX_COUNT:
            return Play(choices, (), other, False, held, pegged)
        pegged = _add(pegged, self.turn, int(sum(held) == 0))  # One for last.
        return Play(choices, pile, self.turn if self.go_said else other, self.go_said, held, pegged)


class Model(Protocol):
    """All that has been learned. The search itself knows only the rules."""

    def keeps(self) -> Mapping[Cards, float]:
        """How likely each keep of theirs is, before the play."""

    def odds(self, play: Play, keep: Cards, hand: Cards) -> Mapping[Card, float]:
        """The chance that they lay each card, when at least one fits."""

    def counts(self, keep: Cards) -> Mapping[int, float]:
        """The chance of each count of their keep, whose suits are partly hidden."""

    def cribs(self) -> Mapping[int, float]:
        """The chance of each count of the crib."""

    def next_deal(self, pone_hole: int, dealer_hole: int) -> Prospects:
        """What this deal's pone can expect from the holes at which it ends."""


class ReadableSearch:
    def __init__(self, position: ToPlay, model: Model) -> None:
        self.position, self.model = position, model
        self.me = DEALER if position.is_dealer else PONE
        self.my_count = total(score_hand(position.kept, position.starter))
        self.now = Play()
        for choice in self._choices_so_far():
            self.now = self.now.after(choice)
        pone, dealer = holes(position.standing, position.is_dealer, position.target)
        self.start = pone - self.now.pegged[PONE], dealer - self.now.pegged[DEALER]

    def weigh(self) -> dict[int, Prospects]:
        """By the rank that I lay."""
        play, belief = Play(), {(keep, keep): odds for keep, odds in self.model.keeps().items()}
        for choice in self.now.choices:
            if play.turn != self.me:
                belief = self._split(play, belief)[choice]
            play = play.after(choice)
        hand = tuple(sorted(_suitless(card) for card in self.position.hand))
        return {card.rank: prospects for card, prospects in self._options(play, hand, belief)}

    def _search(self, play: Play, hand: Cards, belief: Belief) -> Prospects:
        pone, dealer = (hole + points for hole, points in zip(self.start, play.pegged, strict=True))
        lead = play.pegged[PONE] - play.pegged[DEALER]
        if max(pone, dealer) >= HOLES:
            return _game_over(pone, dealer)._replace(lead=lead)
        if sum(play.held) == 0:
            shows = [(odds, self._show(pone, dealer, keep)) for (keep, _), odds in belief.items()]
            return _average(shows)._replace(lead=lead)
        if play.turn != self.me:
            return _average(
                (sum(onward.values()), self._search(play.after(choice), hand, onward))
                for choice, onward in self._split(play, belief).items()
            )
        if not fitting(hand, play.pile):
            return self._search(play.after(None), hand, belief)
        return max((each for _, each in self._options(play, hand, belief)), key=self._merit)

    def _options(self, play: Play, hand: Cards, belief: Belief) -> Iterator[tuple[Card, Prospects]]:
        for card in sorted(set(fitting(hand, play.pile))):
            yield card, self._search(play.after(card), _less(hand, card), belief)

    def _split(self, play: Play, belief: Belief) -> dict[Choice, dict[tuple[Cards, Cards], float]]:
        """What I would believe after each choice of theirs. Its sum is that choice's chance."""
        onward: dict[Choice, dict[tuple[Cards, Cards], float]] = defaultdict(dict)
        for (keep, hand), weight in belief.items():
            if not fitting(hand, play.pile):
                onward[None][keep, hand] = weight
                continue
            for card, odds in self.model.odds(play, keep, hand).items():
                onward[card][keep, _less(hand, card)] = weight * odds
        return onward

    def _show(self, pone: int, dealer: int, their_keep: Cards) -> Prospects:
        """Pone counts first, and may be out before the dealer counts at all."""
        endings = []
        for theirs, odds in self.model.counts(their_keep).items():
            pones, dealers = (self.my_count, theirs) if self.me == PONE else (theirs, self.my_count)
            if pone + pones >= HOLES:
                endings.append((odds, _game_over(pone + pones, dealer)))
                continue
            for crib, crib_odds in self.model.cribs().items():
                after = pone + pones, dealer + dealers + crib
                ending = _game_over(*after) if max(after) >= HOLES else self.model.next_deal(*after)
                endings.append((odds * crib_odds, ending))
        return _average(endings)

    def _merit(self, prospects: Prospects) -> float:
        merit = prospects.wins + TIE_BREAK * prospects.lead
        if self.position.match_points:
            merit += SKUNK_WORTH * (prospects.skunks - prospects.skunked)
        return merit if self.me == PONE else -merit

    def _choices_so_far(self) -> Iterator[Choice]:
        """A position lists only the cards. The gos follow from who laid them."""
        for card, mine in self.position.turns:
            while (self.now.turn == self.me) != mine or not fitting([card], self.now.pile):
                yield None
            yield _suitless(card)
        while self.now.turn != self.me or len(self.now.pile) != len(self.position.pile):
            yield None


def _game_over(pone: int, dealer: int) -> Prospects:
    return Prospects(pone >= HOLES, dealer <= SKUNK_LINE, pone <= SKUNK_LINE)


def _average(branches: Iterable[tuple[float, Prospects]]) -> Prospects:
    weights, prospects = zip(*branches, strict=True)
    return Prospects._make(
        sum(weight * figure for weight, figure in zip(weights, figures, strict=True)) / sum(weights)
        for figures in zip(*prospects, strict=True)
    )


def _add(pair: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return put(pair, seat, pair[seat] + more)


def _less(hand: Cards, card: Card) -> Cards:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


def _suitless(card: Card) -> Card:
    return Card(card.rank, "")
