"""Whether an "a" is an ace, as in "a 2 3", or an article, as in "4, 6 and a 5"."""

import re
from itertools import pairwise

from cribbage.cards.tokens import Token, gap, of_kind
from cribbage.errors import UnreadableError
from cribbage.text import quoted

# The words after which English would have an article.
_LEADS = "and|with|on|then|is|was|of|cut|starter|turned|turn|up|flipped"
_LEAD = re.compile(rf"\b({_LEADS}):? \Z", re.IGNORECASE)
_PROSE = re.compile(rf"\b(?:{_LEADS}|an)\b", re.IGNORECASE)
_NUMBERED = {str(rank) for rank in range(2, 11)}
_STARTER_OF = re.compile(" of ", re.IGNORECASE)


def without_articles(tokens: list[Token]) -> list[Token]:
    doubtful = [at for at in range(len(tokens) - 1) if _could_be_article(*tokens[at : at + 2])]
    if not doubtful:
        return tokens
    parts = of_kind(tokens, "rank", "suit")
    if of_kind(parts, "suit"):
        # Here an ace has a suit, which comes after it unless the first card's comes before.
        articles = set(doubtful if parts[0].lastgroup == "rank" else ())
    else:
        articles = set(filter(_Sentence(tokens, doubtful).has_article_at, doubtful))
    return [token for at, token in enumerate(tokens) if at not in articles]


def _could_be_article(token: Token, following: Token) -> bool:
    letter_before = token.string[: token.start()][-1:].isalnum()
    return (
        token[0] in ("a", "A")
        and not letter_before
        and gap(token, following).rstrip("'\"‘“") == " "
        and (following.lastgroup in ("rank", "starter") or _leads_to_brackets(token, following))
    )


def _leads_to_brackets(a: Token, following: Token) -> bool:
    """As in "4, 6 and a (5)". In "4 a (5)" an ace has made the count 5."""
    a_card = following.lastgroup == "note" and following[0][1:-1].strip() in _NUMBERED
    lead = _LEAD.search(a.string, max(0, a.start() - 10), a.start())
    return a[0] == "a" and bool(lead) and (a_card or following.lastgroup == "open")


def _side_by_side(one: Token | None, other: Token | None) -> bool:
    """Two cards with no more than a space between them."""
    both = one and other and one.lastgroup == other.lastgroup == "rank"
    return bool(both) and gap(one, other) in ("", " ")


class _Sentence:
    """Ranks with no suits, where only the way that the rest is written can tell."""

    def __init__(self, tokens: list[Token], doubtful: list[int]) -> None:
        self._tokens = dict(enumerate(tokens))
        self._text = tokens[0].string
        self._is_prose = bool(_PROSE.search(self._text))
        self._has_articles = " an " in self._text or any(tokens[at][0] == "a" for at in doubtful)
        listed = {at for at, pair in enumerate(pairwise(tokens)) if _side_by_side(*pair)}
        self._lists_with_spaces = bool(listed.difference(doubtful))

    def has_article_at(self, at: int) -> bool:
        a, named = self._tokens[at], self._tokens[at + 1]
        before, after = self._tokens.get(at - 1), self._tokens.get(at + 2)
        small, lead = a[0] == "a", _LEAD.search(self._text, max(0, a.start() - 10), a.start())
        if named.lastgroup == "starter":  # "a cut of 5", but "2 3 4 A cut 5".
            return bool(after and (_STARTER_OF.fullmatch(gap(named, after)) or (small and lead)))
        spelt_out = len(named[0]) > 2
        if small and spelt_out:
            return True
        if _side_by_side(before, a) or _side_by_side(named, after):
            return False
        if lead:
            if not small and not lead[1].islower():
                raise _unclear(a, named)  # Where words have capitals, a capital says nothing.
            return small
        if before and (not small or before.lastgroup in ("go", "choice")):
            return False
        if before and before.lastgroup == "rank" and " " not in gap(before, a):  # "2-3-4-a 5".
            return False
        if spelt_out or (after and (after.lastgroup == "starter" or after[0].lower() == "with")):
            return True
        if self._lists_with_spaces or not (before or after):
            return False
        if self._is_prose and self._has_articles:
            return True
        if self._is_prose or small:
            raise _unclear(a, named)
        return False


def _unclear(a: Token, named: Token) -> UnreadableError:
    words = quoted(f"{a[0]} {named[0]}")
    return UnreadableError(f"{words} is one card or two: write {named[0]}, or A-{named[0]}")
