"""From positions to the kernels, and from their numbers to ranked choices."""

import threading

import numpy as np

from cribbage.cards import DECK, without
from cribbage.cards.scoring import heels, total
from cribbage.engine import solitaire
from cribbage.engine.beliefs import pegged_so_far
from cribbage.engine.choices import DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.engine.discarding import weigh_discards
from cribbage.engine.pegging import weigh_plays
from cribbage.engine.ranks import DEALER, PONE, numbers
from cribbage.engine.tables import HOLES, Tables, holes
from cribbage.engine.the_play import HABIT, HABIT_NEAR_THE_END
from cribbage.engine.workspace import new_search
from cribbage.rules.positions import DiscardPosition, PlayPosition, SolitairePosition

_NEAR_THE_END = HOLES - 21

_workspace = threading.local()


def rank_discards(tables: Tables, position: DiscardPosition) -> list[DiscardChoice]:
    hand = tuple(sorted(position.hand))
    pone, dealer = holes(position.scores, position.dealer, position.target)
    chances, means = weigh_discards(
        numbers(hand),
        DEALER if position.dealer else PONE,
        pone,
        dealer,
        tables.habits(tables.stance(pone, dealer)),
        tables["pone_first"],
        tables.after_show,
        tables["rank_points"],
    )
    starters = without(DECK, hand)
    chances = chances[:, numbers(starters)].clip(0, 1)
    rows = zip(position.options, chances.tolist(), means.tolist(), strict=True)
    choices = []
    for two, row, (points, crib, pegging) in rows:
        by_starter = dict(zip(starters, row, strict=True))
        win, keep = sum(row) / len(row), without(hand, two)
        choices.append(DiscardChoice(two, win, keep, points, crib, pegging, by_starter))
    owner = 1 if position.dealer else -1
    return sorted(choices, key=lambda c: _order(c.win, c.hand + owner * c.crib + c.pegging))


def rank_plays(tables: Tables, position: PlayPosition) -> list[PlayChoice]:
    laid, mine = numbers(position.laid), np.array([mine for _, mine in position.played], np.bool_)
    seat = DEALER if position.dealer else PONE
    now = pegged_so_far(laid, mine, seat, not position.pile, tables.piles)
    pone, dealer = holes(position.scores, position.dealer, position.target)
    pone, dealer = pone - now.pone_points, dealer - now.dealer_points
    # Scores from outside may leave out points already pegged. The holes to go are what matter.
    now = now._replace(
        pone_points=now.pone_points + min(pone, 0), dealer_points=now.dealer_points + min(dealer, 0)
    )
    pone, dealer = max(pone, 0), max(dealer, 0)
    stance = tables.stance(pone, max(dealer - total(heels(position.starter)), 0))
    if not hasattr(_workspace, "search"):
        _workspace.search = new_search()
    values = weigh_plays(
        _workspace.search,
        numbers((*position.kept, *position.discarded, position.starter)),
        laid,
        mine,
        now,
        (pone, dealer),
        HABIT_NEAR_THE_END if max(pone, dealer) >= _NEAR_THE_END else HABIT,
        tables.habits(stance),
        tables.policy(stance),
        tables.piles,
        tables.after_show,
        tables["rank_points"],
    ).tolist()
    choices = []
    for (card,) in position.options:
        win, pegging = values[card.rank - 1]
        choices.append(PlayChoice((card,), min(win, 1.0), pegging))
    return sorted(choices, key=lambda choice: _order(choice.win, choice.pegging))


def rank_solitaire(tables: Tables, position: SolitairePosition) -> list[SolitaireChoice]:
    hand = sorted(position.hand)
    rows = zip(position.options, solitaire.weigh(tables, position).tolist(), strict=True)
    choices = [
        SolitaireChoice(two, min(win, 1.0), without(hand, two), points, crib, deal)
        for two, (win, points, crib, deal) in rows
    ]
    return sorted(choices, key=lambda choice: _order(choice.win, choice.points))


def _order(win: float, points: float) -> tuple[float, float]:
    """Points decide between chances that differ by no more than rounding."""
    return -round(win, 6), -points
