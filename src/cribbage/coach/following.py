"""A deal on the analysis board, followed by the rules though the other hand is hidden.

The lowest cards that they could still hold stand in for it. So the rules give them the turn
whenever they might be able to play.
"""

from bisect import bisect_left
from functools import cache
from itertools import filterfalse, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.cards import DECK, Card, Cards, without
from cribbage.cards.pegging import count_at
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting
from cribbage.coach.reasons.pegs import piles_of
from cribbage.coach.situations import KEPT, SENT, Filled, Situation, readings
from cribbage.errors import IllegalError
from cribbage.notes.cribs import filling
from cribbage.rules import events as e
from cribbage.rules.cribbage.described import MINE, THEIRS
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.cribbage.variant import CribbageRules
from cribbage.rules.moves import Action
from cribbage.rules.positions import ToPlay
from cribbage.rules.refusals import check_scores
from cribbage.rules.steps import Cut, Play
from cribbage.rules.terms import Part, Phase
from cribbage.rules.variants import TWO_PLAYER

_TEN = 10


class Followed(NamedTuple):
    situation: Situation
    cards: Filled
    rules: CribbageRules
    state: CribbageState
    before_last: CribbageState  # As it stood before the latest card.
    events: list[e.Event]  # From the cut, up to any count that takes cards which were not given.
    could_hold: Cards
    crib_total: int | None

    @property
    def could_lay(self) -> Cards:
        return fitting(self.could_hold, self.state.pile)

    @property
    def could_say_go(self) -> bool:
        return count_of(self.state.pile) + _TEN > MAX_COUNT

    @property
    def in_play(self) -> bool:
        return self.state.phase is Phase.PLAY

    def position_at(self, state: CribbageState) -> ToPlay:
        position = self.rules.position(state, MINE)
        assert position.action is Action.PLAY
        return position


def follow(situation: Situation, crib_total: int | None = None) -> Followed:
    """Its scores are those at the deal. With no go to say otherwise, the players took turns."""
    if len(situation.their_discard) > SENT:
        raise IllegalError(f"they send two cards to the crib, not {len(situation.their_discard)}")
    return next(readings(situation, lambda _, cards: _followed(situation, cards, crib_total)))


def _followed(situation: Situation, cards: Filled, crib_total: int | None) -> Followed:
    spare = tuple(filterfalse(set(cards.seen).__contains__, DECK))
    # With a go that nobody could say, a ten-card stands in, and the rules refuse what follows.
    least = min(_most_room(cards, situation.gos) + 1, _TEN)
    could_hold = spare[bisect_left(spare, Card(least, "")) :]
    kept = (*[card for card, mine in cards.played if not mine], *could_hold)[:KEPT]
    if len(kept) < KEPT:
        raise IllegalError("too few high cards are left for them to have said go")
    sent = cards.their_discard
    if len(sent) < SENT and len(cards.played) == 2 * KEPT and situation.starter:
        sent = _filling(cards, spare, crib_total if situation.discarded else None)
    elif len(sent) < SENT:
        sent = without(spare[: KEPT + SENT], kept)[:SENT]

    rules = _rules(situation.target, situation.match_points)
    state = _before_the_cut(situation, (cards.kept, kept), (cards.discarded, sent))
    state, events = rules.apply(state, Cut(state.pone, cards.starter))
    before_last = state
    for card, mine in cards.played:
        play = Play(MINE if mine else THEIRS, card)
        try:
            before_last, (state, more) = state, rules.apply(state, play)
        except IllegalError:
            raise _unplayable(state, play, cards) from None
        events += more
    theirs_next = state.phase is Phase.PLAY and state.to_move == THEIRS
    if len(cards.played) in situation.gos and state.pile and theirs_next:
        count = count_of(state.pile)
        raise IllegalError(f"nobody says go at a count of {count}, where any card fits")
    known = list(takewhile(lambda event: _is_known(event, situation), events))
    return Followed(situation, cards, rules, state, before_last, known, could_hold, crib_total)


@cache
def _rules(target: int, match_points: bool) -> CribbageRules:
    rules = TWO_PLAYER.agreed(target=target)
    return rules.for_match_points() if match_points else rules


def _before_the_cut(
    situation: Situation, kept: tuple[Cards, Cards], sent: tuple[Cards, Cards]
) -> CribbageState:
    check_scores(situation.scores, situation.target)
    held, discarded = (tuple([tuple(sorted(each)) for each in both]) for both in (kept, sent))
    state = CribbageState.before_deal(
        MINE if situation.dealer else THEIRS, situation.scores, deal=1
    )
    dealt = tuple([tuple(sorted(kept[seat] + sent[seat])) for seat in (MINE, THEIRS)])
    return replace(state, phase=Phase.CUT, dealt=dealt, discarded=discarded, held=held)


def _unplayable(state: CribbageState, play: Play, cards: Filled) -> IllegalError:
    """In the player's own terms: the rules would name a suit that may be made up."""
    name = Card(play.card.rank, "") if play.card in cards.unsuited else play.card
    if state.phase is Phase.OVER:
        return IllegalError(f"the game is over before the {name} is played")
    if state.to_move != play.seat:
        whose, count = "their" if play.seat == MINE else "your", count_of(state.pile)
        return IllegalError(f"{name} is out of turn: the count is {count}, and it is {whose} turn")
    return IllegalError(f"{name} would pass {MAX_COUNT}, while a lower card still fits")


def _is_known(event: e.Event, situation: Situation) -> bool:
    if not isinstance(event, e.Shown):
        return True
    return bool(situation.starter and (situation.discarded or event.part is not Part.CRIB))


def _filling(cards: Filled, spare: Cards, points: int | None) -> Cards:
    try:
        return filling(cards.discarded, cards.starter, spare, points)
    except IllegalError:
        raise IllegalError(f"no crib with your discard and this starter counts {points}") from None


def _most_room(cards: Filled, gos: frozenset[int]) -> int:
    """The most room that there has been under 31 when they did not play."""
    after, mine = piles_of(cards.laid), [mine for _, mine in cards.played]
    stuck = [
        after[at - 1]
        for at in range(1, len(after))
        if len(after[at]) == 1 or (mine[at - 1] and mine[at])
    ]
    if len(after) in gos:
        stuck += after[-1:]
    return MAX_COUNT - min(map(count_at, stuck), default=MAX_COUNT)
