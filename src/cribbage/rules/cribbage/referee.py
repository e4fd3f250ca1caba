"""The rules of cribbage: `apply` takes a state and a step to the next state."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import Card, Cards, require_distinct, without
from cribbage.cards.counting import quick_count
from cribbage.cards.scoring import (
    MAX_COUNT,
    Kind,
    Score,
    Scores,
    count_of,
    heels,
    score_pile,
    total,
)
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules import refusals, steps
from cribbage.rules.cribbage import noted
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.steps import Challenge, Claim, Cut, Deal, DealCrib, Discard, Play, Resign, Step
from cribbage.rules.terms import Counting, Part, Phase, Seat, put
from cribbage.rules.variant import Layout, Variant


def apply(
    rules: Variant[CribbageState], state: CribbageState, step: Step
) -> tuple[CribbageState, list[e.Event]]:
    referee = _Referee(rules.layout, rules.counting, state, [])
    try:
        match state.phase, step:
            case Phase.PLAY, Play():  # The commonest step comes first.
                referee.play(step.seat, step.card)
            case Phase.CUT_FOR_DEAL, Cut() as cut:
                referee.cut_for_deal(cut)
            case Phase.DEAL, Deal():
                referee.deal(step.seat, tuple(sorted(step.cards)))
            case Phase.DEAL, DealCrib(seat, cards):
                referee.deal_crib(seat, tuple(sorted(cards)))
            case Phase.DISCARD, Discard():
                referee.discard(step.seat, tuple(sorted(step.cards)))
            case Phase.CUT, Cut() as cut:
                referee.turn_starter(cut)
            case Phase.CLAIM, Claim(seat, points):
                referee.claim(seat, points)
            case Phase.CHALLENGE, Challenge(seat, points):
                referee.challenge(seat, points)
            case Phase.DISCARD | Phase.CUT | Phase.PLAY, steps.NotedCount() | steps.NotedScore():
                referee.state = noted.with_note(rules.layout, state, step)
            case Phase.DISCARD | Phase.CUT | Phase.PLAY, steps.Skip() if state.noted_scores:
                referee.end_deal()
            case phase, Resign(seat) if phase is not Phase.OVER:
                referee.resign(seat)
            case _:
                action = type(step).__name__.lower()
                raise refusals.out_of_place(action, state.phase, rules.layout.sent)
    except _GameOver:
        pass
    return referee.state, referee.events


class _GameOver(Exception):  # noqa: N818 - Not an error: the game ends in the middle of anything.
    pass


class _Referee(Struct, gc=False):
    """The state while one step is worked through, and the events so far."""

    layout: Layout
    counting: tuple[Counting, ...]
    state: CribbageState
    events: list[e.Event]

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def require_turn(self, seat: Seat) -> None:
        if seat != self.state.to_move:
            raise refusals.OutOfTurnError(self.state.to_move)

    # Cutting, dealing and discarding. A record may give each of these in any order of seats.

    def cut_for_deal(self, cut: Cut) -> None:
        state = self.state
        if cut.seat not in state.cutting:
            raise IllegalError("each player cuts once")
        cuts = (*state.cuts, (cut.card, cut.seat))
        require_distinct(tuple([card for card, _ in cuts]))
        self.events.append(e.CutForDeal(cut.seat, cut.card, cut.place))
        cutting = tuple([seat for seat in state.cutting if seat != cut.seat])
        lowest = sorted(seat for card, seat in cuts if card.rank == min(cuts)[0].rank)
        if cutting:
            self.change(cuts=cuts, cutting=cutting, to_move=cutting[0])
        elif len(lowest) > 1:
            self.events.append(e.CutTied())
            self.change(cuts=(), cutting=tuple(lowest), to_move=lowest[0], ties=state.ties + 1)
        else:
            self.state = CribbageState.before_deal(lowest[0], state.scores)

    def deal(self, seat: Seat, cards: Cards) -> None:
        state = self.state
        if state.dealt[seat]:
            raise IllegalError("each player is dealt one hand")
        refusals.check_deal(cards, self.layout.dealt, state.out_of_pack)
        if not any(state.dealt):
            self.begin_deal()
        self.events.append(e.Dealt(seat, Part.HAND, cards, len(cards)))
        dealt = put(state.dealt, seat, cards)
        empty = [other for other in state.round_from(state.dealer) if not dealt[other]]
        self.change(dealt=dealt, held=dealt, to_move=empty[0] if empty else state.dealer)
        if not (empty or self.layout.to_crib):
            self.change(phase=Phase.DISCARD, to_move=0)

    def begin_deal(self) -> None:
        self.change(deal=self.state.deal + 1)
        self.events.append(e.NewDeal(self.state.deal, self.state.dealer))
        if self.layout.for_last and not any(self.state.scores):
            for_last = Score(Kind.THREE_FOR_LAST, (), self.layout.for_last)
            self.peg(self.state.pone, Part.LAST, (for_last,))

    def deal_crib(self, seat: Seat, cards: Cards) -> None:
        state, size = self.state, self.layout.to_crib
        if len(cards) != size:
            raise IllegalError(f"the crib is dealt {refusals.so_many_cards(size)} in this game")
        if not all(state.dealt):
            raise IllegalError("the hands are dealt before the crib")
        self.require_turn(seat)
        require_distinct(state.out_of_pack + cards)
        self.events.append(e.Dealt(seat, Part.CRIB, cards, size))
        self.change(dealt_to_crib=cards, phase=Phase.DISCARD, to_move=0)

    def discard(self, seat: Seat, cards: Cards) -> None:
        state = self.state
        if state.discarded[seat]:
            raise IllegalError("each player discards once")
        refusals.check_discard(cards, self.layout.sent, state.dealt[seat])
        self.events.append(e.Discarded(seat, Part.HAND, cards, len(cards), crib=state.dealer))
        discarded = put(state.discarded, seat, cards)
        self.change(
            discarded=discarded,
            held=put(state.held, seat, without(state.dealt[seat], cards)),
            phase=Phase.CUT if all(discarded) else Phase.DISCARD,
            to_move=state.pone if all(discarded) else discarded.index(()),
        )

    def turn_starter(self, cut: Cut) -> None:
        self.require_turn(cut.seat)
        require_distinct((*self.state.out_of_pack, cut.card))
        self.change(starter=cut.card, phase=Phase.PLAY)
        self.events.append(e.StarterTurned(cut.seat, cut.card, cut.place))
        self.peg(self.state.dealer, Part.HEELS, tuple(heels(cut.card)))

    # The play

    def play(self, seat: Seat, card: Card) -> None:
        self.require_turn(seat)
        state = self.state
        refusals.check_held((card,), hand := state.held[seat])
        pile = (*state.pile, card)
        if (count := count_of(pile)) > MAX_COUNT:
            raise IllegalError(f"{card} would take the count to {count}, past {MAX_COUNT}")
        place = hand.index(card)
        held = put(state.held, seat, hand[:place] + hand[place + 1 :])
        self.state = replace(state, held=held, pile=pile, played=(*state.played, (seat, card)))
        self.events.append(e.Played(seat, card, count))
        if items := score_pile(pile):
            self.peg(seat, Part.PLAY, items)
        self.pass_turn(seat, count)

    def pass_turn(self, last: Seat, count: int) -> None:
        """To the first who can play. Each who cannot says go, once."""
        for seat in self.state.round_from(last):
            hand = self.state.held[seat]
            if hand and count + hand[0].value <= MAX_COUNT:
                self.state = replace(self.state, to_move=seat)
                return
            said_go = self.state.said_go
            if hand and count < MAX_COUNT and seat not in (last, *said_go):
                self.change(said_go=(*said_go, seat))
                self.events.append(e.Go(seat, count, hand))
        self.end_count(last, count)

    def end_count(self, last: Seat, count: int) -> None:
        holding = [seat for seat in self.state.round_from(last) if self.state.held[seat]]
        if count < MAX_COUNT:
            kind = Kind.GO if holding else Kind.LAST_CARD
            self.peg(last, Part.PLAY, (Score(kind, self.state.pile[-1:], points=1),))
        self.events.append(e.CountEnded(count))
        if self.layout.one_count:
            holding = []
            self.change(held=((),) * len(self.state.held))
        self.change(pile=(), said_go=(), to_move=holding[0] if holding else last)
        if not holding:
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
            if self.counting[seat] is not Counting.AUTOMATIC:
                self.change(phase=Phase.CLAIM, to_move=seat)
                return
            self.count(seat, part, cards)
        self.end_deal()

    def end_deal(self) -> None:
        if self.state.noted_scores:
            self.move_pegs()
            self.end_if_out(self.state.scores.index(max(self.state.scores)))
        self.state = CribbageState.before_deal(self.state.pone, self.state.scores, self.state.deal)

    def claim(self, seat: Seat, points: int) -> None:
        self.require_turn(seat)
        refusals.check_claim(points)
        opponent = self.state.round_from(seat)[0]
        if self.counting[seat] is self.counting[opponent] is Counting.MUGGINS:
            self.events.append(e.Claimed(seat, self.state.to_count[0][1], points))
            self.change(phase=Phase.CHALLENGE, to_move=opponent, claim=points)
        else:
            # An opponent who never miscounts never misses a slip.
            self.count(*self.state.to_count[0], points)
            self.show()

    def challenge(self, seat: Seat, points: int | None) -> None:
        self.require_turn(seat)
        if points is not None:
            refusals.check_claim(points)
        if points == self.state.claim:
            raise IllegalError(f"{points} is what was claimed, so accept it")
        self.events.append(e.Challenged(seat, points))
        caught = points == total(self.state.next_count)
        self.count(*self.state.to_count[0], self.state.claim, caught=caught)
        self.show()

    def count(
        self, seat: Seat, part: Part, cards: Cards, claim: int | None = None, *, caught: bool = True
    ) -> None:
        """Under muggins a slip that is `caught` goes to the opponent. None is ever rewarded."""
        points, slip = quick_count(cards, self.starter, crib=part is Part.CRIB), 0
        if claim is not None and self.counting[seat] is Counting.MUGGINS:
            points, slip = min(points, claim), abs(points - claim)
        if (at_the_table := self.state.noted_count(seat, part)) is not None:
            points = at_the_table
        self.change(counted=self.state.counted + 1, claim=None)
        score = self.advance(seat, points)
        self.events.append(e.Counted(seat, part, cards, self.starter, claim, points, score))
        self.end_if_out(seat)
        if slip and caught:
            opponent = self.state.round_from(seat)[0]
            self.peg(opponent, Part.MUGGINS, (Score(Kind.MUGGINS, (), slip),))

    # The board

    def peg(self, seat: Seat, part: Part, items: Scores) -> None:
        if items:
            points = total(items)
            self.events.append(e.Pegged(seat, part, items, points, self.advance(seat, points)))
            self.end_if_out(seat)

    def advance(self, seat: Seat, points: int) -> int:
        """Partners peg together."""
        state, scores = self.state, list(self.state.scores)
        score = min(scores[seat] + points, noted.furthest_hole(self.layout, state, seat))
        for partner in self.layout.partners(seat):
            scores[partner] = score
        self.state = replace(state, scores=tuple(scores))
        return score

    def move_pegs(self) -> None:
        """To where they were noted to stand."""
        for seat, score in enumerate(self.state.noted_scores):
            if points := score - self.state.scores[seat]:
                self.events.append(
                    e.Pegged(seat, Part.BOARD, (), points, self.advance(seat, points))
                )

    def end_if_out(self, seat: Seat) -> None:
        if self.state.scores[seat] < self.layout.track:
            return
        self.move_pegs()
        scores = self.state.scores
        for owner, part, cards in self.state.to_count if self.state.starter else ():
            self.events.append(e.Uncounted(owner, part, cards, self.starter))
        skunked = tuple(map(self.lines_behind, scores))
        self.end(e.Won(seat, scores, skunked, match_points=3 if any(skunked) else 2))

    def resign(self, seat: Seat) -> None:
        """It is no skunk, but a match pays as if it were, so that nobody resigns to dodge one."""
        scores, sides = self.state.scores, self.layout.sides
        rivals = [other for other in self.state.round_from(seat) if sides[other] != sides[seat]]
        winner = max(rivals, key=scores.__getitem__)
        points = 3 if self.lines_behind(scores[seat]) else 2
        self.events.append(e.Resigned(seat))
        self.end(e.Won(winner, scores, (0,) * len(scores), points))

    def lines_behind(self, score: int) -> int:
        return sum(score <= line for line in self.layout.skunk_lines)

    def end(self, won: e.Won) -> None:
        self.events.append(won)
        self.change(phase=Phase.OVER, winner=won.seat)
        raise _GameOver
