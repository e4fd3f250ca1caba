"""The review of a game. Chances run from 0 to 1, and `at` counts the events of its replay."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec import UNSET, Struct, UnsetType

from cribbage.cards import DECK
from cribbage.cards.scoring import count_of
from cribbage.coach import shuffles
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.grades import NOISE, Grade, cost_of, grade_of
from cribbage.coach.review import comments, findings, review, verdicts
from cribbage.coach.statistics.summary import chosen_of
from cribbage.engine.choices import Choice
from cribbage.language.naming import Naming
from cribbage.language.prompts import headline, scores_for
from cribbage.language.words import from_notation
from cribbage.records.differences import differences_told
from cribbage.records.gaps import gaps_told, suits_are_made_up
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Result, Seat
from cribbage.views.coaching import ParHole, par_holes
from cribbage.views.games import Rules, rules_view
from cribbage.views.options import AsGiven, plain_text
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
    turns_on_suits: bool = False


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
    played_out: bool
    chosen: str | None
    result: Result | None
    scores: list[int]
    headline: str
    verdict: str
    accounts: str
    gaps: list[str]
    from_a_real_board: bool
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
    game, found, naming = record.game, review(record, seat), record.naming(seat)
    return Review(
        game=game.rules.name,
        rules=rules_view(game.rules),
        seat=seat,
        seats=sitters(record, seat),
        level=record.opponent(seat),
        assisted=record.assisted,
        played_out=record.played_out,
        chosen=chosen_of(game),
        result=game.result(seat),
        scores=list(scores_for(game, seat)),
        headline=headline(game, seat),
        verdict=verdicts.verdict(found, naming),
        accounts=verdicts.accounts(found, naming),
        gaps=[
            *differences_told(record, naming),
            *gaps_told(record.gaps),
            *_taken_over(record, naming),
        ],
        from_a_real_board=record.from_a_real_board,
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


def _taken_over(record: Record, naming: Naming) -> list[str]:
    moves = list(enumerate(record.game.steps, 1))
    seats = {
        x.seat
        for at, x in moves
        if isinstance(x, Discard | Play) and not record.players[x.seat].took(at)
    }
    return [
        f"Somebody else had {naming.whose(seat)} seat for part of the game, "
        "and those moves are not graded."
        for seat in sorted(seats)
    ]


def _decision(
    found: findings.Decision | findings.Miscount, record: Record, reader: Seat
) -> Decision:
    moment, own_discard = found.moment, found.seat in record.readers and not found.is_play
    given = AsGiven.all_or_none(
        DECK, suits_are_made_up(record.gaps, moment.deal, own_discard=own_discard)
    )
    comment = given.words(comments.comment(found, reader))
    decision = Decision(
        by=seat_label(record, found.seat, reader),
        seat=found.seat,
        at=moment.at,
        deal=moment.deal,
        scores=list(moment.scores[reader:] + moment.scores[:reader]),
        dealer=seat_label(record, moment.dealer, reader),
        cost=found.cost,
        grade=found.grade,
        comment=plain_text(comment),
        comment_words=comment,
    )
    if isinstance(found, findings.Miscount):
        decision.hand = codes(found.cards)
        decision.move, decision.best = f"claim {found.claimed}", f"claim {found.worth}"
        return decision
    position = found.position
    decision.kind, decision.hand = "discard", given.codes(position.hand)
    if position.action is Action.PLAY:
        decision.kind, decision.pile = "play", given.codes(position.pile)
        decision.count = count_of(position.pile)
    decision.board = comments.board_note(found, reader)
    decision.move, decision.cards = _move(found.chosen, given)
    decision.best, decision.best_cards = _move(found.best, given)
    decision.turns_on_suits = bool(found.doubt) and not found.grade.is_error
    decision.options = graded(position, found.ranked)
    return decision


def _move(choice: Choice, given: AsGiven) -> tuple[str, list[str]]:
    cards = given.codes(choice.cards)
    return " ".join([choice.move.split()[0], *cards]), cards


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
