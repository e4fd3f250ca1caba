"""Goes through a game of Solitaire, asking the engine only what the player had seen at the time."""

from collections.abc import Sequence
from functools import cache

from cribbage import engine
from cribbage.coach import deals
from cribbage.coach.findings import Decision, Luck, Moment, Point, Review, Totals
from cribbage.engine.choices import SolitaireChoice
from cribbage.games import solitaire_rules
from cribbage.games.solitaire import Solitaire
from cribbage.games.solitaire_rules import TO_BEAT, State
from cribbage.games.steps import Cut, Discard
from cribbage.games.terms import Counting, Phase, Seat
from cribbage.rules.positions import SolitairePosition


def review_solitaire(game: Solitaire) -> Review:
    rank = cache(_rank)  # Best play meets some of the positions that the player did.
    table = Solitaire(None, game.state.counting)
    review = Review([Point(0, 1, "start", _chance(table.state))])
    for step in game.steps:
        state, at = table.state, len(table.events)
        if isinstance(step, Discard):
            position = table.position()
            ranked = rank(position)
            chosen = next(choice for choice in ranked if set(choice.cards) == set(step.cards))
            moment = Moment(at, state.deal, (state.total,), Seat.YOU)
            _add_discard(review, Decision(Seat.YOU, moment, position, ranked, chosen))
        elif isinstance(step, Cut):
            _add_cut(review, state, step, at + 1)
        table.take(step)
    if game.over:
        review.plot(Point(len(game.events), game.state.deal, "end", _chance(game.state)))
        pack = deals.pack_of(game)
        best_play = deals.best_play_total(pack, rank)
        review.totals = Totals(game.state.total, best_play, deals.hindsight_total(pack))
    return review


def _rank(position: SolitairePosition) -> Sequence[SolitaireChoice]:
    return engine.rank(position)


def _add_discard(review: Review, decision: Decision) -> None:
    at, deal, win = decision.moment.at, decision.moment.deal, decision.ranked[0].win
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(Seat.YOU, "deal", deal, at, decision.position.hand, luck))
    review.decisions.append(decision)
    review.plot(Point(at, deal, "deal", win))
    review.plot(Point(at + 1, deal, "discard", decision.chosen.win))


def _add_cut(review: Review, state: State, cut: Cut, at: int) -> None:
    """The starter settles the deal, however long the player then takes to count it."""
    counted, _ = solitaire_rules.apply(state._replace(counting=Counting.AUTOMATIC), cut)
    win = _chance(counted)
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(Seat.YOU, "cut", state.deal, at, (cut.card,), luck))
    review.plot(Point(at, state.deal, "cut", win))


def _chance(state: State) -> float:
    if state.phase is Phase.OVER:
        return float(state.total > TO_BEAT)
    return engine.solitaire_chance_before_deal(state.seen, state.total)
