"""Solitaire as a `Variant`."""

from dataclasses import dataclass

from cribbage.cards import DECK, Cards
from cribbage.errors import IllegalError
from cribbage.rules.events import Event
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.refusals import out_of_place
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.solitaire import CARDS_A_DEAL, DEALS, DEALT, SENT, TO_BEAT, referee
from cribbage.rules.solitaire.state import PLAYER, SolitaireState
from cribbage.rules.steps import Cut, Deal, Step
from cribbage.rules.terms import Counting, Phase, Result, Seat
from cribbage.rules.variant import Layout, SeatView


@dataclass(frozen=True)
class SolitaireRules:
    counting: tuple[Counting, ...]

    name = "solitaire"
    first_dealer = None
    head_start = ()
    layout = Layout((0,), DEALT, SENT, track=121, to_beat=TO_BEAT, deals=DEALS, undo=True)

    def starting_at(self, scores: tuple[int, ...]) -> "SolitaireRules":
        raise IllegalError("Solitaire always starts from nothing")

    def start(self) -> SolitaireState:
        return SolitaireState(self.counting[PLAYER])

    def waiting(self, state: SolitaireState) -> tuple[Seat, ...]:
        return () if state.phase is Phase.OVER else (PLAYER,)

    def apply(self, state: SolitaireState, step: Step) -> tuple[SolitaireState, list[Event]]:
        return referee.apply(state, step)

    def due(self, state: SolitaireState, shuffle: AnyShuffle) -> Step | None:
        if state.phase not in (Phase.DEAL, Phase.CUT):
            return None
        rest = shuffle.pack("solitaire")[len(state.face_up) :]
        if state.phase is Phase.CUT:
            return Cut(PLAYER, rest[0])
        return Deal(PLAYER, tuple(sorted(rest[:DEALT])))

    def pack_to_cut(self, state: SolitaireState, shuffle: AnyShuffle) -> Cards:
        return ()  # The starter is the next card.

    def view(self, state: SolitaireState, seat: Seat) -> SeatView:
        return SeatView(
            hand=state.hand,
            part=state.hand_in_play,
            kept=state.kept,
            crib=state.crib,
            starter=state.starter,
            pile=(),
            deck=len(DECK) - CARDS_A_DEAL * state.deal,
            dealer=PLAYER,
            deal_score=state.deal_score,
        )

    def position(self, state: SolitaireState, seat: Seat) -> SolitairePosition:
        if state.phase is not Phase.DISCARD:
            raise out_of_place("choose a discard", state.phase)
        kept = state.kept[0] if state.kept else ()
        return SolitairePosition(state.hand, kept, state.crib, state.seen, state.total)

    def result(self, state: SolitaireState, seat: Seat) -> Result | None:
        return referee.result_of(state.total) if state.phase is Phase.OVER else None


def solitaire(
    counting: tuple[Counting, ...] = (), target: int | None = None, first_dealer: Seat | None = None
) -> SolitaireRules:
    """It is no race and the crib is always the player's, so only `counting` matters."""
    if Counting.MUGGINS in counting:
        raise IllegalError("muggins needs an opponent; Solitaire has practice instead")
    return SolitaireRules(counting[:1] or (Counting.AUTOMATIC,))
