"""Counts and scores that were noted at a real board. They are believed over the rules' own."""

from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.refusals import check_claim
from cribbage.rules.steps import NotedCount, NotedScore
from cribbage.rules.terms import Part, Seat
from cribbage.rules.variant import Layout


def with_note(layout: Layout, state: CribbageState, note: NotedCount | NotedScore) -> CribbageState:
    if isinstance(note, NotedCount):
        check_claim(note.points)
        if note.part is Part.CRIB and note.seat != state.dealer:
            raise IllegalError("only the dealer has a crib")
        return replace(state, noted_counts=(note, *state.noted_counts))
    if max(note.scores) > layout.track:
        raise IllegalError(f"the game is to {layout.track}, so no score is {max(note.scores)}")
    if note.scores.count(layout.track) > 1:
        raise IllegalError(f"only one side can reach {layout.track}")
    return replace(state, noted_scores=layout.by_seat(note.scores))


def furthest_hole(layout: Layout, state: CribbageState, seat: Seat) -> int:
    """A side that did not go out at the table stops short of the last."""
    stayed_in = bool(state.noted_scores) and state.noted_scores[seat] < layout.track
    return layout.track - stayed_in
