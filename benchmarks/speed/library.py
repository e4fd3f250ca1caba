"""The library."""

import copy
from functools import partial
from random import Random

import cribbage
from benchmarks.speed.rows import Work, cards, each, games, played, records, row


@row("library: count a hand from text")
def count_text(dice: Random) -> Work:
    return each(cribbage.count_hand, [cards(dice, 5) for _ in range(5000)])


@row("library: count a pile")
def count_pile(dice: Random) -> Work:
    return each(cribbage.count_pile, [cards(dice, 3) for _ in range(5000)])


@row("library: count a hand among a million")
def count_many(dice: Random) -> Work:
    import numpy as np

    pack = np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1))
    hands = np.random.default_rng(dice.getrandbits(32)).permuted(pack, axis=1)[:, :5].astype(int)
    return Work(lambda: cribbage.count_many(hands), len(hands))


@row("library: a random two-player game")
def two_player(dice: Random) -> Work:
    return Work(lambda: games(dice, 20), 20)


@row("library: a random four-player game")
def four_player(dice: Random) -> Work:
    seeds = [dice.random() for _ in range(10)]
    return each(lambda seed: played(cribbage.Table("four-player", seed=seed), dice), seeds)


@row("library: a random game of Solitaire")
def solitaire(dice: Random) -> Work:
    seeds = [dice.random() for _ in range(100)]
    return each(lambda seed: played(cribbage.Solitaire(seed=seed), dice), seeds)


def _with_a_move_to_make(dice: Random) -> list[tuple[cribbage.TwoPlayer, str]]:
    """A deal is ten moves, so each kind of move has its share."""
    going = [game for moves in range(35, 45) for game in games(dice, 5, moves)]
    return [(game, dice.choice(game.legal_moves)) for game in going]


@row("library: a move, near move 40")
def move(dice: Random) -> Work:
    return each(lambda both: both[0].move(both[1]), _with_a_move_to_make(dice))


@row("library: a move and its undo, near move 40")
def move_and_undo(dice: Random) -> Work:
    return each(lambda both: (both[0].move(both[1]), both[0].undo()), _with_a_move_to_make(dice))


@row("library: a copy, near move 40")
def deep_copy(dice: Random) -> Work:
    return each(lambda both: copy.deepcopy(both[0]), _with_a_move_to_make(dice))


@row("library: a sample, near move 40")
def sample(dice: Random) -> Work:
    return each(cribbage.sample, [game.position() for game, _ in _with_a_move_to_make(dice)])


@row("library: a game's events, in words")
def events(dice: Random) -> Work:
    return each(lambda game: [event.text for event in game.events], games(dice, 10))


@row("library: write a record")
def write_record(dice: Random) -> Work:
    return each(cribbage.write_record, games(dice, 20))


@row("library: verify a record")
def verify_record(dice: Random) -> Work:
    return each(cribbage.verify_record, records(dice, 20))


def _discards(dice: Random, scores: range) -> Work:
    def rank(hand: str) -> object:
        score = dice.choice(scores), dice.choice(scores)
        return cribbage.rank_discards(hand, dealer=dice.random() < 0.5, score=score)

    return each(rank, [cards(dice, 6) for _ in range(20)])


row("library: rank an early discard")(partial(_discards, scores=range(60)))
row("library: rank a late discard")(partial(_discards, scores=range(105, 121)))


@row("library: rank a play")
def rank_plays(dice: Random) -> Work:
    going = [game for moves in range(2, 8) for game in games(dice, 10, moves)]
    return each(cribbage.rank_moves, going)


@row("library: a two-player hint")
def hint(dice: Random) -> Work:
    return each(cribbage.hint, [game for moves in range(10) for game in games(dice, 4, moves)])


@row("library: a four-player hint")
def hint_for_four(dice: Random) -> Work:
    tables = [cribbage.Table("four-player", seed=dice.random()) for _ in range(20)]
    return each(cribbage.hint, [played(table, dice, moves) for moves, table in enumerate(tables)])


def _solitaire_hints(dice: Random, form: str) -> Work:
    deals = [cribbage.Solitaire(seed=dice.random(), form=form) for _ in range(4)]
    return each(cribbage.hint, [played(game, dice, at % 2) for at, game in enumerate(deals)])


row("library: a Solitaire hint")(partial(_solitaire_hints, form="classic"))
row("library: a Solitaire hint, with pegging")(partial(_solitaire_hints, form="pegging"))


@row("library: review a game")
def review(dice: Random) -> Work:
    return each(cribbage.review, games(dice, 1))


@row("library: a game of a match between masters")
def match(dice: Random) -> Work:
    seed = dice.getrandbits(30)
    return Work(lambda: cribbage.match("master", "master", games=2, seed=seed, jobs=1), 2)
