"""The rules of Solitaire: `apply` takes a state and a step to the next state."""

from cribbage.cards import Card, Cards, require_distinct, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.refusals import check_claim, check_deal, check_discard, out_of_place
from cribbage.rules.solitaire import DEALS, DEALT, SENT, TO_BEAT
from cribbage.rules.solitaire.state import PLAYER, SolitaireState
from cribbage.rules.steps import Claim, Cut, Deal, Discard, Resign, Step
from cribbage.rules.terms import Counting, Part, Phase, Result

_COUNTS = (Part.HAND_1, Part.HAND_2, Part.CRIB)


def result_of(points: int) -> Result:
    return Result.WON if points > TO_BEAT else Result.TIED if points == TO_BEAT else Result.LOST


def apply(state: SolitaireState, step: Step) -> tuple[SolitaireState, list[e.Event]]:
    """Take one step and all that it forces: the counts, the end of the game."""
    if step.seat != PLAYER:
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
            check_claim(points)
            state = _show(_count(state, points, events), events)
        case _, Resign():
            raise IllegalError("Solitaire has nobody to resign to: start another game")
        case _:
            raise out_of_place(type(step).__name__.lower(), state.phase, SENT)
    return state, events


def _deal(state: SolitaireState, cards: Cards, events: list[e.Event]) -> SolitaireState:
    check_deal(cards, DEALT, state.face_up)
    if not state.kept:
        events.append(e.NewDeal(state.deal, PLAYER))
    events.append(e.Dealt(PLAYER, state.hand_in_play, cards, DEALT))
    return state._replace(hand=cards, phase=Phase.DISCARD)


def _discard(state: SolitaireState, cards: Cards, events: list[e.Event]) -> SolitaireState:
    check_discard(cards, SENT, state.hand)
    events.append(e.Discarded(PLAYER, state.hand_in_play, cards, SENT, crib=PLAYER))
    return state._replace(
        hand=(),
        kept=(*state.kept, without(state.hand, cards)),
        crib=tuple(sorted(state.crib + cards)),
        phase=Phase.CUT if state.kept else Phase.DEAL,
    )


def _turn_starter(state: SolitaireState, card: Card, events: list[e.Event]) -> SolitaireState:
    require_distinct((*state.face_up, card))
    events.append(e.StarterTurned(PLAYER, card, place=None))
    if items := tuple(heels(card)):
        state = _add(state, total(items))
        events.append(e.Pegged(PLAYER, Part.HEELS, items, total(items), state.total))
    return state._replace(starter=card)


def _next_shown(state: SolitaireState) -> e.Shown:
    assert state.starter is not None
    cards = (*state.kept, state.crib)[state.counted]
    return e.Shown(PLAYER, _COUNTS[state.counted], cards, state.starter)


def _show(state: SolitaireState, events: list[e.Event]) -> SolitaireState:
    while state.counted < len(_COUNTS):
        events.append(_next_shown(state))
        if state.counting is not Counting.AUTOMATIC:
            return state._replace(phase=Phase.CLAIM)
        state = _count(state, None, events)
    if state.deal < DEALS:
        return SolitaireState(
            state.counting, total=state.total, deal=state.deal + 1, seen=state.face_up
        )
    events.append(e.Finished(state.total, result_of(state.total), TO_BEAT))
    return state._replace(phase=Phase.OVER)


def _count(state: SolitaireState, claim: int | None, events: list[e.Event]) -> SolitaireState:
    shown = _next_shown(state)
    part, cards, starter = shown.part, shown.cards, shown.starter
    items = score_hand(cards, starter, crib=part is Part.CRIB)
    state = _add(state, total(items))
    events.append(e.Counted(PLAYER, part, cards, starter, items, claim, total(items), state.total))
    return state._replace(counted=state.counted + 1)


def _add(state: SolitaireState, points: int) -> SolitaireState:
    return state._replace(total=state.total + points, deal_score=state.deal_score + points)
