"""A whole game from what one player knows, with the unseen cards dealt at random."""

import random
from operator import attrgetter
from typing import TypeVar, overload

from msgspec.structs import replace

from cribbage.cards import DECK, without
from cribbage.cards.scoring import MAX_COUNT, count_of, piles
from cribbage.errors import IllegalError
from cribbage.library.games import Solitaire, with_cuts_made
from cribbage.library.records import AnyGame
from cribbage.library.tables import Table, TwoPlayer, numbered_players, stacked
from cribbage.records.record import Player, Record
from cribbage.rules.cribbage.described import Described, by_seat
from cribbage.rules.cribbage.unseen import Known, any_hands
from cribbage.rules.game import Game
from cribbage.rules.moves import Action, Move
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.steps import Cut, Deal
from cribbage.rules.variant import AnyVariant
from cribbage.rules.variants import VARIANTS

GameT = TypeVar("GameT", TwoPlayer, Table, Solitaire)
Seed = int | str | None


@overload
def sample(source: Described, *, seed: Seed = None) -> TwoPlayer: ...
@overload
def sample(source: RacePosition, *, seed: Seed = None) -> Table: ...
@overload
def sample(source: GameT, *, seed: Seed = None) -> GameT: ...
def sample(source: Described | RacePosition | AnyGame, *, seed: Seed = None) -> AnyGame:
    """A game in which the player to move has this position, or the one that they have in this game.

    Every way to deal the unseen cards is equally likely, among those that bear out each go.
    """
    dice = random.Random(seed)
    if isinstance(source, Solitaire):
        return Solitaire._of(Record.of(_with_the_rest_shuffled(source, dice)))
    if isinstance(source, TwoPlayer | Table):
        players = [Player(each.name) for each in source._record.players]
        return source._of(_leading_to(source._position(), dice, *players))
    if isinstance(source, Described):
        return TwoPlayer._of(_leading_to(by_seat(source), dice))
    if isinstance(source, RacePosition):
        return Table._of(_leading_to(source, dice, *numbered_players(_rules_of(source))))
    raise IllegalError("give a game, or a position of one that has opponents")


def _with_the_rest_shuffled(solitaire: Solitaire, dice: random.Random) -> Game:
    """Its cards come in order from one pack, so those that are face up stay on top."""
    game = solitaire._game
    dealt = [step for step in game.steps if isinstance(step, Deal | Cut)]
    top = sum([step.cards if isinstance(step, Deal) else (step.card,) for step in dealt], ())
    rest = dice.sample(without(DECK, top), len(DECK) - len(top))
    return replace(game, shuffle=ChosenShuffle((*top, *rest), "sampled"))


def _leading_to(position: RacePosition, dice: random.Random, *players: Player) -> Record:
    """It starts with this deal, from the scores that the deal must have begun with."""
    rules, (kept, sent, _) = _rules_of(position), any_hands(_known(position), dice)
    hands = [four + two for four, two in zip(kept, sent, strict=True)]
    starter = (position.starter,) if position.starter else ()
    shuffle = stacked(Shuffle.repeatable(dice.random()), rules, hands, starter)
    discards = [(seat, Move(Action.DISCARD, cards)) for seat, cards in enumerate(sent)]
    plays = [(seat, Move(Action.PLAY, (card,))) for seat, card in position.played]
    moves = discards + plays if starter else discards[: position.seat]

    def replayed(scores: tuple[int, ...]) -> Record:
        game = Game.new(rules.starting_at(position.layout.by_side(scores)), shuffle)
        record = Record.of(game, *players)
        for seat, move in moves:
            record = with_cuts_made(record.after(seat, move))
        return record

    if not starter:
        return replayed(position.scores)
    from_one = replayed((1,) * len(hands)).game.scores  # From 0, five-card pegs three for last.
    before = tuple([now - (then - 1) for now, then in zip(position.scores, from_one, strict=True)])
    if min(before) < 0:
        raise IllegalError("a score is less than has been pegged in this deal")
    return replayed(before)


def _rules_of(position: RacePosition) -> AnyVariant:
    deal = attrgetter("sides", "dealt", "sent")
    variant = next(each for each in VARIANTS.values() if deal(each.layout) == deal(position.layout))
    rules = variant.agreed((), position.target, position.dealer)
    return rules.for_match_points() if position.match_points else rules


def _known(position: RacePosition) -> Known:
    own = position.seat, position.kept, position.discarded
    return Known(position.layout, *own, position.starter, position.played, _most_room(position))


def _most_room(position: RacePosition) -> list[int]:
    """By seat, the most room that there has been under 31 when it did not play."""
    seats = position.layout.seats
    room, layers = [0 for _ in seats], [seat for seat, _ in position.played]
    so_far = list(piles([card for _, card in position.played]))
    following = [pile[:-1] for pile in so_far[1:]] + [position.pile]
    for last, pile, then, laid_on in zip(
        layers, so_far, [*layers[1:], position.seat], following, strict=False
    ):
        passed_over = [(last + places) % len(seats) for places in range(1, len(seats) + 1)]
        for seat in passed_over[: passed_over.index(then)] if laid_on else seats:
            room[seat] = max(room[seat], MAX_COUNT - count_of(pile))
    return room
