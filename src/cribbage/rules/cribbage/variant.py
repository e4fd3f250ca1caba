"""Cribbage as a `Variant`."""

from dataclasses import dataclass, replace

from cribbage.cards import DECK, Cards, without
from cribbage.rules.cribbage import referee
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.events import Event
from cribbage.rules.positions import DiscardPosition, PlayPosition
from cribbage.rules.refusals import check_scores, check_target, out_of_place
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.steps import Deal, Step
from cribbage.rules.terms import Counting, Part, Phase, Result, Seat
from cribbage.rules.variant import Layout, SeatView

# A loser on or behind each of these holes is skunked once more.
SKUNK_LINES = {121: (90, 60), 61: (30,)}


@dataclass(frozen=True)
class CribbageRules:
    name: str
    layout: Layout
    counting: tuple[Counting, ...]
    first_dealer: Seat | None = None
    head_start: tuple[int, ...] = ()

    def starting_at(self, scores: tuple[int, ...]) -> "CribbageRules":
        check_scores(scores, self.layout.track)
        return replace(self, head_start=scores if any(scores) else ())

    def start(self) -> CribbageState:
        seats = self.layout.seats
        state = CribbageState.before_deal(
            self.first_dealer or 0, self.head_start or (0,) * len(seats)
        )
        if self.first_dealer is None:
            return state._replace(phase=Phase.CUT_FOR_DEAL, cutting=tuple(seats), to_move=0)
        return state

    def waiting(self, state: CribbageState) -> tuple[Seat, ...]:
        if state.phase is Phase.DISCARD:
            return tuple([seat for seat, sent in enumerate(state.discarded) if not sent])
        return () if state.phase is Phase.OVER else (state.to_move,)

    def apply(self, state: CribbageState, step: Step) -> tuple[CribbageState, list[Event]]:
        return referee.apply(self, state, step)

    def due(self, state: CribbageState, shuffle: AnyShuffle) -> Step | None:
        """Each player in turn, from the dealer's left, takes a whole hand from the top."""
        if state.phase is not Phase.DEAL:
            return None
        pack = shuffle.pack(f"deal {state.deal + (not any(state.dealt))}")
        top = self.layout.dealt * state.round_from(state.dealer).index(state.to_move)
        return Deal(state.to_move, tuple(sorted(pack[top : top + self.layout.dealt])))

    def pack_to_cut(self, state: CribbageState, shuffle: AnyShuffle) -> Cards:
        if state.phase is Phase.CUT:
            return shuffle.pack(f"deal {state.deal}")[len(state.out_of_pack) :]
        taken = tuple([card for card, _ in state.cuts])
        return without(shuffle.pack(f"cut {state.ties + 1}"), taken)

    def view(self, state: CribbageState, seat: Seat) -> SeatView:
        return SeatView(
            hand=state.held[seat],
            part=Part.HAND,
            kept=(),
            crib=state.discarded[seat],
            starter=state.starter,
            pile=state.pile,
            deck=len(DECK) - len(state.out_of_pack) - bool(state.starter),
            dealer=state.dealer if state.deal else None,
            deal_score=state.scores[seat] - state.scores_before[seat],
        )

    def position(self, state: CribbageState, seat: Seat) -> DiscardPosition | PlayPosition:
        hand, dealer, target = state.held[seat], seat == state.dealer, self.layout.track
        scores = (state.scores[seat], state.scores[state.round_from(seat)[0]])
        if state.phase is Phase.DISCARD:
            return DiscardPosition(hand, dealer, scores, target)
        if state.phase is Phase.PLAY and state.starter:
            played = tuple([(card, by == seat) for by, card in state.played])
            sent = state.discarded[seat]
            return PlayPosition(
                hand, sent, state.starter, played, state.pile, dealer, scores, target
            )
        raise out_of_place("choose a card", state.phase)

    def result(self, state: CribbageState, seat: Seat) -> Result | None:
        if state.winner is None:
            return None
        sides = self.layout.sides
        return Result.WON if sides[seat] == sides[state.winner] else Result.LOST


def two_player(
    counting: tuple[Counting, ...] = (), target: int | None = None, first_dealer: Seat | None = None
) -> CribbageRules:
    layout = race((0, 1), dealt=6, sent=2, target=121 if target is None else target)
    counted_for = (Counting.AUTOMATIC,) * (len(layout.sides) - len(counting))
    return CribbageRules("two-player", layout, counting + counted_for, first_dealer)


def race(sides: tuple[int, ...], *, dealt: int, sent: int, target: int) -> Layout:
    check_target(target)
    return Layout(sides, dealt, sent, track=target, target=target, skunk_lines=SKUNK_LINES[target])
