"""The grammar of notes. A line is a row of clauses, and every word belongs to one.

A production is a pattern over the kinds of words, whose letters are in `vocabulary`. A space in it
allows a colon, an arrow or =. A line is read in as few clauses, and with as little left as a
remark, as it can be. It is refused if two ways tie.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cribbage.errors import UnreadableError
from cribbage.notes.clauses import Clause, entries_of
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.vocabulary import NO_CARD, UNKNOWN
from cribbage.notes.words import Names, Word, kinds_of, words_in
from cribbage.text import quoted

_CUT_CARD = "a?[cn](?:_?c)?"
_NOT_THE_STARTER = f"(?!{_CUT_CARD}[uL](?![:=>]?\\(?[acn])|nfJ)"  # As in "threw Q K, 5 cut".
_NOT_A_SCORE = "(?!-N|(?<=N)-|[,&]+(?:n-N|N-[nN]))"  # As in "cut 5, 10-20".
_MORE_CARDS = f"(?:{_NOT_A_SCORE}[-,&_+]*{_NOT_THE_STARTER}[acnN])*"
_SAID = "a?(?:[oz]|y(?:_n)?|N[nN]?)P?"
_SCORES = r"\*?[nN]\*?(?:{}\*?[nN]\*?){{1,2}}(?![-_]?[cnN])"
_CHAT = r"[^cnNZYMRS,.:()/]"
_PARTS = {
    "WHO": "(?:(?P<who>[wr]):?)",
    "OWNER": "(?P<owner>w)",
    "CARDS": rf"\(?(?P<cards>(?!N-|n-N|aY)[acnN]{_MORE_CARDS}(?:,?_c)?)",
    "LAID": f"(?P<cards>(?!a[oy])[acn](?:[-,&_]*(?!a[oy]){_NOT_THE_STARTER}[acn])*)",
    "ONE": f"(?P<cards>{_CUT_CARD})",
    "NUMBER": r"\(?(?P<numbers>[nN])(?![-_]?[cnN])P?\)?",
    # After a card: "(15-2)", "+2", "for 11", "for a run of three and a go".
    "CALLS": rf"(?P<numbers>(?:\([nNozy][-nNozyYJP,:+/&f_a=]*\)|\+[nN]|[-,&]?a?o(?:f[nN])?"
    rf"|(?:[,&]?[feEmg=](?:{_SAID}|nP?)|[,&]?a?y(?:_n)?|,?N(?=fn))(?:[-f][nN]P?|[,&f]{{1,2}}a?[ozy](?:_n)?|&N[nN]?)*)*)",
    "WORTH": r"(?:[,:]?[fm(=](?P<numbers>[nN])P?\)?)?",
    "WHY": r"(?:[,(]?[v&i]?a?Y(?:&Y)?\)?)?",
    "SCORES": f"(?P<numbers>{_SCORES.format('(?:[-:]|iw?)')})",
    "ANY_SCORES": f"(?P<numbers>{_SCORES.format('(?:[-:/,&]|iw?)?')})",
    "BY_NAME": r"(?P<numbers>(?:[-,&:/]?w:?@?[nN]\*?)+)",
    "WHEN": "(?:[@i]?[AB](?:[dh][nN]?(?=:))?)",
    "ASIDE": "[waivf@_&OzL]*x[xwaivf@_&OzL]*",
    "CHAT": f"(?:{_CHAT}*[xK!]{_CHAT}*|[waivf@_&OzLABGWUP]{{2,}})",
}
_PRODUCTIONS: list[tuple[str, Verb | None]] = [
    # The game and the score
    ("(?:[xGbvlK]|(?<=v)w)*[iG] \\(?(?P<numbers>N)(?![-:i][nN])P?", Verb.TARGET),
    ("a?(?P<numbers>N)-?P?G|[xbvl]*a?S(?: \\(?i?(?P<again>N))?", Verb.TARGET),
    ("WHEN?@?s WHEN? @?(?:ANY_SCORES)(?:i(?P<who_leads>w)(?![bdhs]))?", Verb.SCORE),
    ("WHEN?s WHEN? BY_NAME", Verb.SCORE),
    ("WHEN BY_NAME", Verb.SCORE),
    ("WHO?(?P<lead>[LW]) @?SCORES", Verb.SCORE),
    ("w?WHEN? @?SCORES(?:i(?P<who_leads>w)(?![bdhs]))?", Verb.SCORE),
    ("WHO(?:s|@) NUMBER", Verb.SCORE),
    # Who deals
    ("O[dh]|d NUMBER", Verb.HEADING),
    ("h NUMBER", Verb.HAND_NUMBER),
    ("(?P<who>w)[db]|[db] (?P<owner>w)(?![:]?[acnN])", Verb.DEALS),
    ("(?P<role>r)(?: (?P<who>w)|(?! x))", Verb.DEALS),
    ("(?P<who>w) (?P<role>r)", Verb.DEALS),
    # The counts
    ("WHO?h [msP]?[gf_]? NUMBER WHY", Verb.HAND_COUNT),
    ("WHO[gh]m? NUMBER(?:[if]w?h)?WHY", Verb.HAND_COUNT),
    ("(?:WHO g?)?(?P<numbers>[nN])P?[if]w?h WHY", Verb.HAND_COUNT),
    ("OWNER?b [gmsP]*[f_]? NUMBER WHY", Verb.CRIB_COUNT),
    ("(?:WHO g?)?(?P<numbers>[nN])P?[if]OWNER?b(?! [acnN])WHY", Verb.CRIB_COUNT),
    ("WHO m? NUMBER,?[(v&]a?Y(?:&Y)?\\)?", Verb.HAND_COUNT),
    ("(?:WHO[eE]|E) NUMBER", Verb.PEGGED),
    ("WHO[m+]? NUMBER", Verb.FIGURE),
    ("w?[bh] U+", None),
    ("X|[le] U+", Verb.SKIP),
    # The cards
    ("bd CARDS", Verb.CRIB_DEALT),
    ("OWNER d(?P<who>w) CARDS", Verb.DEALT),
    ("WHO?g?d CARDS", Verb.DEALT),
    ("WHO?(?:[gh]+|(?<=w)n(?=:)) CARDS WORTH WHY", Verb.HAND),
    ("WHO?k CARDS WORTH WHY", Verb.KEEP),
    ("WHO?tw? CARDS(?:iOWNER?b|iw)?", Verb.DISCARD),
    ("WHO?t?iOWNER?b CARDS", Verb.DISCARD),
    ("CARDS iOWNER?b", Verb.DISCARD),
    ("OWNER?bg? CARDS WORTH WHY", Verb.CRIB),
    ("WHO?uu?w?_? CARDS(?:@(?P<numbers>[nN]))?", Verb.CUT),
    ("ONE[uL]", Verb.CUT),
    ("(?:[wr][gEm]?)?f?n?P?f?J(?:fn|[fi]w)?", None),  # The rules peg heels.
    ("WHO?g?[leE][lv]? w?\\(?LAID CALLS", Verb.PLAY),
    ("LAID\\(WHO\\)", Verb.PLAY),
    ("(?:WHO )?LAID CALLS", Verb.CARDS),
    ("(?:WHO )?(?P<cards>N)", Verb.CARDS),
    ("(?:w )?[lgmE]?(?:[nN]P?f)?a?[oz]P?(?:f(?:N|w))?|[le]:", Verb.GO),
    # Muggins, and giving up
    ("WHO?C NUMBER", Verb.CLAIM),
    ("WHO?M NUMBER", Verb.MUGGINS),
    ("WHO?D", Verb.ACCEPT),
    ("WHO?R", Verb.RESIGN),
    # What says nothing of the game: a title, an aside, a question
    ("w?q[^.]*", Verb.REMARK),
    ("w?[bGl]*v(?:w(?:[,&]w)*|x+)|w?WG?", Verb.REMARK),
    (
        r"(?<![^,.()/])(?!(?:x[ltkd]|w?[tkul]a?x)(?![^,.]))CHAT(?::CHAT)*(?![^,.:()/])(?![,:(/][acn]|:N)",
        Verb.REMARK,
    ),
    # Beside cards, which the rules will check, one needs no stop to part it from them.
    (r"(?<![^,.()/])ASIDE(?=w[dgktul])|(?<=[cnb])(?=[^,.()/]{2})ASIDE(?![^,.()/])", Verb.ASIDE),
]
_CHECKED = (Verb.DEALS, Verb.DEALT, Verb.HAND, Verb.KEEP, Verb.DISCARD, Verb.CUT, Verb.PLAY)
_BETWEEN_CLAUSES = "-,.:=>/&()OU"


class _Match(NamedTuple):
    verb: Verb | None
    found: re.Match[str]


_Reading = tuple[_Match, ...]
_Best = dict[int, tuple[int, list[_Reading]]]  # The cheapest of so many words, with their cost.


@cache
def _productions() -> list[tuple[re.Pattern[str], Verb | None]]:
    part = re.compile("|".join(sorted(_PARTS, key=len, reverse=True)))

    def pattern(form: str) -> re.Pattern[str]:
        joined = re.sub(" (WORTH|WHY|CALLS)", r"(?:\1)", form)
        return re.compile(part.sub(lambda name: _PARTS[name[0]], joined).replace(" ", "[:=>]?"))

    return [(pattern(form), verb) for form, verb in _PRODUCTIONS]


@lru_cache(maxsize=4096)  # Most lines are in many games.
def entries_in(line: str, names: Names) -> tuple[Entry, ...]:
    words = words_in(line, names)
    readings, reached = _readings(kinds_of(words))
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
    for at, (verb, found) in enumerate(reading):
        if verb is Verb.ASIDE:
            beside = reading[at + 1] if found.string[found.end() :][:1] == "w" else reading[at - 1]
            if beside.verb not in _CHECKED:
                raise _not_understood(line, words, found.start())
            verb = Verb.REMARK
        elif at and found[0] == UNKNOWN and reading[at - 1].verb in (Verb.PLAY, Verb.CARDS):
            raise _not_understood(line, words, found.start())  # It may be one more card.
        if verb:
            yield from entries_of(verb, Clause(line, words, found))


@lru_cache(maxsize=4096)
def _readings(kinds: str) -> tuple[list[_Reading], int]:
    """Up to two of those with fewest clauses, and how many words any reading got through."""
    best: _Best = {0: (0, [()])}
    for at in range(len(kinds)):
        if at not in best:
            continue
        clauses: dict[int, _Match] = {}
        for pattern, verb in _productions():
            if found := pattern.match(kinds, at):
                clauses.setdefault(found.end(), _Match(verb, found))
        cost, readings = best[at]
        for end, clause in clauses.items():
            more = 1 + (end - at) * (clause.verb in (Verb.REMARK, Verb.ASIDE))
            _offer(best, end, cost + more, [(*reading, clause) for reading in readings])
        if kinds[at] in _BETWEEN_CLAUSES:
            _offer(best, at + 1, cost, readings)
    return best[len(kinds)][1] if len(kinds) in best else [], max(best)


def _offer(best: _Best, end: int, cost: int, readings: list[_Reading]) -> None:
    if end not in best or cost < best[end][0]:
        best[end] = cost, readings
    elif cost == best[end][0]:
        best[end] = cost, [*best[end][1], *readings][:2]


def _not_understood(line: str, words: list[Word], reached: int) -> UnreadableError:
    rest = words[reached:]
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
        why = f"{quoted(line[rest[0].start :])} needs cards or a number, or is out of place"
    return UnreadableError(why)
