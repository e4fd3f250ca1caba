"""Goes through a game of Solitaire, asking the engine only what the player had seen at the time."""

from collections.abc import Sequence
from functools import cache

from cribbage import engine
from cribbage.coach import shuffles
from cribbage.coach.review.findings import Decision, Luck, Moment, Point, Review, Totals
from cribbage.engine.choices import Choice
from cribbage.rules.game import Game
from cribbage.rules.positions import Position
from cribbage.rules.solitaire import TO_BEAT, referee
from cribbage.rules.solitaire.state import SolitaireState
from cribbage.rules.steps import Cut, Discard
from cribbage.rules.terms import Counting, Phase, Seat


def review_solitaire(game: Game, seat: Seat) -> Review:
    rank = cache(_rank)  # Best play meets some of the positions that the player did.
    review = Review(seat, game.layout.sides, [Point(0, 1, "start", _chance(game.rules.start()))])
    at = 0
    for state, step, events in game.course():
        if isinstance(step, Discard):
            position = game.rules.position(state, seat)
            ranked = rank(position)
            chosen = next(choice for choice in ranked if set(choice.cards) == set(step.cards))
            moment = Moment(at, state.deal, state.scores, seat)
            _add_discard(review, Decision(seat, moment, position, ranked, chosen))
        elif isinstance(step, Cut):
            _add_cut(review, state, step, at + 1)
        at += len(events)
    if game.over:
        review.plot(Point(at, game.deal, "end", _chance(game.state)))
        pack = shuffles.pack_of(game)
        best_play = shuffles.best_play_total(pack, rank)
        review.totals = Totals(game.scores[seat], best_play, shuffles.hindsight_total(pack))
    return review


def _rank(position: Position) -> Sequence[Choice]:
    return engine.rank(position)


def _add_discard(review: Review, decision: Decision) -> None:
    at, deal, win = decision.moment.at, decision.moment.deal, decision.ranked[0].win
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(review.seat, "deal", deal, at, decision.position.hand, luck))
    review.decisions.append(decision)
    review.plot(Point(at, deal, "deal", win))
    review.plot(Point(at + 1, deal, "discard", decision.chosen.win))


def _add_cut(review: Review, state: SolitaireState, cut: Cut, at: int) -> None:
    """The starter settles the deal, however long the player then takes to count it."""
    counted, _ = referee.apply(state._replace(counting=Counting.AUTOMATIC), cut)
    win = _chance(counted)
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(review.seat, "cut", state.deal, at, (cut.card,), luck))
    review.plot(Point(at, state.deal, "cut", win))


def _chance(state: SolitaireState) -> float:
    if state.phase is Phase.OVER:
        return float(state.total > TO_BEAT)
    return engine.solitaire_chance_before_deal(state.seen, state.total)
