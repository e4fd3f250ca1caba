"""Which of five typed cards is marked as the starter: by a word, a star, brackets or a divider."""

import re
from collections.abc import Iterator

from cribbage.cards.tokens import Token, gap

_PAUSE = re.compile(r"[,.]|\b(?:and|hand)\b", re.IGNORECASE)


def marked_starters(tokens: list[Token]) -> Iterator[int | None]:
    """Which card each mark points to, or None for a mark that points to no one card."""
    cards_before, opened = 0, []
    gaps: dict[str | None, set[int]] = {"bar": set(), "divider": set()}
    padded = [None, *tokens, None]
    for previous, token, following in zip(padded, tokens, padded[2:], strict=False):
        match token.lastgroup:
            case "rank":
                cards_before += 1
            case "star" if cards_before and previous and previous.end() == token.start():
                yield cards_before - 1
            case "starter" if 0 < cards_before < 4 and _looks_back(previous, token, following):
                yield cards_before - 1
            case "starter" if cards_before == 4 and _looks_back(previous, token, following):
                yield None if "," in gap(token, following) else 4  # "5 5 J 8 cut, Q".
            case "starter" | "star":
                yield {0: 0, 4: 4, 5: 4}.get(cards_before)
            case "open":
                opened.append(cards_before)
            case "close" if not opened:
                yield None
            case "close":
                start = opened.pop()
                # "(cut)" marks the card before it, unless the last card comes straight after.
                if not (start == cards_before < 4 and previous and previous.lastgroup == "starter"):
                    yield from _bracketed(start, cards_before)
            case "bar" | "divider" if 0 < cards_before < 5:
                gaps[token.lastgroup].add(cards_before)
    if opened:
        yield None
    for kind, places in gaps.items():
        if places in ({1}, {4}):
            yield 0 if places == {1} else 4
        elif kind == "bar" and 0 < len(places) < 4:
            yield None


def _looks_back(previous: Token | None, word: Token, following: Token | None) -> bool:
    """As in "8 cut, 5-5-J-Q" and "8 (cut) 5-5-J-Q": it closes a phrase that has a card in it."""
    if not (previous and following) or _PAUSE.search(gap(previous, word)):
        return False
    closed = following.lastgroup in ("divider", "bar", "close") and following[0] != ":"
    return previous.lastgroup in ("rank", "suit", "open") and (
        closed or bool(_PAUSE.search(gap(word, following)))
    )


def _bracketed(start: int, end: int) -> list[int | None]:
    """Brackets may hold the starter, the four cards of the hand, or all five."""
    if end - start == 1:
        return [start]
    if end - start == 4:
        return [0 if start else 4]
    return [] if end - start == 5 or start == end == 5 else [None]
