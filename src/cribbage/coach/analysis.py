"""The analyser's answers: six cards are a discard to rank, and five are a hand to count."""

from cribbage import engine
from cribbage.cards.counting import count_hand, ranks_of
from cribbage.cards.notation import parse_cards_or_ranks, parse_score
from cribbage.cards.scoring import score_hand, total
from cribbage.coach.grades import cost_of, grade_of
from cribbage.coach.hints import hint
from cribbage.engine.choices import DiscardChoice
from cribbage.errors import IllegalError
from cribbage.games.views import Json, plain
from cribbage.language.calls import call_hand, calls, near_misses
from cribbage.rules.positions import DiscardPosition


def analyse(
    text: str, *, dealer: bool = False, score: str = "", target: int = 121, crib: bool = False
) -> Json:
    """Cards and score as they were typed. A star in the score says who deals."""
    cards, ranks_only = parse_cards_or_ranks(text)
    if len(cards) < 5:
        return {"kind": "cards", "cards": plain(ranks_of(cards) if ranks_only else cards)}
    if len(cards) == 5:
        return _count(text, crib)
    if len(cards) > 6:
        raise IllegalError(f"give six cards to discard from or five to count, not {len(cards)}")
    scores, starred = parse_score(score.strip() or "0-0")
    position = DiscardPosition(cards, dealer if starred is None else starred, scores, target)
    return _discards(position, ranks_only)


def _count(text: str, crib: bool) -> Json:
    points, items, hand, starter, ranks_only = count_hand(text, crib=crib)
    return {
        "kind": "count",
        "cards": plain(hand),
        "starter": plain(starter),
        "crib": crib,
        "note": "No suits were given, so flush and nobs are not counted." if ranks_only else None,
        "total": points,
        "items": plain(items),
        "call": call_hand(items),
        "calls": plain(list(calls(items))),
        "misses": [] if ranks_only else list(near_misses(hand, starter, crib=crib)),
    }


def _discards(position: DiscardPosition, ranks_only: bool) -> Json:
    ranked = engine.rank(position)
    best = hint(position, ranked)
    return {
        "kind": "discard",
        "cards": plain(position.hand),
        "dealer": position.dealer,
        "scores": list(position.scores),
        "target": position.target,
        "note": "No suits were given, so these make no flush." if ranks_only else None,
        "advice": best.advice,
        "reason": best.reason,
        "options": [_option(choice, ranked[0]) for choice in ranked],
    }


def _option(choice: DiscardChoice, best: DiscardChoice) -> Json:
    return {
        "discard": plain(choice.cards),
        "keep": plain(choice.keep),
        "win": choice.win,
        "cost": cost_of(choice, best),
        "grade": grade_of(choice, best).value,
        "hand": choice.hand,
        "crib": choice.crib,
        "pegging": choice.pegging,
        "starters": [
            {"card": str(card), "hand": total(score_hand(choice.keep, card)), "win": round(win, 5)}
            for card, win in sorted(choice.starters.items())
        ],
    }
