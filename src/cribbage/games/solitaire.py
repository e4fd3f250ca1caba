"""A game of Cribbage Solitaire, move by move."""

from cribbage.cards import Cards
from cribbage.errors import IllegalError
from cribbage.games import solitaire_rules
from cribbage.games.events import Event
from cribbage.games.game import Game
from cribbage.games.solitaire_rules import State
from cribbage.games.steps import Cut, Deal, Discard, Step, out_of_place
from cribbage.games.terms import Counting, Phase, Seat
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.shuffle import ChosenShuffle, Shuffle


class Solitaire(Game[State]):
    kind = "solitaire"

    def __init__(
        self, shuffle: Shuffle | ChosenShuffle | None, counting: Counting = Counting.AUTOMATIC
    ) -> None:
        if counting is Counting.MUGGINS:
            raise IllegalError("muggins needs an opponent; Solitaire has practice instead")
        super().__init__(State(counting), shuffle)
        self.deal_on()

    @property
    def to_move(self) -> Seat:
        return Seat.YOU

    def hand(self, seat: Seat) -> Cards:
        return self.state.hand

    def position(self) -> SolitairePosition:
        return position_of(self.state)

    @property
    def can_undo(self) -> bool:
        return not self.over and any(isinstance(step, Discard) for step in self.steps)

    def undo(self) -> None:
        """Take back the latest discard. The same cards will come again."""
        if not self.can_undo:
            raise IllegalError("a finished game is final" if self.over else "nothing to undo")
        latest = max(at for at, step in enumerate(self.steps) if isinstance(step, Discard))
        earlier = self.steps[:latest]
        self.state, self.steps, self.events = State(self.state.counting), [], []
        for step in earlier:
            self.take(step)
        self.assisted = True

    def _apply(self, step: Step) -> tuple[State, list[Event]]:
        return solitaire_rules.apply(self.state, step)

    def _next_cards(self, shuffle: Shuffle | ChosenShuffle) -> Step | None:
        if self.phase not in (Phase.DEAL, Phase.CUT):
            return None
        rest = shuffle.pack("solitaire")[len(self.state.face_up) :]
        if self.phase is Phase.CUT:
            return Cut(Seat.YOU, rest[0])
        return Deal(Seat.YOU, tuple(sorted(rest[:6])))


def position_of(state: State) -> SolitairePosition:
    if state.phase is not Phase.DISCARD:
        raise out_of_place("choose a discard", state.phase)
    kept = state.kept[0] if state.kept else ()
    return SolitairePosition(state.hand, kept, state.crib, state.seen, state.total)
