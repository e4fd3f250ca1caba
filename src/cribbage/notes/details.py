"""What follows the verb on a line of notes. Ranks that come without suits stay so."""

import re
from typing import NamedTuple

from cribbage.cards import Cards
from cribbage.cards.articles import without_articles
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks, parse_play
from cribbage.cards.tokens import of_kind, refusal, tokens_in
from cribbage.errors import UnreadableError
from cribbage.text import quoted, require_short

_LONGEST_CARDS = 300  # Room for eight in words, each with its count.
_CUT_AT = re.compile(r"(.*) at ([0-9]{1,4})", re.IGNORECASE)
_ARTICLE = re.compile(r"\Aan? (?=[0-9]|[aAjJqQkK])")
_GO = re.compile(r",? ?\bgo\b", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:=|was|had|of|for|total|counts?|counted|scored) ?)?\(?([0-9]{1,2}|nothing|nineteen)\)?"
    r"(?: ?(?:points?|pts?))?",
    re.IGNORECASE,
)
_UNKNOWN = re.compile(r"\?*|-|unknown|not (?:noted|known|seen)", re.IGNORECASE)
_NOTHING = ("nothing", "nineteen", "19")  # No hand counts 19, so players say it of none.


class Details(NamedTuple):
    cards: Cards = ()
    number: int | None = None
    counts: tuple[int | None, ...] = ()


def cards_in(text: str) -> Cards:
    require_short(text, _LONGEST_CARDS, "the cards of one step")
    return as_typed(parse_cards_or_ranks(text))


def of_cut(text: str) -> Details:
    placed = _CUT_AT.fullmatch(text)
    card, place = (placed[1], int(placed[2])) if placed else (text, None)
    if len(cards := cards_in(_ARTICLE.sub("", card))) != 1:
        raise UnreadableError(f"{quoted(card)} is not one card, such as 5H or JC")
    return Details(cards, place)


def of_crib_without_cards(text: str) -> Details | None:
    if noted := _TOTAL.fullmatch(text):
        return Details(number=0 if noted[1].lower() in _NOTHING else int(noted[1]))
    return Details() if _UNKNOWN.fullmatch(text) else None


def of_play(text: str) -> Details:
    """A line may begin in the middle of a count, so its notes of the count are checked later."""
    text = " ".join(_GO.sub("", text).split())
    tokens = without_articles(tokens_in(text, _LONGEST_CARDS))
    if of_kind(tokens, "suit") or not tokens:
        return Details(cards_in(text))
    counts: list[int | None] = []
    for token in of_kind(tokens, "rank", "note"):
        if token.lastgroup == "rank":
            counts.append(None)
        elif counts and counts[-1] is None:
            counts[-1] = int(token["count"])
        else:
            raise refusal(token, "is a count that follows no card")
    for note in reversed(of_kind(tokens, "note")):
        text = f"{text[: note.start()]} {text[note.end() :]}"
    return Details(as_typed(parse_play(text)), counts=tuple(counts))
