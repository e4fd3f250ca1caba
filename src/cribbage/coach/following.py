"""A deal on the analysis board, followed by the rules though the other hands are hidden.

The lowest cards that they could still hold stand in for those. So the rules give a player the turn
whenever they might be able to play.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cribbage.cards import DECK, Cards
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting
from cribbage.coach.situations import Situation
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.notes.deals import Deal
from cribbage.notes.entries import YOU
from cribbage.notes.filling import Filled, filled
from cribbage.notes.hands import seen_in
from cribbage.notes.laying import Way, after_last_gos, likeliest, ways_to_lay
from cribbage.notes.pronouns import PLACES
from cribbage.notes.scores import Tally, counts_in
from cribbage.notes.typed import Replay
from cribbage.rules import events as e
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import Part, Phase
from cribbage.rules.variant import Layout

_TEN = 10


class Followed(NamedTuple):
    situation: Situation
    way: Way
    cards: Filled
    game: Game

    @property
    def events(self) -> list[e.Event]:
        """Up to any count that takes cards which were not given."""
        return list(takewhile(self._is_known, self.game.events()))

    @property
    def could_lay(self) -> Cards:
        seat, cards = self.game.to_move, self.cards
        seen = {*cards.dealt(YOU), *[card for _, card in cards.played], cards.starter}
        spare = [card for card in DECK if card not in seen and card.value >= self.way.least[seat]]
        return fitting(spare, self.game.state.pile)

    @property
    def could_say_go(self) -> bool:
        return count_of(self.game.state.pile) + _TEN > MAX_COUNT

    @property
    def in_play(self) -> bool:
        return self.game.phase is Phase.PLAY

    @property
    def position(self) -> ToPlay:
        return _to_play(self.game)

    @property
    def before_last(self) -> ToPlay:
        return _to_play(self.game.taken_back())

    def _is_known(self, event: e.Event) -> bool:
        if not isinstance(event, e.Shown):
            return True
        situation = self.situation
        return bool(situation.starter and (situation.discarded or event.part is not Part.CRIB))


def naming_at(layout: Layout) -> Naming:
    others = PLACES.get(len(layout.seats), ("the other player",))
    return Naming(YOU, (None, *others), layout.sides)


def follow(situation: Situation) -> Followed:
    """Its scores are those at the deal. With no go to say otherwise, the players took turns."""
    return next(_readings(situation, low=True))


def position_in(situation: Situation) -> ToPlay:
    """Where I am to play, so that the others have said any go. Its scores are those of now."""
    standing = situation.standing
    early = situation._replace(standing=standing._replace(scores=(1,) * len(standing.scores)))
    deals = list(_readings(early, low=False))
    mine = [deal.position for deal in deals if deal.in_play and deal.game.to_move == YOU]
    if not mine and deals[0].in_play:
        whose = naming_at(standing.layout).whose(deals[0].game.to_move)
        raise IllegalError(f"your card would be out of turn: it is {whose} turn")
    if not mine:
        raise IllegalError("the play is over")
    if len({len(position.hand) for position in mine}) > 1:
        raise UnreadableError("after a go, ranks alone do not tell who laid what: give the suits")
    return replace(mine[0], scores=standing.layout.by_seat(standing.scores))


def _readings(situation: Situation, *, low: bool) -> Iterator[Followed]:
    """The deal, followed in each of the likeliest ways that its cards could have been laid."""
    standing, whole, play = situation.standing, situation.completed(), situation.play
    layout, naming = standing.layout, naming_at(standing.layout)
    ways = ways_to_lay(layout, standing.dealer, {YOU: situation.kept}, play, naming)
    for each in likeliest(ways, play, layout.seats[1:]):
        way = after_last_gos(each, sum(laid.gos for laid in play[-1:]))
        deal = Deal(whole.entries(way.seats))
        seen = seen_in(deal, layout, naming)
        cards = filled(layout, seen, way, low=low)
        replay = Replay(standing.before_the_deal(), deal, seen, cards, naming)
        game = replay.believing(Tally(counts_in(deal, standing.dealer), situation.after)).game
        yield Followed(situation, way, cards, game)


def _to_play(game: Game) -> ToPlay:
    position = race_position(game, YOU)
    assert position.action is Action.PLAY
    return position
