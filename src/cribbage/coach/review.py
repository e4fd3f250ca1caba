"""The review of a game, ready for JSON."""

from cribbage.coach import comments, deals
from cribbage.coach.findings import Decision, Review, Slip
from cribbage.coach.grades import NOISE, Grade, cost_of, grade_of
from cribbage.coach.solitaire_review import review_solitaire
from cribbage.coach.summary import chosen_of, result_of, scores_of
from cribbage.coach.two_player_review import review_two_player
from cribbage.engine import LEVELS
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import Json, plain
from cribbage.rules.positions import PlayPosition


def review(game: TwoPlayer | Solitaire) -> Review:
    """A game that stops early is reviewed as far as it goes."""
    return review_two_player(game) if isinstance(game, TwoPlayer) else review_solitaire(game)


def review_json(game: TwoPlayer | Solitaire) -> Json:
    found = review(game)
    alone = isinstance(game, Solitaire)
    return {
        "game": game.kind,
        "level": game.opponent if isinstance(game, TwoPlayer) else None,
        "assisted": game.assisted,
        "chosen": chosen_of(game),
        "result": result_of(game),
        "scores": list(scores_of(game)),
        "headline": _headline(game),
        "verdict": _verdict(game, found),
        "noise": NOISE,
        "graph": [point._asdict() for point in found.graph],
        "decisions": [_decision(decision) for decision in found.decisions],
        "costliest": [_retry(found, decision) for decision in found.costliest],
        "sides": {seat.value: _side(found, seat) for seat in ([Seat.YOU] if alone else Seat)},
        "balance": found.balance._asdict(),
        "luck": plain(found.strokes),
        "solitaire": _totals(game, found) if isinstance(game, Solitaire) else None,
    }


def _verdict(game: TwoPlayer | Solitaire, found: Review) -> str:
    if isinstance(game, Solitaire):
        return comments.solitaire_verdict(found)
    return comments.two_player_verdict(found, name_of_opponent(game) or "the computer")


def name_of_opponent(game: TwoPlayer | Solitaire) -> str | None:
    """A game typed in from a real board may have been against a person."""
    return game.opponent if isinstance(game, TwoPlayer) and game.opponent not in LEVELS else None


def _headline(game: TwoPlayer | Solitaire) -> str:
    scores = " to ".join(map(str, scores_of(game)))
    if not game.over:
        return f"The game stops unfinished, at {scores}."
    return f"You {result_of(game)}, {'with ' if isinstance(game, Solitaire) else ''}{scores}."


def _decision(decision: Decision | Slip) -> Json:
    return {
        "by": decision.by.value,
        **plain(decision.moment),
        **(_slip(decision) if isinstance(decision, Slip) else _choice(decision)),
        "cost": decision.cost,
        "grade": decision.grade.value,
        "comment": comments.comment(decision),
    }


def _choice(decision: Decision) -> Json:
    position, best = decision.position, decision.ranked[0]
    return {
        "kind": "play" if isinstance(position, PlayPosition) else "discard",
        "hand": plain(position.hand),
        "pile": plain(position.pile) if isinstance(position, PlayPosition) else [],
        "move": decision.chosen.move,
        "cards": plain(decision.chosen.cards),
        "best": decision.best.move,
        "best_cards": plain(decision.best.cards),
        "options": [
            {
                "move": choice.move,
                "cards": [str(card) for card in choice.cards],
                "win": choice.win,
                "cost": cost_of(choice, best),
                "grade": grade_of(choice, best).value,
            }
            for choice in decision.ranked
        ],
    }


def _slip(slip: Slip) -> Json:
    return {
        "kind": "count",
        "hand": plain(slip.cards),
        "pile": [],
        "move": f"claim {slip.claimed}",
        "cards": [],
        "best": f"claim {slip.worth}",
        "best_cards": [],
        "options": [],
    }


def _retry(found: Review, decision: Decision) -> Json:
    verdicts = {choice.move: comments.retry_verdict(decision, choice) for choice in decision.ranked}
    return {"decision": found.decisions.index(decision), "verdicts": verdicts}


def _side(found: Review, seat: Seat) -> Json:
    grades = [decision.grade for decision in found.decisions_of(seat)]
    return {
        "luck": found.luck(seat),
        "deals": found.luck(seat, "deal"),
        "cuts": found.luck(seat, "cut"),
        "skill": 0 - found.given_up(seat),
        "decisions": len(grades),
        "error": found.error(seat),
        "grades": {grade.value: grades.count(grade) for grade in Grade},
    }


def _totals(game: Solitaire, found: Review) -> Json | None:
    if found.totals is None:
        return None
    return {
        **found.totals._asdict(),
        "winnable": found.totals.winnable,
        "text": comments.totals_verdict(found.totals),
        "share": deals.share_code(game),
    }
