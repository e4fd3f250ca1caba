"""A game that is played out from a position: the steps that lead there, hidden cards and all."""

import random
from typing import NamedTuple

from msgspec.structs import replace

from cribbage import engine
from cribbage.cards import Cards
from cribbage.coach.following import Followed
from cribbage.coach.standings import Standing
from cribbage.errors import IllegalError
from cribbage.notes.entries import YOU
from cribbage.records.record import Player, Record
from cribbage.rules.cribbage.unseen import Hands, Known, any_hands, likely_hands
from cribbage.rules.events import Won
from cribbage.rules.game import Game
from cribbage.rules.positions import ToDiscard
from cribbage.rules.steps import Cut, Deal, DealCrib, Discard, Play, Step
from cribbage.rules.terms import Seat


class Start(NamedTuple):
    """How the pegs stood as a deal began, and what the player in seat 0 has seen of it."""

    standing: Standing
    known: Known | None = None

    @classmethod
    def before_the_discard(cls, standing: Standing, hand: Cards) -> "Start":
        return cls(standing, Known(standing.layout, YOU, standing.to_discard(hand).hand))

    @classmethod
    def after(cls, deal: Followed) -> "Start":
        """Once its crib has been counted, the game goes on with the next deal."""
        situation, cards, game = deal.situation, deal.cards, deal.game
        standing, layout = situation.standing, situation.standing.layout
        counted = situation.rest_of_crib or situation.after or situation.crib_total is not None
        if isinstance(deal.events[-1], Won) or (counted and game.over):
            raise IllegalError("the game is over in this position, so there is nothing to play out")
        if counted and not deal.in_play:
            scores = layout.by_side(game.scores)
            return cls(standing._replace(dealer=game.state.dealer, scores=scores))
        room = [max(least - 1, 0) for least in deal.way.least]
        own = cards.kept[YOU], cards.sent[YOU]
        return cls(standing, Known(layout, YOU, *own, cards.starter, cards.played, room))


def set_up(record: Record, start: Start) -> Record:
    """A record that has no steps yet, brought to the position. Its shuffle deals the rest."""
    game = record.game
    assert game.shuffle
    dice = random.Random(str(game.shuffle.pack("position")))
    steps = _steps_to(start, record.players, dice)
    game = Game.new(game.rules.starting_at(start.standing.scores), game.shuffle, steps)
    return replace(record, game=game, given_steps=len(steps))


def _steps_to(start: Start, players: tuple[Player, ...], dice: random.Random) -> list[Step]:
    standing, known = start
    if not known:
        return []
    layout, dealer = standing.layout, standing.dealer
    hands = _hands(standing, known, players, dice)
    in_turn = [(dealer + 1 + place) % len(layout.seats) for place in layout.seats]
    steps: list[Step] = [Deal(seat, hands.dealt(seat)) for seat in in_turn]
    if layout.to_crib:
        steps.append(DealCrib(dealer, tuple(sorted(hands.pack[: layout.to_crib]))))
    if known.starter:
        steps += [Discard(seat, tuple(sorted(hands.sent[seat]))) for seat in layout.seats]
        steps += [Cut(in_turn[0], known.starter), *[Play(*laid) for laid in known.played]]
    return steps


def _hands(
    standing: Standing, known: Known, players: tuple[Player, ...], dice: random.Random
) -> Hands:
    """Those who have discarded hold what their level would have kept."""

    def sends(seat: Seat, hand: Cards) -> Cards:
        # As at the start of a game, since a late discard takes too long to ask for dozens.
        table = standing.rules.evaluator, known.layout, seat, standing.dealer
        position = ToDiscard(*table, (0,) * len(players), hand)
        return engine.choose(position, str(players[seat].level), dice.getrandbits(32))

    return likely_hands(known, dice, sends) if known.starter else any_hands(known, dice)
