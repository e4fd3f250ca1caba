"""The trainer. Its progress comes and goes with each request: docs/http.md says how."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from cribbage.api.limits import ANALYSIS, Rate
from cribbage.api.requests import ApiRequest
from cribbage.api.routes.history import REVIEW_SECONDS
from cribbage.api.routing import Home, Route
from cribbage.coach.drills.finding import hand_of_the_day
from cribbage.coach.drills.marking import mark
from cribbage.coach.drills.progress import Asked, Progress, Source
from cribbage.coach.drills.questions import Drill, Topic, read_question
from cribbage.errors import IllegalError
from cribbage.records.header import read_date
from cribbage.views.drills import DrillAnswer, NextQuestion, answer_view, question_view

SEARCHES = Rate("questions from the trainer", burst=60, per_minute=30)
GAMES_GONE_OVER = 50


class QuestionWanted(Struct, forbid_unknown_fields=True):
    progress: str = ""
    drill: Drill | None = None
    dealer: bool | None = None
    street: Annotated[int, Meta(ge=1, le=4)] | None = None
    seed: Annotated[str, Meta(max_length=100)] | None = None


class Answered(Struct, forbid_unknown_fields=True):
    question: str
    move: str
    source: Source = Source.NEW
    progress: str = ""


def ask(request: ApiRequest) -> NextQuestion:
    wanted = request.json(QuestionWanted)
    topic, progress = (
        Topic(wanted.drill, wanted.dealer, wanted.street),
        Progress.from_text(wanted.progress),
    )
    if topic.drill is Drill.COUNT and topic != Topic(Drill.COUNT):
        raise IllegalError("a count has no dealer and no street")
    pending, games = request.history.reviewed(REVIEW_SECONDS, GAMES_GONE_OVER)
    mistakes = [text for game in reversed(list(games.values())) for text in game.mistakes]
    asked = progress.next_in(topic, mistakes, wanted.seed or secrets.token_hex(8))
    return NextQuestion(asked and question_view(asked), pending)


def ask_daily(request: ApiRequest) -> NextQuestion:
    question = hand_of_the_day(read_date(request.query.get("date", ""))).question
    return NextQuestion(question_view(Asked(question, Source.DAILY)), 0)


def answer(request: ApiRequest) -> DrillAnswer:
    given = request.json(Answered)
    question, progress = read_question(given.question), Progress.from_text(given.progress)
    marked = mark(question, given.move)
    return answer_view(
        question, marked, progress.after(Asked(question, given.source), right=marked.right)
    )


ROUTES = [
    Route("POST", "/api/drills/question", ask, Home.HISTORY, rate=SEARCHES, slow=True),
    Route("GET", "/api/drills/daily", ask_daily, Home.HISTORY, rate=SEARCHES, slow=True),
    Route("POST", "/api/drills/answer", answer, Home.HISTORY, rate=ANALYSIS),
]
