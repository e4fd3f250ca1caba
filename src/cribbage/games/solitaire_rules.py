"""The rules of Cribbage Solitaire: `apply` takes a state and a step to the next state."""

from typing import NamedTuple

from cribbage.cards import Card, Cards, require_distinct, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.errors import IllegalError
from cribbage.games import events as e
from cribbage.games import steps
from cribbage.games.steps import Claim, Cut, Deal, Discard, Step
from cribbage.games.terms import Counting, Part, Phase, Seat

DEALS = 4
CARDS_A_DEAL = 13
TO_BEAT = 101
_COUNTS = (Part.HAND_1, Part.HAND_2, Part.CRIB)


class State(NamedTuple):
    """It holds no card that is still face down."""

    counting: Counting
    phase: Phase = Phase.DEAL
    total: int = 0
    deal: int = 1
    seen: Cards = ()  # All the cards of earlier deals.

    deal_score: int = 0
    hand: Cards = ()  # The six to discard from.
    kept: tuple[Cards, ...] = ()
    crib: Cards = ()
    starter: Card | None = None
    counted: int = 0

    @property
    def face_up(self) -> Cards:
        kept = (card for four in self.kept for card in four)
        starter = (self.starter,) if self.starter else ()
        return (*self.seen, *kept, *self.crib, *self.hand, *starter)

    @property
    def hand_in_play(self) -> Part:
        return Part.HAND_2 if self.kept else Part.HAND_1


def result(points: int) -> str:
    return "won" if points > TO_BEAT else "tied" if points == TO_BEAT else "lost"


def apply(state: State, step: Step) -> tuple[State, list[e.Event]]:
    """Take one step and all that it forces: the counts, the end of the game."""
    if step.by is not Seat.YOU:
        raise IllegalError("Solitaire has only one player")
    events: list[e.Event] = []
    match state.phase, step:
        case Phase.DEAL, Deal(_, cards):
            state = _deal(state, tuple(sorted(cards)), events)
        case Phase.DISCARD, Discard(_, cards):
            state = _discard(state, tuple(sorted(cards)), events)
        case Phase.CUT, Cut(_, card):
            state = _show(_turn_starter(state, card, events), events)
        case Phase.CLAIM, Claim(_, points):
            steps.check_claim(points)
            state = _show(_count(state, points, events), events)
        case _:
            raise steps.out_of_place(type(step).__name__.lower(), state.phase)
    return state, events


def _deal(state: State, cards: Cards, events: list[e.Event]) -> State:
    steps.check_deal(cards, state.face_up)
    if not state.kept:
        events.append(e.NewDeal(state.deal, Seat.YOU))
    events.append(e.Dealt(Seat.YOU, state.hand_in_play, cards))
    return state._replace(hand=cards, phase=Phase.DISCARD)


def _discard(state: State, cards: Cards, events: list[e.Event]) -> State:
    steps.check_discard(cards, state.hand)
    events.append(e.Discarded(Seat.YOU, state.hand_in_play, cards, crib=Seat.YOU))
    return state._replace(
        hand=(),
        kept=(*state.kept, without(state.hand, cards)),
        crib=tuple(sorted(state.crib + cards)),
        phase=Phase.CUT if state.kept else Phase.DEAL,
    )


def _turn_starter(state: State, card: Card, events: list[e.Event]) -> State:
    require_distinct((*state.face_up, card))
    events.append(e.StarterTurned(Seat.YOU, card, position=None))
    if items := tuple(heels(card)):
        state = _add(state, total(items))
        events.append(e.Pegged(Seat.YOU, Part.HEELS, items, total(items), state.total))
    return state._replace(starter=card)


def _next_shown(state: State) -> e.Shown:
    assert state.starter is not None
    cards = (*state.kept, state.crib)[state.counted]
    return e.Shown(Seat.YOU, _COUNTS[state.counted], cards, state.starter)


def _show(state: State, events: list[e.Event]) -> State:
    while state.counted < len(_COUNTS):
        events.append(_next_shown(state))
        if state.counting is not Counting.AUTOMATIC:
            return state._replace(phase=Phase.CLAIM)
        state = _count(state, None, events)
    if state.deal < DEALS:
        return State(state.counting, total=state.total, deal=state.deal + 1, seen=state.face_up)
    events.append(e.Finished(state.total, result(state.total)))
    return state._replace(phase=Phase.OVER)


def _count(state: State, claim: int | None, events: list[e.Event]) -> State:
    shown = _next_shown(state)
    part, cards, starter = shown.part, shown.cards, shown.starter
    items = score_hand(cards, starter, crib=part is Part.CRIB)
    state = _add(state, total(items))
    events.append(
        e.Counted(Seat.YOU, part, cards, starter, items, claim, total(items), state.total)
    )
    return state._replace(counted=state.counted + 1)


def _add(state: State, points: int) -> State:
    return state._replace(total=state.total + points, deal_score=state.deal_score + points)
