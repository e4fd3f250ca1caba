"""The rules of Solitaire: `apply` takes a state and a step to the next state."""

from cribbage.cards import Card, Cards, require_distinct, without
from cribbage.cards.counting import quick_count
from cribbage.cards.scoring import MAX_COUNT, Scores, count_of, heels, total
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.refusals import check_claim, check_deal, check_discard, check_held, out_of_place
from cribbage.rules.solitaire import DEALT, SENT
from cribbage.rules.solitaire.play import ThePlay
from cribbage.rules.solitaire.state import PLAYER, SolitaireState
from cribbage.rules.steps import Claim, Cut, Deal, Discard, Play, Resign, Step
from cribbage.rules.terms import Counting, Part, Phase, Result


def result_of(points: int, to_beat: int) -> Result:
    return Result.WON if points > to_beat else Result.TIED if points == to_beat else Result.LOST


def apply(state: SolitaireState, step: Step) -> tuple[SolitaireState, list[e.Event]]:
    """Take one step and all that it forces: a go, the counts, the end of the game."""
    if step.seat != PLAYER:
        raise IllegalError("Solitaire has only one player")
    events: list[e.Event] = []
    match state.phase, step:
        case Phase.DEAL, Deal(_, cards):
            state = _deal(state, tuple(sorted(cards)), events)
        case Phase.DISCARD, Discard(_, cards):
            state = _discard(state, tuple(sorted(cards)), events)
        case Phase.CUT, Cut(_, card):
            state = _turn_starter(state, card, events)
        case Phase.PLAY, Play(_, card):
            state = _play(state, card, events)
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
    state = _peg(state._replace(starter=card), Part.HEELS, tuple(heels(card)), events)
    if state.form.pegs:
        return state._replace(phase=Phase.PLAY, play=ThePlay(state.kept[0], state.kept[1]))
    return _show(state, events)


def _play(state: SolitaireState, card: Card, events: list[e.Event]) -> SolitaireState:
    play = state.play
    check_held((card,), play.hand)
    if (count := count_of((*play.pile, card))) > MAX_COUNT:
        raise IllegalError(f"{card} would take the count to {count}, past {MAX_COUNT}")
    laid = play.after(card)
    events.append(e.Played(PLAYER, card, count, part=state.hand_in_play))
    state = _peg(state._replace(play=laid.play), Part.PLAY, laid.items, events)
    if laid.says_go:
        events.append(e.Go(PLAYER, count, play.other, part=state.holder_of(play.other[0])))
    state = _peg(state, Part.PLAY, laid.for_last, events)
    if not laid.play.pile:
        events.append(e.CountEnded(count))
    return state if laid.play.hand else _show(state, events)


def _next_shown(state: SolitaireState) -> e.Shown:
    assert state.starter is not None
    return e.Shown(PLAYER, *state.to_count[0], state.starter)


def _show(state: SolitaireState, events: list[e.Event]) -> SolitaireState:
    while state.to_count:
        events.append(_next_shown(state))
        if state.counting is not Counting.AUTOMATIC:
            return state._replace(phase=Phase.CLAIM)
        state = _count(state, None, events)
    form = state.form
    if state.deal < form.deals:
        return SolitaireState(
            form, state.counting, total=state.total, deal=state.deal + 1, seen=state.face_up
        )
    events.append(e.Finished(state.total, result_of(state.total, form.to_beat), form.to_beat))
    return state._replace(phase=Phase.OVER)


def _count(state: SolitaireState, claim: int | None, events: list[e.Event]) -> SolitaireState:
    shown = _next_shown(state)
    part, cards, starter = shown.part, shown.cards, shown.starter
    points = quick_count(cards, starter, crib=part is Part.CRIB)
    state = _add(state, points)
    events.append(e.Counted(PLAYER, part, cards, starter, claim, points, state.total))
    return state._replace(counted=state.counted + 1)


def _peg(state: SolitaireState, part: Part, items: Scores, events: list[e.Event]) -> SolitaireState:
    if items:
        state = _add(state, total(items))
        events.append(e.Pegged(PLAYER, part, items, total(items), state.total))
    return state


def _add(state: SolitaireState, points: int) -> SolitaireState:
    return state._replace(total=state.total + points, deal_score=state.deal_score + points)
