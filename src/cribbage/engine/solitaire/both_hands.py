"""The most that two hands can peg when one player lays them both.

`best_line` follows the rules card by card. `kernels.both_hands` does the same far faster, and a
test holds the two equal.
"""

from collections.abc import Sequence
from functools import lru_cache

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import fitting, total
from cribbage.engine.wasm.machine import shipped
from cribbage.engine.wasm.questions import PeggingQuestion, numbers
from cribbage.rules.solitaire.play import ThePlay


def line_from(play: ThePlay, card: Card) -> tuple[int, Cards]:
    """The most that can be pegged by laying this card now, and an order of cards that does it."""
    laid = play.after(card)
    points, line = best_line(laid.play)
    return total(laid.items + laid.for_last) + points, (card, *line)


@lru_cache(maxsize=4096)  # About two plays.
def best_line(play: ThePlay) -> tuple[int, Cards]:
    lines = [line_from(play, card) for card in fitting(play.hand, play.pile)]
    return max(lines, key=lambda line: line[0], default=(0, ()))


def most_pegged_by(keeps: Sequence[tuple[Cards, Cards]]) -> list[int]:
    """For each Hand 1 and Hand 2, up to all those of one deal."""
    question = PeggingQuestion.blank()
    question.count = len(keeps)
    question.keeps[: len(keeps)] = [[numbers(first), numbers(second)] for first, second in keeps]
    points: list[int] = shipped().ask("peg_both_hands", question).points[: len(keeps)].tolist()
    return points
