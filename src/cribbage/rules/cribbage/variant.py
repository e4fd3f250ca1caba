"""Cribbage as a `Variant`."""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import DECK, Cards, without
from cribbage.errors import IllegalError
from cribbage.rules.cribbage import referee
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.events import Event
from cribbage.rules.game import Game
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.refusals import check_scores, check_target, out_of_place
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.steps import Deal, DealCrib, Step
from cribbage.rules.terms import Counting, EvaluatorName, Part, Phase, Result, Seat
from cribbage.rules.variant import Layout, SeatView

# A loser on or behind each of these holes is skunked once more.
SKUNK_LINES = {121: (90, 60), 61: (30,)}


class CribbageRules(Struct, frozen=True):
    name: str
    layout: Layout
    evaluator: EvaluatorName
    targets: tuple[int, ...]  # The first is the usual one.
    counting: tuple[Counting, ...] = ()
    first_dealer: Seat | None = None
    head_start: tuple[int, ...] = ()
    match_points: bool = False

    @property
    def family(self) -> str:
        return self.name

    def agreed(
        self,
        counting: tuple[Counting, ...] = (),
        target: int | None = None,
        first_dealer: Seat | None = None,
    ) -> "CribbageRules":
        check_target(target := self.targets[0] if target is None else target)
        if target not in self.targets:
            raise IllegalError(f"a {self.name} game is to {self.targets[0]}, not {target}")
        board = self.layout._replace(track=target, target=target, skunk_lines=SKUNK_LINES[target])
        counting += (Counting.AUTOMATIC,) * (len(board.seats) - len(counting))
        return replace(self, layout=board, counting=counting, first_dealer=first_dealer)

    def starting_at(self, scores: tuple[int, ...]) -> "CribbageRules":
        check_scores(scores, self.layout.track)
        by_seat = self.layout.by_seat(scores)
        return replace(self, head_start=by_seat if any(scores) else ())

    def for_match_points(self) -> "CribbageRules":
        return replace(self, match_points=True)

    def start(self) -> CribbageState:
        seats = self.layout.seats
        state = CribbageState.before_deal(
            self.first_dealer or 0, self.head_start or (0,) * len(seats)
        )
        if self.first_dealer is None:
            return replace(state, phase=Phase.CUT_FOR_DEAL, cutting=tuple(seats), to_move=0)
        return state

    def waiting(self, state: CribbageState) -> tuple[Seat, ...]:
        if state.phase is Phase.DISCARD:
            return tuple([seat for seat, sent in enumerate(state.discarded) if not sent])
        return (state.to_move,) if state.winner is None else ()

    def apply(self, state: CribbageState, step: Step) -> tuple[CribbageState, list[Event]]:
        return referee.apply(self, state, step)

    def due(self, state: CribbageState, shuffle: AnyShuffle) -> Step | None:
        """Each player in turn, from the dealer's left, takes a whole hand from the top.

        Any card for the crib comes next.
        """
        if state.phase is not Phase.DEAL:
            return None
        number = state.deal if any(state.dealt) else state.deal + 1
        pack = shuffle.pack(f"deal {number}")
        if all(state.dealt):
            top = len(state.out_of_pack)
            return DealCrib(state.dealer, pack[top : top + self.layout.to_crib])
        top = self.layout.dealt * state.round_from(state.dealer).index(state.to_move)
        return Deal(state.to_move, tuple(sorted(pack[top : top + self.layout.dealt])))

    def pack_to_cut(self, state: CribbageState, shuffle: AnyShuffle) -> Cards:
        if state.phase is Phase.CUT:
            pack, dealt = shuffle.pack(f"deal {state.deal}"), state.out_of_pack
            # Hands come from the top, unless they were given with a position.
            from_the_top = set(dealt) == set(pack[: len(dealt)])
            return pack[len(dealt) :] if from_the_top else without(pack, dealt)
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

    def position(self, state: CribbageState, seat: Seat) -> RacePosition:
        if state.phase not in (Phase.DISCARD, Phase.PLAY):
            raise out_of_place("choose a card", state.phase)
        table = self.evaluator, self.layout, seat, state.dealer, state.scores, state.held[seat]
        if state.starter is None:
            return ToDiscard(*table, match_points=self.match_points)
        so_far = state.discarded[seat], state.starter, state.played, state.pile, state.said_go
        return ToPlay(*table, *so_far, match_points=self.match_points)

    def result(self, state: CribbageState, seat: Seat) -> Result | None:
        if state.winner is None:
            return None
        sides = self.layout.sides
        return Result.WON if sides[seat] == sides[state.winner] else Result.LOST


def race_position(game: Game, seat: Seat) -> RacePosition:
    """For a caller that knows its game to be a race."""
    return cast(RacePosition, game.position(seat))


def race(
    name: str,
    layout: Layout,
    evaluator: EvaluatorName = EvaluatorName.MORE_SEATS,
    targets: tuple[int, ...] = (121, 61),
) -> CribbageRules:
    """A variant of cribbage between sides, on its usual terms."""
    return CribbageRules(name, layout, evaluator, targets).agreed()
