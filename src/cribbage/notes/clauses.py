"""From a clause that the grammar has found, to what it says."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cribbage.cards import Card, Cards
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.errors import UnreadableError
from cribbage.notes.entries import DEALER, EVERYONE, PONE, THEM, YOU, Entry, Verb
from cribbage.notes.vocabulary import NUMBER, PLAYER, RANK
from cribbage.notes.words import PLURAL, Word, kinds_of
from cribbage.text import quoted

_SHORT_GAME = 61


class Clause(NamedTuple):
    line: str
    words: list[Word]  # Of the whole line.
    found: re.Match[str]

    def part(self, name: str) -> list[Word]:
        given = name in self.found.re.groupindex and self.found[name]
        return self.words[slice(*self.found.span(name))] if given else []

    def value(self, name: str) -> int | None:
        return next((word.value for word in self.part(name)), None)

    def text(self, words: list[Word] | None = None) -> str:
        words = words or self.words[slice(*self.found.span())]
        return self.line[words[0].start : words[-1].end]

    def card_text(self, words: list[Word]) -> str:
        """For the parser of cards, which needs each "and" to tell an article from an ace."""
        if re.search("&a[cn]$", kinds_of(words)) and kinds_of(words).count("a") > 2:
            words = [word for word in words if word.kind != "a"]  # "A 3 a 4 and a 10" has no ace.
        text = self.text(words[:1])
        for before, word in pairwise(words):
            text += " " * (word.start > before.end) + (
                "and" if word.kind == "&" else self.text([word])
            )
        return f"pair of {text}" if PLURAL.fullmatch(text.lower()) else text

    @property
    def numbers(self) -> tuple[int, ...]:
        words = self.part("numbers") + self.part("again")
        return tuple([word.value for word in words if word.kind in (RANK, NUMBER)])


def entries_of(verb: Verb, clause: Clause) -> Iterator[Entry]:
    who = EVERYONE if clause.part("each") or clause.part("all") else clause.value("who")
    entry = Entry(verb, who, (), clause.numbers, clause.text())
    owner = clause.value("owner")
    if owner is not None:
        yield Entry(Verb.DEALS, owner, text=entry.text)
    match verb:
        case Verb.DEALS if owner is None:
            yield _dealer(entry, clause.value("role"))
        case Verb.DEALS:
            pass
        case Verb.TARGET:
            yield entry._replace(numbers=entry.numbers or (_SHORT_GAME,))
        case Verb.SCORE:
            yield from _scores(entry, clause)
        case Verb.MARGIN:
            yield entry._replace(numbers=(entry.numbers[0] * (clause.value("lead") or 0),))
        case Verb.HAND_COUNT | Verb.PEGGED if entry.numbers[1:]:
            first = entry.seat or YOU
            for seat, points in zip((first, YOU if first else THEM), entry.numbers, strict=True):
                yield entry._replace(seat=seat, numbers=(points,))
        case Verb.FIGURE if re.fullmatch("[wr][:=>]?n", clause.found[0]):
            yield entry._replace(cards=(Card(entry.numbers[0], ""),))
        case Verb.PLAY | Verb.CARDS:
            yield from _laid(entry, clause)
        case Verb.CUT:
            yield _cut(entry, clause)
        case Verb.GO if "o" not in clause.found[0]:
            pass  # The last card, or a heading over the play.
        case Verb.HAND | Verb.KEEP | Verb.CRIB:
            yield entry._replace(cards=_cards(clause.card_text(clause.part("cards"))), numbers=())
            if entry.numbers:
                counted = Verb.CRIB_COUNT if verb is Verb.CRIB else Verb.HAND_COUNT
                yield entry._replace(verb=counted)
        case _:
            cards = clause.part("cards")
            yield entry._replace(cards=_cards(clause.card_text(cards)) if cards else ())


def _dealer(entry: Entry, role: int | None) -> Entry:
    """One who is pone does not deal, but sits next to the dealer."""
    seat = YOU if entry.seat is None else entry.seat
    return entry._replace(seat=seat, numbers=(role or DEALER,) if role == PONE else ())


def _scores(entry: Entry, clause: Clause) -> Iterator[Entry]:
    words, when = clause.part("numbers"), clause.found[0]
    kinds = kinds_of(words)
    if "B" in when:
        entry = entry._replace(verb=Verb.SCORE_BEFORE)
    elif "A" in when or "W" in when:
        entry = entry._replace(verb=Verb.SCORE_AFTER)
    if kinds.count(PLAYER) == len(entry.numbers):
        seats = [word.value for word in words if word.kind == PLAYER]
        for seat, score in zip(seats, entry.numbers, strict=True):
            yield entry._replace(seat=seat, numbers=(score,))
        return
    if len(entry.numbers) == 1:
        yield entry
        return
    if lead := clause.value("lead") or (1 if clause.part("who_leads") else 0):
        mine = (clause.value("who_leads") or entry.seat or YOU) == YOU
        entry = entry._replace(numbers=tuple(sorted(entry.numbers, reverse=mine == (lead > 0))))
    elif _is_theirs_first(clause):
        entry = entry._replace(numbers=entry.numbers[::-1])
    sides = re.findall(r"\*?[nN]\*?", kinds)
    starred = [side for side, score in enumerate(sides) if "*" in score]
    if starred[1:]:
        raise UnreadableError(f"{quoted(entry.text)} stars more than one player")
    if clause.found[0] in ("n-n", "n-n-n", "n:n"):
        entry = entry._replace(verb=Verb.CARDS, cards=tuple([Card(n, "") for n in entry.numbers]))
    yield entry._replace(seat=next(iter(starred), None))


def _is_theirs_first(clause: Clause) -> bool:
    """As in "104 to my 88". "Bill 104-88" may be his score first, or that he leads."""
    named = [word.value for word in clause.part("numbers") if word.kind == PLAYER]
    first = clause.words[clause.found.start()]
    if not named and first.kind == PLAYER and first.value != YOU:
        raise UnreadableError(
            f"{quoted(clause.text())} may have either score first: give yours first, with no name"
        )
    return named == [YOU]


def _laid(entry: Entry, clause: Clause) -> Iterator[Entry]:
    words, calls = clause.part("cards"), clause.part("numbers")
    if kinds_of(words) in ("an", "ac") and entry.seat is None and entry.verb is Verb.CARDS:
        card = clause.text(words[1:])
        if clause.text(words[:1]) == "a" and len(card) < 3:
            raise UnreadableError(
                f"{quoted(clause.text(words))} is one card or two: write {card}, or A-{card}"
            )
    if entry.seat is not None and re.match("a[cn]", kinds_of(words)) and len(words) < 5:
        words = words[1:]
    if kinds_of(words) == "cn" and entry.seat is not None and _has_suit(clause.text(words[:1])):
        # As in "me QC 10", where a card would have had its suit too.
        words, entry = words[:1], entry._replace(numbers=(words[1].value, *entry.numbers))
    if kinds_of(words) == NUMBER:
        entry = entry._replace(verb=Verb.FIGURE, numbers=(words[0].value,))
        yield entry
        return
    yield entry._replace(cards=_cards(clause.card_text(words)))
    if "o" in kinds_of(calls):
        yield Entry(Verb.GO, text=entry.text)


def _has_suit(card: str) -> bool:
    return len(card) > 1 and bool(_cards(card)[0].suit)


def _cut(entry: Entry, clause: Clause) -> Entry:
    words = clause.part("cards")
    text = clause.card_text(words[1:] if words[1:] and words[0].kind == "a" else words)
    if len(cards := _cards(text)) != 1:
        raise UnreadableError(f"{quoted(text)} is not one card, such as 5H or JC")
    return entry._replace(cards=cards)


@lru_cache(maxsize=4096)
def _cards(text: str) -> Cards:
    return as_typed(parse_cards_or_ranks(text))
