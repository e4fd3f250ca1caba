"""Solitaire as a `Variant`."""

from dataclasses import dataclass

from cribbage.cards import DECK, Cards
from cribbage.cards.scoring import score_hand, total
from cribbage.errors import IllegalError
from cribbage.rules.events import Event
from cribbage.rules.positions import SolitairePlayPosition, SolitairePosition
from cribbage.rules.refusals import out_of_place
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.solitaire import CARDS_A_DEAL, DEALT, SENT, Form, referee
from cribbage.rules.solitaire.state import COUNTS, PLAYER, SolitaireState
from cribbage.rules.steps import Cut, Deal, Step
from cribbage.rules.terms import Counting, EvaluatorName, Part, Phase, Result, Seat
from cribbage.rules.variant import Layout, SeatView

_TRACKS = (61, 121, 181)
_LAYOUTS = {
    form: Layout(
        (0,),
        DEALT,
        SENT,
        track=min(track for track in _TRACKS if track > form.to_beat),
        to_beat=form.to_beat,
        deals=form.deals,
        undo=True,
        parts=(Part.PLAY, *COUNTS) if form.pegs else COUNTS,
    )
    for form in Form
}


@dataclass(frozen=True)
class SolitaireRules:
    form: Form
    counting: tuple[Counting, ...] = (Counting.AUTOMATIC,)

    family = Form.CLASSIC.kind
    evaluator = EvaluatorName.SOLITAIRE
    first_dealer = None
    head_start = ()
    match_points = False

    @property
    def name(self) -> str:
        return self.form.kind

    @property
    def layout(self) -> Layout:
        return _LAYOUTS[self.form]

    def agreed(
        self,
        counting: tuple[Counting, ...] = (),
        target: int | None = None,
        first_dealer: Seat | None = None,
    ) -> "SolitaireRules":
        """It is no race and the crib is always the player's, so only `counting` matters."""
        if Counting.MUGGINS in counting:
            raise IllegalError("muggins needs an opponent; Solitaire has practice instead")
        return SolitaireRules(self.form, counting[:1] or (Counting.AUTOMATIC,))

    def starting_at(self, scores: tuple[int, ...]) -> "SolitaireRules":
        raise IllegalError("Solitaire always starts from nothing")

    def for_match_points(self) -> "SolitaireRules":
        raise IllegalError("Solitaire has no skunks, so it is not played for match points")

    def start(self) -> SolitaireState:
        return SolitaireState(self.form, self.counting[PLAYER])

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
            hand=state.held[PLAYER],
            part=state.hand_in_play,
            kept=state.kept,
            crib=state.crib,
            starter=state.starter,
            pile=state.play.pile,
            deck=len(DECK) - CARDS_A_DEAL * state.deal,
            dealer=PLAYER,
            deal_score=state.deal_score,
            other_hand=state.play.other,
        )

    def position(
        self, state: SolitaireState, seat: Seat
    ) -> SolitairePosition | SolitairePlayPosition:
        if state.phase is Phase.PLAY:
            hand, other, pile, _ = state.play
            return SolitairePlayPosition(
                hand, other, pile, state.face_up, state.total, _show(state)
            )
        if state.phase is not Phase.DISCARD:
            raise out_of_place("choose a discard", state.phase)
        kept = state.kept[0] if state.kept else ()
        return SolitairePosition(
            state.hand, kept, state.crib, state.seen, state.total, form=self.form
        )

    def result(self, state: SolitaireState, seat: Seat) -> Result | None:
        over = state.phase is Phase.OVER
        return referee.result_of(state.total, self.form.to_beat) if over else None


def _show(state: SolitaireState) -> int:
    assert state.starter is not None
    starter = state.starter
    return sum(
        total(score_hand(four, starter, crib=part is Part.CRIB)) for part, four in state.to_count
    )
