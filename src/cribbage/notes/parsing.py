"""A line is read in as few clauses, and with as little left as a remark, as it can be.

It is refused if two ways tie.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cribbage.errors import UnreadableError
from cribbage.notes.clauses import Clause, entries_of
from cribbage.notes.entries import YOU, Entry, Verb
from cribbage.notes.grammar import clauses_at
from cribbage.notes.remarks import may_be_remarks, may_follow_a_remark
from cribbage.notes.vocabulary import NO_CARD, UNKNOWN
from cribbage.notes.words import Names, Word, kinds_of, words_in
from cribbage.text import quoted

_BETWEEN_CLAUSES = "-,.:=>/&()OU"
_ORDER = re.compile(r"ws[gl]?O|(?<=\()wO|w[-/]w(?![^).:])")  # As in "his score first".
_SET_ASIDE = 2  # What a word of a remark costs, where a clause costs 1.


class _Match(NamedTuple):
    verb: Verb | None
    start: int
    end: int
    found: re.Match[str] | None = None  # A word that is set aside has no production.


class _Place(NamedTuple):
    words: int
    in_a_remark: bool = False


_Reading = tuple[_Match, ...]
_Best = dict[_Place, tuple[int, list[_Reading]]]  # The cheapest ways there, with their cost.


@lru_cache(maxsize=4096)  # Most lines are in many games.
def entries_in(line: str, names: Names) -> tuple[Entry, ...]:
    words = words_in(line, names)
    if (order := _ORDER.search(kinds := kinds_of(words))) and words[order.start()].value != YOU:
        said = line[words[order.start()].start : words[order.end() - 1].end]
        raise UnreadableError(f"{quoted(said)} would turn the scores round: give yours first")
    readings, reached = _readings(kinds)
    if not readings:
        raise _not_understood(line, words, reached)
    first, *others = [tuple(_entries(line, words, reading)) for reading in readings]
    for other in others:
        if _meaning(other) != _meaning(first):
            one, two = (" + ".join([quoted(x.text) for x in each]) for each in (first, other))
            raise UnreadableError(f"this may be {one}, or {two}: put a comma between the parts")
    return first


def _meaning(entries: tuple[Entry, ...]) -> list[Entry]:
    return [entry._replace(text="") for entry in entries if entry.verb is not Verb.REMARK]


def _entries(line: str, words: list[Word], reading: _Reading) -> Iterator[Entry]:
    for at, (verb, start, end, found) in enumerate(reading):
        if found and verb:
            yield from entries_of(verb, Clause(line, words, found))
        elif verb:
            is_lone = kinds_of(words[start - 1 : end]) in (",x", "cx", "nx", "-x")
            if is_lone and at and reading[at - 1].verb in (Verb.PLAY, Verb.CARDS):
                raise _not_understood(line, words, start)  # It may be one more card.
            yield Entry(verb, text=line[words[start].start : words[end - 1].end])


@lru_cache(maxsize=4096)
def _readings(kinds: str) -> tuple[list[_Reading], int]:
    """Up to two of the cheapest, and how many words any reading got through."""
    best: _Best = {_Place(0): (0, [()])}
    for at, may_be_a_remark in enumerate(may_be_remarks(kinds)):
        places = [x for x in (_Place(at), _Place(at, in_a_remark=True)) if x in best]
        clauses = clauses_at(kinds, at) if places else []
        for place in places:
            cost, readings = best[place]
            for verb, found in clauses:
                if not place.in_a_remark or may_follow_a_remark(verb, found):
                    more = 1 + _SET_ASIDE * len(found[0]) * (verb is Verb.REMARK)
                    clause = _Match(verb, at, found.end(), found)
                    _offer(best, _Place(clause.end), cost + more, [(*x, clause) for x in readings])
            if kinds[at] in _BETWEEN_CLAUSES:
                _offer(best, _Place(at + 1, place.in_a_remark and kinds[at] == "O"), cost, readings)
            elif may_be_a_remark:
                longer = [_with_a_remark(reading, kinds, at) for reading in readings]
                _offer(best, _Place(at + 1, in_a_remark=True), cost + _SET_ASIDE, longer)
    if last := best.get(_Place(len(kinds), in_a_remark=True)):
        _offer(best, _Place(len(kinds)), *last)
    return best.get(_Place(len(kinds)), (0, []))[1], _reached(best)


def _with_a_remark(reading: _Reading, kinds: str, at: int) -> _Reading:
    """A word joins any remark that it follows."""
    if reading and not reading[-1].found and "." not in kinds[reading[-1].end : at]:
        return (*reading[:-1], reading[-1]._replace(end=at + 1))
    return (*reading, _Match(Verb.REMARK, at, at + 1))


def _offer(best: _Best, place: _Place, cost: int, readings: list[_Reading]) -> None:
    if place not in best or cost < best[place][0]:
        best[place] = cost, readings
    elif cost == best[place][0]:
        best[place] = cost, [*best[place][1], *readings][:2]


def _reached(best: _Best) -> int:
    return max(place.words for place in best if not place.in_a_remark)


def _not_understood(line: str, words: list[Word], reached: int) -> UnreadableError:
    rest = words[reached:]
    stop = kinds_of(rest).find(".")
    rest = rest[:stop] if stop > 0 else rest
    odd = next((word for word in rest if word.kind in (UNKNOWN, NO_CARD, "!")), None)
    unknown = line[odd.start : odd.end] if odd else ""
    if odd and odd.kind == NO_CARD:
        why = f"{quoted(unknown)} is not a card such as 5H, 10D or K"
    elif unknown[:1].isupper():
        why = f"{quoted(unknown)} is not understood. If it is a name, give it as in 'opponent: Ann'"
    elif unknown:
        why = f"{quoted(unknown)} is not understood. Put # before a remark"
    elif any(word.kind == "Y" for word in rest):
        why = "give a flush or nobs by the hand's count, as in 'my hand 12'"
    else:
        said = quoted(line[rest[0].start : rest[-1].end])
        why = f"{said} needs cards or a number, or is out of place"
    return UnreadableError(why)
