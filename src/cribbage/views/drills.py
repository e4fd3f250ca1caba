"""The trainer's questions and answers. A question gives nothing of its answer away."""

from msgspec import Struct

from cribbage.cards.scoring import score_hand
from cribbage.coach.addresses import address_of
from cribbage.coach.drills.marking import Marked, answers_to
from cribbage.coach.drills.progress import Asked, Progress, Source
from cribbage.coach.drills.questions import Drill, Question, Show, drill_of, write_question
from cribbage.language.calls import near_misses, summary_of
from cribbage.language.narration import does_not_fit
from cribbage.language.words import from_notation
from cribbage.rules.moves import Action
from cribbage.views.parts import Call, Piece, called, codes, pieces
from cribbage.views.review import GradedOption, graded


class Laid(Struct):
    card: str
    mine: bool
    in_pile: bool


class DrillMove(Struct):
    move: str
    cards: list[str]


class DrillQuestion(Struct, kw_only=True):
    """`question` and `source` go back with the answer. A count has no scores."""

    question: str
    source: Source
    level: int | None
    drill: Drill
    hand: list[str]
    options: list[DrillMove]
    starter: str | None = None
    crib: bool = False
    dealer: bool = False
    scores: list[int] = []
    target: int | None = None
    match_points: bool = False
    discarded: list[str] = []
    played: list[Laid] = []
    count: int = 0
    unplayable: dict[str, str] = {}


class NextQuestion(Struct):
    """Nothing is asked when no mistake is left, unless one is in the games that are `pending`."""

    asked: DrillQuestion | None
    pending: int


class DrillAnswer(Struct, kw_only=True):
    progress: str
    right: bool
    verdict: list[Piece]
    why: list[Piece]
    options: list[GradedOption] = []
    address: str | None = None
    calls: list[Call] = []
    summary: str | None = None
    misses: list[str] = []


def question_view(asked: Asked) -> DrillQuestion:
    question = asked.question
    view = DrillQuestion(
        question=write_question(question),
        source=asked.source,
        level=asked.level,
        drill=drill_of(question),
        hand=codes(sorted(question.hand)),
        options=[DrillMove(str(move), codes(move.cards)) for move in answers_to(question)],
    )
    if isinstance(question, Show):
        view.starter, view.crib = str(question.starter), question.crib
        return view
    view.dealer, view.scores, view.target = (
        question.is_dealer,
        list(question.standing),
        question.target,
    )
    view.match_points = question.match_points
    if question.action is Action.PLAY:
        view.starter, view.discarded = str(question.starter), codes(question.discarded)
        view.played = [
            Laid(str(card), mine, card in question.pile) for card, mine in question.turns
        ]
        view.count = question.count
        view.unplayable = {
            str(card): does_not_fit(card, question.count)
            for card in question.hand
            if (card,) not in question.options
        }
    return view


def answer_view(question: Question, marked: Marked, progress: Progress) -> DrillAnswer:
    view = DrillAnswer(
        progress=progress.to_text(),
        right=marked.right,
        verdict=pieces(from_notation(marked.verdict)),
        why=pieces(from_notation(marked.why)),
    )
    if isinstance(question, Show):
        hand, starter, crib = question
        items = score_hand(hand, starter, crib=crib)
        view.calls, view.summary = called(items), summary_of(items)
        view.misses = list(near_misses(hand, starter, crib=crib))
    else:
        view.options, view.address = graded(question, marked.ranked), address_of(question)
    return view
