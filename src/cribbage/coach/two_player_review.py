"""Goes through a two-player game, asking the engine only what each seat could see at the time."""

from cribbage import engine
from cribbage.cards import Cards
from cribbage.cards.scoring import score_hand, total
from cribbage.coach.expectation import expected_chance
from cribbage.coach.findings import Decision, Luck, Moment, Point, Review, Slip
from cribbage.coach.replay import face_up
from cribbage.engine.choices import DiscardChoice
from cribbage.games import two_player_rules
from cribbage.games.steps import Claim, Cut, Discard, Play, Step
from cribbage.games.terms import Counting, Part, Phase, Seat
from cribbage.games.two_player import TwoPlayer, position_of
from cribbage.games.two_player_state import State
from cribbage.rules.positions import DiscardPosition


def review_two_player(game: TwoPlayer) -> Review:
    reviewer = _Reviewer(game)
    for step in game.steps:
        reviewer.follow(step)
    graph = reviewer.review.graph
    if game.over:
        graph[-1] = graph[-1]._replace(at=len(face_up(game)))
    return reviewer.review


class _Reviewer:
    def __init__(self, game: TwoPlayer) -> None:
        self.table = TwoPlayer(None, game.state.target, game.state.counting, game.first_dealer)
        self.review = Review([Point(0, 1, "start", _chance(self.table.state, Seat.YOU))])
        self.last_deal, self.stand_ins = game.state.deal, set(game.stand_ins)
        self.dealt_at = 0
        self.discards: dict[Seat, DiscardChoice] = {}

    def follow(self, step: Step) -> None:
        before, at = self.table.state, len(self.table.events)
        self.table.take(step)
        moment = Moment(at, before.deal, tuple(before.scores), before.dealer)
        match step:
            case Discard(seat, cards) if self.is_known(before, seat):
                self.discard(before, moment, seat, cards)
            case Cut(card=starter) if before.phase is Phase.CUT and starter not in self.stand_ins:
                self.cut(step, moment)
            case Play(seat, card) if self.is_known(before, seat):
                self.play(self.decide(before, moment, seat, (card,)))
            case Claim() if before.counting is Counting.MUGGINS:
                self.claim(before, moment, step)
        self.mark_stage(before)

    def is_known(self, state: State, seat: Seat) -> bool:
        """A game typed in from a real table may end with cards that nobody saw."""
        return state.deal < self.last_deal or self.stand_ins.isdisjoint(state.dealt.of(seat))

    def decide(self, state: State, moment: Moment, seat: Seat, cards: Cards) -> Decision:
        position = position_of(state, seat)
        ranked = engine.rank(position)
        chosen = next(choice for choice in ranked if set(choice.cards) == set(cards))
        return Decision(seat, moment, position, ranked, chosen)

    def discard(self, state: State, moment: Moment, seat: Seat, cards: Cards) -> None:
        decision = self.decide(state, moment, seat, cards)
        assert isinstance(decision.chosen, DiscardChoice)
        assert isinstance(decision.position, DiscardPosition)
        self.discards[seat] = decision.chosen
        self.review.decisions.append(decision)
        luck = decision.ranked[0].win - expected_chance(decision.position)
        hand = state.dealt.of(seat)
        self.review.strokes.append(Luck(seat, "deal", state.deal, self.dealt_at, hand, luck))
        self.plot(decision, self.dealt_at, "deal", "discard")

    def cut(self, cut: Cut, moment: Moment) -> None:
        at = moment.at + 1
        for seat, discard in self.discards.items():
            win = discard.starters[cut.card]
            luck = win - discard.win
            self.review.strokes.append(Luck(seat, "cut", moment.deal, at, (cut.card,), luck))
            if seat is Seat.YOU:
                self.review.plot(Point(at, moment.deal, "cut", win))

    def play(self, decision: Decision) -> None:
        if len({choice.cards[0].rank for choice in decision.ranked}) > 1:
            self.review.decisions.append(decision)
        self.plot(decision, decision.moment.at, "play", "play")

    def plot(self, decision: Decision, since: int, before: str, after: str) -> None:
        """Your chance as you came to choose, and once you had chosen."""
        if decision.by is Seat.YOU:
            moment = decision.moment
            self.review.plot(Point(since, moment.deal, before, decision.ranked[0].win))
            self.review.plot(Point(moment.at + 1, moment.deal, after, decision.chosen.win))

    def claim(self, state: State, moment: Moment, claim: Claim) -> None:
        worth = _worth(state)
        if claim.points != worth:
            right, wrong = (_after_show(state, points) for points in (worth, claim.points))
            cost = max(0.0, _chance(right, claim.by) - _chance(wrong, claim.by))
            _, _, cards = state.to_count[0]
            self.review.decisions.append(Slip(claim.by, moment, cards, claim.points, worth, cost))

    def mark_stage(self, before: State) -> None:
        state, at = self.table.state, len(self.table.events)
        if state.phase is before.phase:
            return
        if state.phase is Phase.DISCARD:
            self.dealt_at, self.discards = at, {}
        elif before.phase is Phase.CUT_FOR_DEAL:
            self.review.graph = [Point(0, 1, "start", _chance(state, Seat.YOU))]
        elif state.phase in (Phase.DEAL, Phase.OVER):
            kind = "end" if state.winner else "show"
            self.review.plot(Point(at, state.deal, kind, _chance(state, Seat.YOU)))


def _chance(state: State, seat: Seat) -> float:
    """A seat's chance of winning from the scores alone, with the cards still to be dealt."""
    if state.winner:
        return float(state.winner is seat)
    if state.phase is Phase.CUT_FOR_DEAL:
        return 0.5
    scores = (state.scores.of(seat), state.scores.of(seat.other))
    return engine.chance_before_deal(scores, dealer=seat is state.dealer, target=state.target)


def _worth(state: State) -> int:
    _, part, cards = state.to_count[0]
    assert state.starter is not None
    return total(score_hand(cards, state.starter, crib=part is Part.CRIB))


def _after_show(state: State, claim: int) -> State:
    """Where this claim leads, if the rest of the show is counted rightly."""
    state, _ = two_player_rules.apply(state, Claim(state.to_move, claim))
    return _after_show(state, _worth(state)) if state.phase is Phase.CLAIM else state
