"""Which of the typed cards is marked as the starter: by a word, a star, brackets or a divider."""

import re
from collections.abc import Iterator

from cribbage.cards.tokens import Token, gap

_PAUSE = re.compile(r"[,.]|\b(?:and|hand)\b", re.IGNORECASE)


def marked_starters(tokens: list[Token], cards: int) -> Iterator[int | None]:
    """Which card each mark points to, or None for a mark that points to no one card."""
    cards_before, opened, last = 0, [], cards - 1
    gaps: dict[str | None, set[int]] = {"bar": set(), "divider": set()}
    padded = [None, *tokens, None]
    for previous, token, following in zip(padded, tokens, padded[2:], strict=False):
        match token.lastgroup:
            case "rank":
                cards_before += 1
            case "star" if cards_before and previous and previous.end() == token.start():
                yield cards_before - 1
            case "starter" if 0 < cards_before < last and _looks_back(previous, token, following):
                yield cards_before - 1
            case "starter" if cards_before == last and _looks_back(previous, token, following):
                yield None if "," in gap(token, following) else last  # "5 5 J 8 cut, Q".
            case "starter" | "star":
                yield {0: 0, last: last, cards: last}.get(cards_before)
            case "open":
                opened.append(cards_before)
            case "close" if not opened:
                yield None
            case "close":
                start = opened.pop()
                # "(cut)" marks the card before it, unless the last card comes straight after.
                if not (
                    start == cards_before < last and previous and previous.lastgroup == "starter"
                ):
                    yield from _bracketed(start, cards_before, cards)
            case "bar" | "divider" if 0 < cards_before < cards:
                gaps[token.lastgroup].add(cards_before)
    if opened:
        yield None
    for kind, places in gaps.items():
        if places in ({1}, {last}):
            yield 0 if places == {1} else last
        elif kind == "bar" and 0 < len(places) < last:
            yield None


def _looks_back(previous: Token | None, word: Token, following: Token | None) -> bool:
    """As in "8 cut, 5-5-J-Q" and "8 (cut) 5-5-J-Q": it closes a phrase that has a card in it."""
    if not (previous and following) or _PAUSE.search(gap(previous, word)):
        return False
    closed = following.lastgroup in ("divider", "bar", "close") and following[0] != ":"
    return previous.lastgroup in ("rank", "suit", "open") and (
        closed or bool(_PAUSE.search(gap(word, following)))
    )


def _bracketed(start: int, end: int, cards: int) -> list[int | None]:
    """Brackets may hold the starter, the hand, or all of them."""
    if end - start == 1:
        return [start]
    if end - start == cards - 1:
        return [0 if start else cards - 1]
    return [] if end - start == cards or start == end == cards else [None]
