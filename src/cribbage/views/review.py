"""The review of a game. Chances run from 0 to 1, and `at` counts the events of its replay."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec import UNSET, Struct, UnsetType

from cribbage.cards.scoring import count_of
from cribbage.coach import shuffles
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.grades import NOISE, Grade, cost_of, grade_of
from cribbage.coach.review import comments, findings, review, verdicts
from cribbage.coach.statistics.summary import chosen_of
from cribbage.engine.choices import Choice
from cribbage.language.prompts import headline, scores_for
from cribbage.language.words import from_notation
from cribbage.records.gaps import Missing, deals_missing, gaps_told
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position
from cribbage.rules.terms import Result, Seat
from cribbage.views.coaching import ParHole, par_holes
from cribbage.views.games import Rules, rules_view
from cribbage.views.parts import Label, Piece, codes, pieces, seat_label
from cribbage.views.tables import Sitter, sitters

Stage = Literal["start", "deal", "discard", "cut", "play", "show", "end"]


class Point(Struct):
    at: int
    deal: int
    kind: Stage
    win: float


class GradedOption(Struct):
    move: str
    cards: list[str]
    win: float
    cost: float
    grade: Grade


class Decision(Struct, kw_only=True):
    by: Label
    seat: int
    at: int
    deal: int
    scores: list[int]
    dealer: Label
    cost: float
    grade: Grade
    comment: str
    comment_words: list[Piece]
    kind: Literal["discard", "play", "count"] = "count"
    hand: list[str] = []
    pile: list[str] = []
    count: int = 0
    board: str = ""
    move: str = ""
    cards: list[str] = []
    best: str = ""
    best_cards: list[str] = []
    options: list[GradedOption] = []


class Retry(Struct):
    """One of the costliest decisions, and what to say of each move that is tried in its place."""

    decision: int
    verdicts: dict[str, str]
    verdict_words: dict[str, list[Piece]]


class Side(Struct):
    luck: float
    deals: float
    cuts: float
    skill: float
    decisions: int
    error: float
    grades: dict[Grade, int]


class Balance(Struct):
    start: float
    luck: float
    skill: float
    unexplained: float
    end: float


class Stroke(Struct):
    by: Label
    seat: int
    kind: str
    deal: int
    at: int
    cards: list[str]
    luck: float


class SolitaireTotals(Struct):
    total: int
    best_play: int
    hindsight: int
    winnable: bool
    text: str
    share: str


class Review(Struct, kw_only=True):
    id: str | UnsetType = UNSET
    game: str
    rules: Rules
    seat: int
    seats: list[Sitter]
    level: str | None
    assisted: bool
    chosen: str | None
    result: Result | None
    scores: list[int]
    headline: str
    verdict: str
    accounts: str
    gaps: list[str]
    par: list[ParHole]
    noise: float
    graph: list[Point]
    decisions: list[Decision]
    costliest: list[Retry]
    by_seat: list[Side]
    balance: Balance
    luck: list[Stroke]
    solitaire: SolitaireTotals | None


def review_view(record: Record, seat: Seat) -> Review:
    game, found = record.game, review(record, seat)
    for other in set(game.layout.seats) - set(record.readers):
        found.forget(other, deals_missing(record.gaps, Missing.CRIB, Missing.CRIB_CARDS))
    return Review(
        game=game.rules.name,
        rules=rules_view(game.rules),
        seat=seat,
        seats=sitters(record, seat),
        level=record.opponent(seat),
        assisted=record.assisted,
        chosen=chosen_of(game),
        result=game.result(seat),
        scores=list(scores_for(game, seat)),
        headline=headline(game, seat),
        verdict=verdicts.verdict(found, record.naming(seat)),
        accounts=verdicts.accounts(found, record.naming(seat)),
        gaps=gaps_told(record.gaps),
        par=par_holes(game.layout.track) if EXPLAINERS[game.rules.evaluator].has_lessons else [],
        noise=NOISE,
        graph=[Point(at, deal, cast(Stage, kind), win) for at, deal, kind, win in found.graph],
        decisions=[_decision(decision, record, seat) for decision in found.decisions],
        costliest=[_retry(found, decision) for decision in found.costliest],
        by_seat=[_side(found, each) for each in game.layout.seats],
        balance=Balance(*found.balance),
        luck=[_stroke(stroke, record, seat) for stroke in found.strokes],
        solitaire=_totals(game, found.totals) if found.totals else None,
    )


def _decision(
    found: findings.Decision | findings.Miscount, record: Record, reader: Seat
) -> Decision:
    moment, comment = found.moment, comments.comment(found, reader)
    decision = Decision(
        by=seat_label(record, found.seat, reader),
        seat=found.seat,
        at=moment.at,
        deal=moment.deal,
        scores=list(moment.scores[reader:] + moment.scores[:reader]),
        dealer=seat_label(record, moment.dealer, reader),
        cost=found.cost,
        grade=found.grade,
        comment=comment,
        comment_words=pieces(from_notation(comment)),
    )
    if isinstance(found, findings.Miscount):
        decision.hand = codes(found.cards)
        decision.move, decision.best = f"claim {found.claimed}", f"claim {found.worth}"
        return decision
    position = found.position
    decision.kind, decision.hand = "discard", codes(position.hand)
    if position.action is Action.PLAY:
        decision.kind, decision.pile = "play", codes(position.pile)
        decision.count = count_of(position.pile)
    decision.board = comments.board_note(found, reader)
    decision.move, decision.cards = found.chosen.move, codes(found.chosen.cards)
    decision.best, decision.best_cards = found.best.move, codes(found.best.cards)
    decision.options = graded(position, found.ranked)
    return decision


def graded(position: Position, ranked: Sequence[Choice]) -> list[GradedOption]:
    best = ranked[0]
    return [
        GradedOption(
            x.move, codes(x.cards), x.win, cost_of(position, x, best), grade_of(position, x, best)
        )
        for x in ranked
    ]


def _retry(found: findings.Review, decision: findings.Decision | findings.Miscount) -> Retry:
    said = {}
    if isinstance(decision, findings.Decision):
        said = {each.move: comments.retry_verdict(decision, each) for each in decision.ranked}
    words = {move: pieces(from_notation(verdict)) for move, verdict in said.items()}
    return Retry(found.decisions.index(decision), said, words)


def _side(found: findings.Review, seat: Seat) -> Side:
    grades = [decision.grade for decision in found.decisions_of(seat)]
    return Side(
        luck=found.luck(seat),
        deals=found.luck(seat, "deal"),
        cuts=found.luck(seat, "cut"),
        skill=0 - found.given_up(seat),
        decisions=len(grades),
        error=found.error(seat),
        grades={grade: grades.count(grade) for grade in Grade},
    )


def _stroke(stroke: findings.Luck, record: Record, reader: Seat) -> Stroke:
    seat, kind, deal, at, cards, luck = stroke
    return Stroke(seat_label(record, seat, reader), seat, kind, deal, at, codes(cards), luck)


def _totals(game: Game, totals: findings.Totals) -> SolitaireTotals:
    text = verdicts.totals_verdict(totals)
    total, best_play, hindsight, _ = totals
    return SolitaireTotals(
        total, best_play, hindsight, totals.winnable, text, shuffles.share_code(game)
    )
