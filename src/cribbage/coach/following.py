"""A deal on the analysis board, followed by the rules though the other hand is hidden.

The lowest cards that they could still hold stand in for it. So the rules give them the turn
whenever they might be able to play.
"""

from typing import NamedTuple

from cribbage.cards import DECK, Cards, without
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting, piles
from cribbage.coach.situations import KEPT, SENT, Filled, Situation, readings
from cribbage.errors import IllegalError
from cribbage.records.cribs import filling
from cribbage.records.record import COMPUTER as THEM
from cribbage.records.record import YOU
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.steps import Cut, Deal, Discard, Play
from cribbage.rules.terms import Part, Phase
from cribbage.rules.variants import rules_for

_TEN = 10


class Followed(NamedTuple):
    situation: Situation
    cards: Filled
    game: Game
    before_last: Game  # As it stood before the latest card.
    could_hold: Cards
    crib_total: int | None

    @property
    def could_lay(self) -> Cards:
        return fitting(self.could_hold, self.game.state.pile)

    @property
    def could_say_go(self) -> bool:
        return count_of(self.game.state.pile) + _TEN > MAX_COUNT

    @property
    def in_play(self) -> bool:
        return self.game.phase is Phase.PLAY

    @property
    def events(self) -> list[e.Event]:
        """Up to any count that takes a starter or a discard which was not given."""
        events = self.game.events()
        for at, event in enumerate(events):
            if isinstance(event, e.Shown):
                crib_is_known = self.situation.discarded or event.part is not Part.CRIB
                if not (self.situation.starter and crib_is_known):
                    return events[:at]
        return events


def follow(situation: Situation, crib_total: int | None = None) -> Followed:
    """Its scores are those at the deal. With no go to say otherwise, the players took turns."""
    if len(situation.their_discard) > SENT:
        raise IllegalError(f"they send two cards to the crib, not {len(situation.their_discard)}")
    return next(readings(situation, lambda _, cards: _followed(situation, cards, crib_total)))


def _followed(situation: Situation, cards: Filled, crib_total: int | None) -> Followed:
    shown = tuple([card for card, mine in cards.played if not mine])
    spare = without(DECK, cards.seen)
    # With a go that nobody could say, a ten-card stands in, and the rules refuse what follows.
    least = min(_most_room(cards, situation.gos) + 1, _TEN)
    could_hold = tuple([card for card in spare if card.value >= least])
    kept = (*shown, *could_hold)[:KEPT]
    if len(kept) < KEPT:
        raise IllegalError("too few high cards are left for them to have said go")
    sent = cards.their_discard
    if len(sent) < SENT and len(cards.played) == 2 * KEPT and situation.starter:
        noted = crib_total if situation.discarded else None
        sent = _filling(cards, spare, noted)
    elif len(sent) < SENT:
        sent = without(spare, kept)[:SENT]

    dealer, pone = (YOU, THEM) if situation.dealer else (THEM, YOU)
    rules = rules_for("two-player", (), situation.target, dealer).starting_at(situation.scores)
    steps = [Deal(YOU, cards.kept + cards.discarded), Deal(THEM, kept + sent)]
    game = before_last = Game.new(
        rules, None, [*steps, Discard(YOU, cards.discarded), Discard(THEM, sent)]
    ).take(Cut(pone, cards.starter))
    for card, mine in cards.played:
        name = card._replace(suit="") if card in cards.unsuited else card
        if game.over:
            raise IllegalError(f"the game is over before the {name} is played")
        if game.to_move != (seat := YOU if mine else THEM):
            whose, count = "their" if mine else "your", count_of(game.state.pile)
            raise IllegalError(
                f"{name} is out of turn: the count is {count}, and it is {whose} turn"
            )
        if not fitting((card,), game.state.pile):
            raise IllegalError(f"{name} would pass {MAX_COUNT}, while a lower card still fits")
        before_last, game = game, game.take(Play(seat, card))
    pile = game.state.pile
    if len(cards.played) in situation.gos and pile and game.waiting == (THEM,):
        raise IllegalError(f"nobody says go at a count of {count_of(pile)}, where any card fits")
    return Followed(situation, cards, game, before_last, could_hold, crib_total)


def _filling(cards: Filled, spare: Cards, points: int | None) -> Cards:
    try:
        return filling(cards.discarded, cards.starter, spare, points)
    except IllegalError:
        raise IllegalError(f"no crib with your discard and this starter counts {points}") from None


def _most_room(cards: Filled, gos: frozenset[int]) -> int:
    """The most room that there has been under 31 when they did not play."""
    after, mine = list(piles(cards.laid)), [mine for _, mine in cards.played]
    stuck = [
        after[at - 1]
        for at in range(1, len(after))
        if len(after[at]) == 1 or (mine[at - 1] and mine[at])
    ]
    if len(after) in gos:
        stuck += after[-1:]
    return MAX_COUNT - min(map(count_of, stuck), default=MAX_COUNT)
