"""Positions put to the kernels, and their answers as ranked choices."""

from functools import partial
from zlib import crc32

import numpy as np

from cribbage.cards import DECK, JACK, Cards, without
from cribbage.cards.pegging import ranks_of
from cribbage.engine.choices import (
    SKUNK_WORTH,
    DiscardChoice,
    PlayChoice,
    best_first,
    discards_first,
    worth,
)
from cribbage.engine.heats import TO_CHOOSE, TO_STATE, Care, Sample, run_heats, shift
from cribbage.engine.more_seats.forms import by_place, form_of
from cribbage.engine.structs import Array
from cribbage.engine.tables import RANKS, SKUNKED, SKUNKS, WINS
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.more_seats import CRIB, FIGURES, HAND, OURS, SQUARE, THEIRS, RaceQuestion
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout

DISCARD_HEATS = (4, 8, 16, 32, 48)  # Deals with each starter.
PLAY_HEATS = (120, 240, 480, 1000, 2000)
_STATED_PLAY_HEATS = (480, 480, 1000, 2000)  # A card that drops out early is graded on the first.
# Playouts flatter whoever asks, who picks the best option while the others play as understudies.
# This is by how much, as a share of p(1 - p)√p: by seats, for a discard and for a card.
# `benchmarks/more_seats.py calibration` shows what is left.
FLATTERY = {2: (0.16, 0.55), 3: (0.11, 0.3), 4: (0.06, 0.15)}
_BY_STARTER = TO_STATE._replace(sure=0.0035)  # Each starter has only its share of the deals.


def rank_discards(machine: Machine, position: ToDiscard, *, in_full: bool) -> list[DiscardChoice]:
    hand, starters = tuple(sorted(position.hand)), without(DECK, position.hand)
    keeps, ranks = [without(hand, sent) for sent in position.options], ranks_of(starters)
    alike = [(*ranks_of(keep), *_by_suits(keep, starters)) for keep in keeps]
    care = _BY_STARTER if in_full else TO_CHOOSE
    found, choices = _play_out(machine, position, _question(position), alike, care), []
    # The starters of a rank are pooled: one alone has too few deals to go by.
    by_starter = found[:, np.array(ranks) - 1, WINS] * len(ranks) / np.bincount(ranks)[[*ranks]]
    for at, means in enumerate(_means(position, found)):
        wins = by_starter[at : at + 1].clip(0, 1)
        shift(wins, means[WINS] - wins.mean())
        figures = means[WINS], keeps[at], means[HAND], means[CRIB], _lead(position, means)
        chances = dict(zip(starters, wins[0].tolist(), strict=True))
        choices.append(
            DiscardChoice(
                position.options[at], *figures, chances, skunk=means[SKUNKS], skunked=means[SKUNKED]
            )
        )
    return sorted(choices, key=partial(discards_first, position))


def _by_suits(keep: Cards, starters: Cards) -> tuple[bool, int]:
    """Whether it is a flush, and how many starters give it nobs."""
    jacks = {card.suit for card in keep if card.rank == JACK}
    return len({card.suit for card in keep}) == 1, sum(card.suit in jacks for card in starters)


def play_question(position: ToPlay) -> RaceQuestion:
    question, laid = _question(position), len(position.played)
    question.sent, question.starter = _bits(position.discarded), position.starter.number
    question.laid[:laid] = [card.number for card in position.laid]
    question.laid_by[:laid] = [_place(position, seat) for seat, _ in position.played]
    question.laid_count, question.new_count = laid, not position.pile
    return question


def rank_plays(machine: Machine, position: ToPlay, *, in_full: bool) -> list[PlayChoice]:
    alike = [ranks_of(cards) for cards in position.options]
    care = TO_STATE if in_full else TO_CHOOSE
    found, choices = _play_out(machine, position, play_question(position), alike, care), []
    for cards, means in zip(position.options, _means(position, found), strict=True):
        figures = means[WINS], _lead(position, means)
        choices.append(PlayChoice(cards, *figures, skunk=means[SKUNKS], skunked=means[SKUNKED]))
    return sorted(choices, key=lambda choice: best_first(worth(choice, position), choice.pegging))


