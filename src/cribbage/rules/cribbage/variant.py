"""Cribbage as a `Variant`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cribbage.cards import DECK, Cards, without
from cribbage.errors import IllegalError
from cribbage.rules.cribbage import referee
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.events import Event
from cribbage.rules.positions import DiscardPosition, PlayPosition, Position, TablePosition
from cribbage.rules.refusals import check_scores, check_target, out_of_place
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.steps import Deal, DealCrib, Step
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
        """Each player in turn, from the dealer's left, takes a whole hand from the top.

        Any card for the crib comes next.
        """
        if state.phase is not Phase.DEAL:
            return None
        pack = shuffle.pack(f"deal {state.deal + (not any(state.dealt))}")
        if all(state.dealt):
            top = len(state.out_of_pack)
            return DealCrib(state.dealer, pack[top : top + self.layout.to_crib])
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

    def position(self, state: CribbageState, seat: Seat) -> Position:
        if state.phase not in (Phase.DISCARD, Phase.PLAY):
            raise out_of_place("choose a card", state.phase)
        hand, sent, starter = state.held[seat], state.discarded[seat], state.starter
        if self.name != "two-player":
            so_far = state.played, state.pile, state.said_go
            return TablePosition(
                self.layout, seat, state.dealer, state.scores, hand, sent, starter, *so_far
            )
        dealer, target = seat == state.dealer, self.layout.track
        scores = (state.scores[seat], state.scores[1 - seat])
        if starter is None:
            return DiscardPosition(hand, dealer, scores, target)
        played = tuple([(card, by == seat) for by, card in state.played])
        return PlayPosition(hand, sent, starter, played, state.pile, dealer, scores, target)

    def result(self, state: CribbageState, seat: Seat) -> Result | None:
        if state.winner is None:
            return None
        sides = self.layout.sides
        return Result.WON if sides[seat] == sides[state.winner] else Result.LOST


def _race(
    name: str, layout: Layout, targets: tuple[int, ...] = (121, 61)
) -> Callable[..., CribbageRules]:
    """What makes a game's rules from the terms agreed. The first target is the usual one."""

    def agreed(
        counting: tuple[Counting, ...] = (),
        target: int | None = None,
        first_dealer: Seat | None = None,
    ) -> CribbageRules:
        check_target(target := targets[0] if target is None else target)
        if target not in targets:
            raise IllegalError(f"a {name} game is to {targets[0]}, not {target}")
        board = layout._replace(track=target, target=target, skunk_lines=SKUNK_LINES[target])
        counted_for = (Counting.AUTOMATIC,) * (len(layout.sides) - len(counting))
        return CribbageRules(name, board, counting + counted_for, first_dealer)

    return agreed


two_player = _race("two-player", Layout((0, 1), dealt=6, sent=2, track=121))
three_player = _race("three-player", Layout((0, 1, 2), dealt=5, sent=1, track=121, to_crib=1))
four_player = _race("four-player", Layout((0, 1, 0, 1), dealt=5, sent=1, track=121))
five_card = _race(
    "five-card", Layout((0, 1), dealt=5, sent=2, track=61, for_last=3, one_count=True), (61,)
)
