"""Goes through a game of Solitaire, asking the engine only what the player had seen at the time."""

from collections.abc import Sequence
from functools import cache

from cribbage import engine
from cribbage.cards.scoring import total
from cribbage.coach import shuffles
from cribbage.coach.grades import choice_of
from cribbage.coach.review.findings import Decision, Luck, Moment, Point, Review, Totals
from cribbage.engine.choices import Choice
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.positions import Position
from cribbage.rules.steps import Claim, Cut, Discard, Play
from cribbage.rules.terms import Phase, Seat
from cribbage.rules.variant import State
from cribbage.rules.variants import form_of


def review_solitaire(record: Record, seat: Seat) -> Review:
    game = record.game
    rank = cache(_rank)  # Best play meets some of the positions that the player did.
    form = form_of(game.rules.name)
    start = Point(0, 1, "start", engine.chance_before_deal(game.rules, game.rules.start(), seat))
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
        review.plot(
            Point(at, game.deal, "end", engine.chance_before_deal(game.rules, game.state, seat))
        )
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


def _add_cut(review: Review, game: Game, state: State, cut: Cut, at: int) -> None:
    """The starter settles the deal, however long the player then takes to peg and count it."""
    rules, seat = game.rules, review.seat
    after, _ = rules.apply(state, cut)
    while after.phase is Phase.CLAIM:
        after, _ = rules.apply(after, Claim(seat, total(after.next_count)))
    if after.phase is Phase.PLAY:
        win = _rank(rules.position(after, seat))[0].win
    else:
        win = engine.chance_before_deal(rules, after, seat)
    luck = win - review.graph[-1].win
    review.strokes.append(Luck(seat, "cut", state.deal, at, (cut.card,), luck))
    review.plot(Point(at, state.deal, "cut", win))