def needs_of(layout: Layout, scores: tuple[int, ...]) -> list[int]:
    """By side."""
    return [layout.track - scores[layout.sides.index(side)] for side in sorted(set(layout.sides))]


def _question(position: RacePosition) -> RaceQuestion:
    question, layout = RaceQuestion.blank(), position.layout
    needs, seats = needs_of(layout, position.scores), len(layout.seats)
    question.sides[:seats], question.needs[: len(needs)] = by_place(layout, position.dealer), needs
    question.place, question.next_dealer = (
        _place(position, position.seat),
        (position.dealer + 1) % seats,
    )
    question.skunk_need = layout.track - max(layout.skunk_lines, default=-1)
    question.skunk_worth = SKUNK_WORTH if position.match_points else 0.0
    question.dealt = _bits(position.kept + position.discarded)
    return question


def _play_out(
    machine: Machine,
    position: RacePosition,
    question: RaceQuestion,
    alike: list[tuple[int, ...]],
    care: Care,
) -> Array:
    """By [option, the starter's rank]: its share of the mean figures. Of options that are alike,
    one is played.
    """
    form, kinds = form_of(machine, position.layout), list(dict.fromkeys(alike))
    options = np.array([_bits(position.options[alike.index(kind)]) for kind in kinds])
    kernel, starters = "try_plays", 1
    heats: tuple[int, ...] = PLAY_HEATS if care is TO_CHOOSE else _STATED_PLAY_HEATS
    if position.starter is None:
        kernel, heats, starters = "try_discards", DISCARD_HEATS, len(DECK) - len(position.hand)
    # Each position has its own deals, so that their luck does not lean every answer one way.
    question.seed = crc32(_from_any_seat(position).encode()) << 8

    def sample(running: Array, samples: int) -> Sample:
        count = question.option_count = len(running)
        question.options[:count], question.samples = options[running], samples // starters
        question.seed += 1
        answer = machine.ask(kernel, question, form)
        return Sample(answer.figures[:count] / samples, answer.products[:count, :count] / samples)

    merit = np.zeros((RANKS, FIGURES))
    merit[:, [WINS, SKUNKS, SKUNKED]] = 1, question.skunk_worth, -question.skunk_worth
    found = run_heats([each * starters for each in heats], len(kinds), sample, merit, care)
    return found[[kinds.index(kind) for kind in alike]]


def _from_any_seat(position: RacePosition) -> str:
    """The same text however the seats are numbered."""
    seat, layout = position.seat, position.layout
    needs = [layout.track - score for score in position.scores[seat:] + position.scores[:seat]]
    known = _bits(position.hand), _bits(position.discarded), position.starter, len(position.pile)
    return f"{_place(position, seat)} {needs} {known}"


def _means(position: RacePosition, found: Array) -> list[list[float]]:
    means = found.sum(axis=1).clip(0)
    means[:, :OURS] = means[:, :OURS].clip(0, 1)
    wins, squares = means[:, WINS], means[:, SQUARE]
    # The share of the doubt that this deal settles. It is one figure, so that the order stays.
    settled = ((squares - wins**2).sum() / (wins @ (1 - wins) + 1e-9)).clip(0, 1)
    flattery = FLATTERY[len(position.scores)][position.starter is not None]
    means[:, [WINS, SKUNKS]] *= 1 - flattery * settled * (np.sqrt(wins) * (1 - wins))[:, None]
    rows: list[list[float]] = means.tolist()
    return rows


def _lead(position: RacePosition, means: list[float]) -> float:
    return means[OURS] - means[THEIRS] / (len(set(position.layout.sides)) - 1)


def _place(position: RacePosition, seat: Seat) -> int:
    return (seat - position.dealer - 1) % len(position.scores)


def _bits(cards: Cards) -> int:
    return sum([1 << card.number for card in cards])
