"""Goes through a game of cribbage, asking the engine only what each seat could see at the time."""

from dataclasses import replace

from cribbage import engine
from cribbage.cards import Card, Cards
from cribbage.cards.scoring import total
from cribbage.coach.grades import choice_of
from cribbage.coach.reasons.reading import engine_s_odds
from cribbage.coach.review.findings import Decision, Luck, Miscount, Moment, Point, Review
from cribbage.coach.review.suits import at_best
from cribbage.engine.choices import DiscardChoice
from cribbage.records.differences import could_be_a_flush
from cribbage.records.gaps import UNSEEN, Missing, deals_missing, suits_are_made_up
from cribbage.records.record import Record
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.events import Counted, Pegged
from cribbage.rules.game import Game
from cribbage.rules.steps import Challenge, Claim, Cut, Discard, Play, Step
from cribbage.rules.terms import Counting, Part, Phase, Seat
from cribbage.rules.variant import State


def review_race(record: Record, seat: Seat) -> Review:
    game, reviewer = record.game, _Reviewer(record, seat)
    for step in game.steps:
        reviewer.follow(step)
    graph = reviewer.review.graph
    if game.over:
        graph[-1] = graph[-1]._replace(at=len(record.face_up()))
    return reviewer.review


class _Reviewer:
    def __init__(self, record: Record, seat: Seat) -> None:
        self.record, game = record, record.game
        self.game = self.unclaimed = Game.new(game.rules)
        self.review = Review(
            seat, game.layout.sides, [Point(0, 1, "start", _chance(self.game, seat))]
        )
        self.last_deal, self.stand_ins = game.deal, set(record.stand_ins)
        self.dealt_at = 0
        self.discards: dict[Seat, DiscardChoice] = {}

    def follow(self, step: Step) -> None:
        before, self.game = self.game, self.game.take(step)
        moment = Moment(before.event_count, before.deal, before.scores, before.state.dealer)
        match step:
            case Discard(seat, cards) if self.is_known(before.state, seat, *UNSEEN):
                self.discard(self.decision(before, moment, seat, cards), _chance(before, seat))
            case Cut(card=starter) if before.phase is Phase.CUT and starter not in self.stand_ins:
                self.cut(step, moment)
            case Play(seat, card) if self.is_known(before.state, seat, Missing.HANDS):
                self.play(before, moment, seat, card)
            case Claim() | Challenge():
                self.count(before, moment)
        self.mark_stage(before)

    def is_known(self, state: State, seat: Seat, *gaps: Missing) -> bool:
        """A game from a real board has cards that nobody saw, in its last deal and its `gaps`."""
        if seat not in self.record.readers and state.deal in deals_missing(self.record.gaps, *gaps):
            return False
        return state.deal < self.last_deal or self.stand_ins.isdisjoint(state.dealt[seat])

    def decision(self, game: Game, moment: Moment, seat: Seat, cards: Cards) -> Decision:
        position, record = race_position(game, seat), self.record
        ranked = engine.rank(position)
        decision = Decision(seat, moment, position, ranked, choice_of(cards, ranked))
        own_discard = seat in record.readers and not decision.is_play
        unsuited = suits_are_made_up(record.gaps, game.deal, own_discard=own_discard)
        if not (unsuited and decision.grade.is_error):
            return decision
        return at_best(decision, position, flush=could_be_a_flush(record, game.deal, seat))

    def judge(self, decision: Decision | Miscount) -> None:
        """Not a move that somebody else made, before or after the seat's player had it.

        Nor one that came with the position from which the game was played out.
        """
        step = len(self.game.steps)
        if self.record.players[decision.seat].took(step) and not self.record.was_given(step):
            self.review.decisions.append(decision)

    def discard(self, decision: Decision, expected: float) -> None:
        seat, position, deal = decision.seat, decision.position, decision.moment.deal
        assert isinstance(decision.chosen, DiscardChoice)
        self.discards[seat] = decision.chosen
        self.judge(decision)
        luck = decision.ranked[0].win - expected
        self.review.strokes.append(Luck(seat, "deal", deal, self.dealt_at, position.hand, luck))
        self.plot(decision, self.dealt_at, "deal", "discard")

    def cut(self, cut: Cut, moment: Moment) -> None:
        at = moment.at + 1
        for seat, discard in self.discards.items():
            win = discard.starters[cut.card]
            luck = win - discard.win
            self.review.strokes.append(Luck(seat, "cut", moment.deal, at, (cut.card,), luck))
            if seat == self.review.seat:
                self.review.plot(Point(at, moment.deal, "cut", win))

    def play(self, game: Game, moment: Moment, seat: Seat, card: Card) -> None:
        """A forced card is not judged. It is ranked only if it is yours, for the graph."""
        is_forced = len({move.cards[0].rank for move in game.moves(seat)}) == 1
        if is_forced and seat != self.review.seat:
            return
        decision = self.decision(game, moment, seat, (card,))
        if not is_forced:
            engine_s_odds(decision.position)  # For its comment, while they are to hand.
            self.judge(decision)
        self.plot(decision, decision.moment.at, "play", "play")

    def plot(self, decision: Decision, since: int, before: str, after: str) -> None:
        """Your chance as you came to choose, and once you had chosen."""
        if decision.seat == self.review.seat:
            moment = decision.moment
            self.review.plot(Point(since, moment.deal, before, decision.ranked[0].win))
            self.review.plot(Point(moment.at + 1, moment.deal, after, decision.chosen.win))

    def count(self, before: Game, moment: Moment) -> None:
        """What a slip cost, once it is known whether the opponent caught it."""
        if before.phase is Phase.CLAIM:
            self.unclaimed = before
        events = self.game.events(moment.at)
        counted = next((event for event in events if isinstance(event, Counted)), None)
        if not counted or counted.claim is None or counted.claim == counted.worth:
            return
        seat, worth = counted.seat, counted.worth
        if before.rules.counting[seat] is Counting.MUGGINS:
            right, wrong = (
                _chance(_after_show(game), seat) for game in (self.unclaimed, self.game)
            )
            caught = any(isinstance(x, Pegged) and x.part is Part.MUGGINS for x in events)
            caught |= before.phase is Phase.CLAIM
            moment = replace(moment, at=moment.at + events.index(counted))
            slip = Miscount(
                seat, moment, counted.cards, counted.claim, worth, max(0.0, right - wrong), caught
            )
            self.judge(slip)

    def mark_stage(self, before: Game) -> None:
        game, review = self.game, self.review
        if game.phase is before.phase:
            return
        if game.phase is Phase.DISCARD:
            self.dealt_at, self.discards = game.event_count, {}
        elif before.phase is Phase.CUT_FOR_DEAL and not game.over:
            review.graph = [Point(0, 1, "start", _chance(game, review.seat))]
        elif game.phase in (Phase.DEAL, Phase.OVER):
            kind = "end" if game.over else "show"
            review.plot(Point(game.event_count, game.deal, kind, _chance(game, review.seat)))


def _chance(game: Game, seat: Seat) -> float:
    return engine.chance_before_deal(game.rules, game.state, seat)


def _after_show(game: Game) -> Game:
    """Where the game will stand, if the rest of the show is counted rightly."""
    if game.phase is Phase.CLAIM:
        return _after_show(game.take(Claim(game.to_move, total(game.state.next_count))))
    if game.phase is Phase.CHALLENGE:
        return _after_show(game.take(Challenge(game.to_move, None)))
    return game
