"""The rules of two-player cribbage: `apply` takes a state and a step to the next state."""

from contextlib import suppress
from typing import Any

from cribbage.cards import Card, Cards, require_distinct, to_codes, without
from cribbage.cards.scoring import (
    MAX_COUNT,
    Kind,
    Score,
    Scores,
    count_of,
    fitting,
    heels,
    score_hand,
    score_pile,
    total,
)
from cribbage.errors import IllegalError
from cribbage.games import events as e
from cribbage.games import steps
from cribbage.games.steps import Claim, Cut, Deal, Discard, Play, Step
from cribbage.games.terms import Counting, Part, Phase, Seat
from cribbage.games.two_player_state import NO_CARDS, State

# A loser on or behind each of these holes is skunked once more.
SKUNK_LINES = {121: (90, 60), 61: (30,)}


def apply(state: State, step: Step) -> tuple[State, list[e.Event]]:
    """Take one step and all that it forces: a go, the show, the end of the game."""
    table = _Table(state)
    with suppress(_PeggedOut):
        match state.phase, step:
            case Phase.CUT_FOR_DEAL, Cut() as cut:
                table.cut_for_deal(cut)
            case Phase.DEAL, Deal(seat, cards):
                table.deal(seat, tuple(sorted(cards)))
            case Phase.DISCARD, Discard(seat, cards):
                table.discard(seat, tuple(sorted(cards)))
            case Phase.CUT, Cut() as cut:
                table.turn_starter(cut)
            case Phase.PLAY, Play(seat, card):
                table.play(seat, card)
            case Phase.CLAIM, Claim(seat, points):
                table.claim(seat, points)
            case _:
                raise steps.out_of_place(type(step).__name__.lower(), state.phase)
    return table.state, table.events


class _PeggedOut(Exception):  # noqa: N818 - Not an error: the game ends in the middle of anything.
    pass


