"""Goes through a game of Solitaire, asking the engine only what the player had seen at the time."""

from collections.abc import Sequence
from functools import cache

from cribbage import engine
from cribbage.coach import shuffles
from cribbage.coach.grades import choice_of
from cribbage.coach.review.findings import Decision, Luck, Moment, Point, Review, Totals
from cribbage.engine.choices import Choice
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.positions import Position
from cribbage.rules.solitaire import referee
from cribbage.rules.solitaire.state import PLAYER, SolitaireState
from cribbage.rules.steps import Cut, Discard, Play
from cribbage.rules.terms import Counting, Phase, Seat


def review_solitaire(record: Record, seat: Seat) -> Review:
    game = record.game
    rank = cache(_rank)  # Best play meets some of the positions that the player did.
    form, start = game.state.form, Point(0, 1, "start", _chance(game.rules.start()))
    review = Review(seat, game.layout.sides, [start], to_beat=form.to_beat)
    at = 0
    for state, step, events in game.course():
        if isinstance(step, Discard | Play):
            position = game.rules.position(state, seat)
            ranked = rank(position)
            cards = step.cards if isinstance(step, Discard) else (step.card,)
            moment = Moment(at, state.deal, state.scores, seat)
            add = _add_discard if isinstance(step, Discard) else _add_play
            add(review, Decision(seat, moment, position, ranked, choice_of(cards, ranked)))
        elif isinstance(step, Cut):
            _add_cut(review, game, state, step, at + 1)
        at += len(events)
    if game.over:
        review.plot(Point(at, game.deal, "end", _chance(game.state)))
        pack = shuffles.pack_of(game)
        best_play = shuffles.best_play_total(pack, form, rank)
        hindsight = shuffles.hindsight_total(pack, form)
        review.totals = Totals(game.scores[seat], best_play, hindsight, form.to_beat)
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


def _add_play(review: Review, decision: Decision) -> None:
    """There is no luck in the play, and no choice where every card that fits is of one rank."""
    if len({choice.cards[0].rank for choice in decision.ranked}) > 1:
        review.decisions.append(decision)
        review.plot(
            Point(decision.moment.at + 1, decision.moment.deal, "play", decision.chosen.win)
        )


def _add_cut(review: Review, game: Game, state: SolitaireState, cut: Cut, at: int) -> None:
    """The starter settles the deal, however long the player then takes to peg and count it."""
    after, _ = referee.apply(state._replace(counting=Counting.AUTOMATIC), cut)
    playing = after.phase is Phase.PLAY
    win = engine.rank(game.rules.position(after, PLAYER))[0].win if playing else _chance(after)
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(review.seat, "cut", state.deal, at, (cut.card,), luck))
    review.plot(Point(at, state.deal, "cut", win))


def _chance(state: SolitaireState) -> float:
    if state.phase is Phase.OVER:
        return float(state.total > state.form.to_beat)
    return engine.solitaire_chance_before_deal(state.seen, state.total, state.form)
