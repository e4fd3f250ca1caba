"""A game of two-player cribbage, move by move."""

from cribbage.cards import Cards, without
from cribbage.errors import IllegalError
from cribbage.games import two_player_rules
from cribbage.games.events import CutTied, Event
from cribbage.games.game import Game
from cribbage.games.steps import Cut, Deal, Step, out_of_place
from cribbage.games.terms import Counting, Phase, Seat
from cribbage.games.two_player_state import State
from cribbage.rules.positions import DiscardPosition, PlayPosition, check_target
from cribbage.rules.shuffle import ChosenShuffle, Shuffle

# The computer knows the shuffle's secret, so it is given no choice of where to cut.
COMPUTER_CUTS_AT = 20


class TwoPlayer(Game[State]):
    """With a `first_dealer`, as in a rematch, there is no cut for deal."""

    kind = "two-player"

    def __init__(
        self,
        shuffle: Shuffle | None,
        target: int = 121,
        counting: Counting = Counting.AUTOMATIC,
        first_dealer: Seat | None = None,
        opponent: str | None = None,
    ) -> None:
        check_target(target)
        state = State(target, counting)
        if first_dealer:
            state = state._replace(
                phase=Phase.DEAL, dealer=first_dealer, to_move=first_dealer.other
            )
        super().__init__(state, shuffle)
        self.first_dealer = first_dealer
        self.opponent = opponent  # The computer's level, or a name.
        self.deal_on()

    @property
    def to_move(self) -> Seat:
        return Seat.YOU if self.phase is Phase.SHUFFLE else self.state.to_move

    def hand(self, seat: Seat) -> Cards:
        return self.state.held.of(seat)

    def position(self) -> DiscardPosition | PlayPosition:
        return position_of(self.state, self.to_move)

    def _apply(self, step: Step) -> tuple[State, list[Event]]:
        return two_player_rules.apply(self.state, step)

    def _next_cards(self, shuffle: Shuffle | ChosenShuffle) -> Step | None:
        if self.phase is not Phase.DEAL:
            return None
        state = self.state
        pack = shuffle.pack(f"deal {state.deal + (not any(state.dealt))}")
        cards = pack[:6] if state.to_move is state.pone else pack[6:12]
        return Deal(state.to_move, tuple(sorted(cards)))

    def _pack_to_cut(self) -> Cards:
        if self.phase not in (Phase.CUT, Phase.CUT_FOR_DEAL):
            raise out_of_place("cut", self.phase)
        if self.shuffle is None:
            return ()
        if self.phase is Phase.CUT:
            return self.shuffle.pack(f"deal {self.state.deal}")[12:]
        ties = self.events.count(CutTied())
        return without(self.shuffle.pack(f"cut {ties + 1}"), self.state.cuts.you)

    def _cut_positions(self) -> range:
        if self.shuffle and self.to_move is Seat.COMPUTER:
            return range(COMPUTER_CUTS_AT, COMPUTER_CUTS_AT + 1)
        return range(1, len(self._pack_to_cut()) + 1)

    def _cut(self, position: int) -> Step:
        pack, allowed = self._pack_to_cut(), self._cut_positions()
        if not pack:
            raise IllegalError("this game has no shuffle to cut")
        if position not in allowed:
            raise IllegalError(f"the pack is cut at {allowed[0]} to {allowed[-1]}, not {position}")
        return Cut(self.to_move, pack[position - 1], position)


def position_of(state: State, seat: Seat) -> DiscardPosition | PlayPosition:
    """What a seat knows as it comes to discard or to play."""
    hand, dealer = state.held.of(seat), seat is state.dealer
    scores = (state.scores.of(seat), state.scores.of(seat.other))
    if state.phase is Phase.DISCARD:
        return DiscardPosition(hand, dealer, scores, state.target)
    if state.phase is Phase.PLAY and state.starter:
        played = tuple([(card, by is seat) for by, card in state.played])
        mine = state.discarded.of(seat)
        return PlayPosition(
            hand, mine, state.starter, played, state.pile, dealer, scores, state.target
        )
    raise out_of_place("choose a card", state.phase)