class _Table:
    """The state while one step is worked through, and the events so far."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[e.Event] = []

    def change(self, **fields: Any) -> None:
        self.state = self.state._replace(**fields)

    def require_turn(self, seat: Seat) -> None:
        if seat is not self.state.to_move:
            whose = "your" if seat is Seat.COMPUTER else "the computer's"
            raise IllegalError(f"it is {whose} turn")

    # Cutting, dealing and discarding. Either player may be the first to do each.

    def cut_for_deal(self, cut: Cut) -> None:
        if self.state.cuts.of(cut.by):
            raise IllegalError("each player cuts once")
        cuts = self.state.cuts.with_(cut.by, (cut.card,))
        require_distinct(cuts.you + cuts.computer)
        self.events.append(e.CutForDeal(cut.by, cut.card, cut.position))
        if not all(cuts):
            self.change(cuts=cuts, to_move=cut.by.other)
        elif cuts.you[0].rank == cuts.computer[0].rank:
            self.events.append(e.CutTied())
            self.change(cuts=NO_CARDS, to_move=Seat.YOU)
        else:
            lower = min(Seat, key=cuts.of)
            self.change(cuts=NO_CARDS, dealer=lower, to_move=lower.other, phase=Phase.DEAL)

    def deal(self, seat: Seat, cards: Cards) -> None:
        state = self.state
        if state.dealt.of(seat):
            raise IllegalError("each player is dealt one hand")
        steps.check_deal(cards, state.dealt.of(seat.other))
        if not any(state.dealt):
            self.change(deal=state.deal + 1)
            self.events.append(e.NewDeal(self.state.deal, state.dealer))
        dealt = state.dealt.with_(seat, cards)
        self.change(dealt=dealt, held=dealt, to_move=seat.other)
        self.events.append(e.Dealt(seat, Part.HAND, cards))
        if all(dealt):
            self.change(phase=Phase.DISCARD, to_move=Seat.YOU)

    def discard(self, seat: Seat, cards: Cards) -> None:
        state = self.state
        if state.discarded.of(seat):
            raise IllegalError("each player discards once")
        steps.check_discard(cards, state.dealt.of(seat))
        self.change(
            discarded=state.discarded.with_(seat, cards),
            held=state.held.with_(seat, without(state.dealt.of(seat), cards)),
            to_move=seat.other,
        )
        self.events.append(e.Discarded(seat, Part.HAND, cards, crib=state.dealer))
        if all(self.state.discarded):
            self.change(phase=Phase.CUT, to_move=state.pone)

    def turn_starter(self, cut: Cut) -> None:
        self.require_turn(cut.by)
        require_distinct((*self.state.dealt.you, *self.state.dealt.computer, cut.card))
        self.change(starter=cut.card, phase=Phase.PLAY)
        self.events.append(e.StarterTurned(cut.by, cut.card, cut.position))
        self.peg(self.state.dealer, Part.HEELS, tuple(heels(cut.card)))

    # The play

    def play(self, seat: Seat, card: Card) -> None:
        self.require_turn(seat)
        state = self.state
        hand, pile = state.held.of(seat), (*state.pile, card)
        if card not in hand:
            raise IllegalError(f"{card} is not in the hand {to_codes(hand)}")
        if (count := count_of(pile)) > MAX_COUNT:
            raise IllegalError(f"{card} would take the count to {count}, past {MAX_COUNT}")
        held = state.held.with_(seat, without(hand, (card,)))
        self.change(held=held, pile=pile, played=(*state.played, (seat, card)))
        self.events.append(e.Played(seat, card, count))
        self.peg(seat, Part.PLAY, score_pile(pile))
        self.pass_turn(seat, count)

    def pass_turn(self, seat: Seat, count: int) -> None:
        held, pile = self.state.held, self.state.pile
        if fitting(held.of(seat.other), pile):
            self.change(to_move=seat.other)
            return
        if held.of(seat.other) and count < MAX_COUNT and not self.state.go_said:
            self.change(go_said=True)
            self.events.append(e.Go(seat.other, count, held.of(seat.other)))
        if not fitting(held.of(seat), pile):
            self.end_count(seat, count)

    def end_count(self, last: Seat, count: int) -> None:
        held = self.state.held
        if count < MAX_COUNT:
            kind = Kind.GO if any(held) else Kind.LAST_CARD
            self.peg(last, Part.PLAY, (Score(kind, self.state.pile[-1:], points=1),))
        self.events.append(e.CountEnded(count))
        self.change(pile=(), go_said=False, to_move=last.other if held.of(last.other) else last)
        if not any(held):
            self.show()

    # The show

    @property
    def starter(self) -> Card:
        assert self.state.starter is not None
        return self.state.starter

    def show(self) -> None:
        """Count in order, and stop where a player counts for themselves."""
        for seat, part, cards in self.state.to_count:
            self.events.append(e.Shown(seat, part, cards, self.starter))
            if seat is Seat.YOU and self.state.counting is not Counting.AUTOMATIC:
                self.change(phase=Phase.CLAIM, to_move=seat)
                return
            self.count(claim=None)
        self.pass_deal()

    def claim(self, seat: Seat, points: int) -> None:
        self.require_turn(seat)
        steps.check_claim(points)
        self.count(points)
        self.show()

    def count(self, claim: int | None) -> None:
        seat, part, cards = self.state.to_count[0]
        items = score_hand(cards, self.starter, crib=part is Part.CRIB)
        points, slip = total(items), 0
        if claim is not None and self.state.counting is Counting.MUGGINS:
            points, slip = min(points, claim), abs(points - claim)
        self.change(counted=self.state.counted + 1)
        score = self.advance(seat, points)
        self.events.append(e.Counted(seat, part, cards, self.starter, items, claim, points, score))
        self.end_if_out(seat)
        if slip:
            self.peg(seat.other, Part.MUGGINS, (Score(Kind.MUGGINS, (), slip),))

    def pass_deal(self) -> None:
        old = self.state
        self.state = State(old.target, old.counting, Phase.DEAL, scores=old.scores, deal=old.deal)
        self.change(dealer=old.pone, to_move=old.dealer)

    # The board

    def peg(self, seat: Seat, part: Part, items: Scores) -> None:
        if items:
            points = total(items)
            self.events.append(e.Pegged(seat, part, items, points, self.advance(seat, points)))
            self.end_if_out(seat)

    def advance(self, seat: Seat, points: int) -> int:
        score = min(self.state.scores.of(seat) + points, self.state.target)
        self.change(scores=self.state.scores.with_(seat, score))
        return score

    def end_if_out(self, seat: Seat) -> None:
        state = self.state
        if state.scores.of(seat) < state.target:
            return
        for owner, part, cards in state.to_count:
            items = score_hand(cards, self.starter, crib=part is Part.CRIB)
            self.events.append(e.Uncounted(owner, part, cards, self.starter, items))
        skunks = sum(state.scores.of(seat.other) <= line for line in SKUNK_LINES[state.target])
        self.events.append(e.Won(seat, state.scores, skunks, match_points=3 if skunks else 2))
        self.change(phase=Phase.OVER, winner=seat)
        raise _PeggedOut
