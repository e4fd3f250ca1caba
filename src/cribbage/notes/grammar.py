"""The grammar of notes. A line is a row of clauses and remarks, and every word belongs to one.

A production is a pattern over the kinds of words, whose letters are in `vocabulary`. A space in it
allows a colon, an arrow or =.
"""

import re
from functools import cache

from cribbage.notes.entries import Verb

_CUT_CARD = "a?[cn](?:_?c)?"
_NOT_THE_STARTER = f"(?!{_CUT_CARD}[uL](?![:=>]?\\(?[acn])|nfJ)"  # As in "threw Q K, 5 cut".
_NOT_A_SCORE = "(?!-N|(?<=N)-|[,&]+(?:n-N|N-[nN]))"  # As in "cut 5, 10-20".
_MORE_CARDS = f"(?:{_NOT_A_SCORE}[-,&_V+]*{_NOT_THE_STARTER}[acnN])*"
_SCORES = r"\*?[nN]\*?(?:{}\*?[nN]\*?){{1,2}}(?![-_]?[cnN])"
# What may be said of a card as it is laid. The rules check each number.
_CALLS = (
    r"\([nNozya+][-nNozyYJP,:+/&f_a=]*\)",  # "(15-2)"
    r"\+[nN]",
    r"[,&]*[feEmg=]+a?(?:[nN]P?(?:-[nN])?|[ozy])",  # "for 11", "and got a go"
    r"[-,:&+]*a?(?:y(?:_n|n(?![-,]?[cn]))?|[oz](?:N(?![-:i][nN]))?)",  # "a run of three", "go 1"
    r"(?<=y)_n",
    # "Fifteen two", "me 9 19". In a bare list of cards, 19 might be two more.
    r"(?:[,:&]+|(?<=[wla][cn]))N(?![-:i][nN])(?:&?n(?![-,]?[cn]))?P?",
    r"(?<=[fmg]N)&?n(?![-,]?[cn])",
)
_PARTS = {
    "WHO": "(?:(?P<who>[wr]):?)",
    "OWNER": "(?P<owner>w)",
    "CARDS": rf"\(?(?P<cards>(?!N-|n-N|aY)[acnN]{_MORE_CARDS}(?:,?[_V]c)?)",
    "LAID": f"(?P<cards>(?!a[oy]|aaaaa)[acn](?:[-,&_]*(?!a[oy]){_NOT_THE_STARTER}[acn])*)",
    "ONE": f"(?P<cards>{_CUT_CARD})",
    "NUMBER": r"(?:\((?=[nN]P?\)))?(?P<numbers>[nN])(?![-_]?[cnN])P?",
    # "Fifteen two, fifteen four and a pair is six".
    "ALOUD": r"(?:N-?[nN][,&]+)+(?:N-?|(?:(?:[nN]f|a)?[yY](?:_n)?[,&]*)+[fm]?)(?P<numbers>[nN])",
    "BOTH": "(?P<numbers>[nN][-i][nN])(?![-_]?[cnN])",
    "CALLS": f"(?P<numbers>(?:{'|'.join(_CALLS)})*)",
    "WORTH": r"(?:[,:]?[fm(=](?P<numbers>[nN])P?\)?)?",
    "WHY": r"(?:[,(]?[v&i]?(?:[nN]f)?a?Y(?:&Y)?\)?)?",
    "HEELS": r"(?:[,(&]?(?:w?[gEm]?[nN]P?[fi][wJ]|J,?w\+n)\.?\)?)?",
    "SCORES": f"(?P<numbers>{_SCORES.format('(?:[-:]|iw?)')})",
    "ANY_SCORES": f"(?P<numbers>{_SCORES.format('(?:[-:/,&]|iw?)?')})",
    "LEADER": "(?:[if]?(?P<who_leads>w)(?![^,./()&L]))?",
    "BY_NAME": r"(?P<numbers>(?:[-,&:/v]*w[:g]?@?[nN]P?\*?)+|(?:[,&]*[nN]f?w){2,3})",
    "TITLE": "(?:(?<![^,.:(/xGbK])(?<!wx)|(?<=vw)|(?=G))",  # Not as in "he got to 61".
    "WHEN": "(?:[@i]?[AB](?:_?O?[dh](?:[nN](?=:))?)?)",
}
_PRODUCTIONS: list[tuple[str, Verb | None]] = [
    # The game and the score
    ("TITLE[Gbl]*[iG]_? \\(?(?P<numbers>N)(?![-:i][nN])P?", Verb.TARGET),
    ("a?(?P<numbers>N)(?:-?P?G|L(?![^,.]))|[bl]*a?S(?: \\(?i?(?P<again>N))?", Verb.TARGET),
    ("WHEN?@?s WHEN? @?(?:ANY_SCORES)LEADER", Verb.SCORE),
    ("WHEN?s WHEN? BY_NAME", Verb.SCORE),
    ("WHEN,? BY_NAME", Verb.SCORE),
    ("(?=Nf?w[,&]*[nN]|nf?w[,&]*N)BY_NAME", Verb.SCORE),
    ("WHO?l?(?P<lead>[LW]|l(?=[nN]i[nN])) @?SCORES", Verb.SCORE),
    ("w?WHEN? @?(?:SCORES)LEADER", Verb.SCORE),
    ("(?P<numbers>[nN](?:\\*-[nN]|-[nN]\\*))(?!-)", Verb.SCORE),
    ("WHO(?:s|A?@) NUMBER|(?<=,)s (?P<again>[nN])(?![^,.])", Verb.SCORE),
    ("WHEN?(?P<each>[V_]@)NUMBER", Verb.SCORE),
    ("WHEN?@?(?P<numbers>N)(?P<each>V)(?!ih)", Verb.SCORE),
    ("WHO?(?P<lead>I)NUMBER", Verb.MARGIN),
    # Who deals
    ("O[dh]|d NUMBER", Verb.HEADING),
    ("h NUMBER", Verb.HAND_NUMBER),
    ("(?P<who>w)(?:g?O?b(?![acnN])|(?:gi)?d|b)|[db] (?P<owner>w)(?![:]?[acnN])", Verb.DEALS),
    ("(?P<role>r)(?: (?P<who>w)|(?! x))", Verb.DEALS),
    ("(?P<who>w) (?P<role>r)", Verb.DEALS),
    # The counts. One that goes on with only a player and a number is of the same kind.
    ("WHO?h [msP]?[gf_t]? NUMBER WHY", Verb.HAND_COUNT),
    ("WHO?(?:g|(?<=[wr:])h)m? NUMBER(?:[if]w?h)?WHY", Verb.HAND_COUNT),
    ("(?:WHO[gm]?)?(?P<numbers>[nN])P?(?P<each>V)?[if]w?h WHY", Verb.HAND_COUNT),
    ("WHO?[gh]+ ALOUD", Verb.HAND_COUNT),
    ("OWNER?bg? ALOUD", Verb.CRIB_COUNT),
    ("h WHO NUMBER WHY", Verb.HAND_COUNT),
    ("h BOTH", Verb.HAND_COUNT),
    ("(?P<each>[V_])[gm]NUMBER", Verb.HAND_COUNT),
    ("OWNER?b [gmsP]*[f_]?a? NUMBER WHY", Verb.CRIB_COUNT),
    ("(?:WHO[gm]?)?(?P<numbers>[nN])P?[if]OWNER?b(?! [acnN])WHY", Verb.CRIB_COUNT),
    ("[+&](?P<numbers>[nN])i?b(?! [acnN])", Verb.CRIB_COUNT),
    ("WHO m? NUMBER,?[(v&]a?Y(?:&Y)?\\)?", Verb.HAND_COUNT),
    ("WHO[gm]NUMBER[if]w?[le]", Verb.PEGGED),
    ("(?:WHO[eE]|E|e(?=:?(?:N|n-N))) BOTH", Verb.PEGGED),
    ("(?:WHO?[eE]) NUMBER(?P<each>V)|(?P<all>V)E(?P<again>[nN])P?", Verb.PEGGED),
    ("(?:WHO[eE]|E) NUMBER", Verb.PEGGED),
    ("E WHO NUMBER", Verb.PEGGED),
    ("i?WHO(?:ma?|\\+)? NUMBER", Verb.FIGURE),
    ("w?[bh] U+", None),
    ("X|[le] U+|w?U[le]", Verb.SKIP),
    # The cards
    ("bd CARDS", Verb.CRIB_DEALT),
    ("OWNER d(?:O?&t)?(?P<who>w) CARDS", Verb.DEALT),
    ("WHO?g?d CARDS", Verb.DEALT),
    ("WHO?(?:[gh]+|(?<=w)n(?=:)) CARDS WORTH WHY", Verb.HAND),
    ("WHO?g?k CARDS WORTH WHY", Verb.KEEP),
    ("WHO?g?t[wi]? CARDS(?:[if]OWNER?b|iw|i(?![^,.]))?", Verb.DISCARD),
    ("WHO?[gt]?iOWNER?b CARDS", Verb.DISCARD),
    ("CARDS l?iOWNER?b", Verb.DISCARD),
    ("OWNER?bg? CARDS WORTH WHY", Verb.CRIB),
    ("WHO?uu?w?_? CARDS(?!-[nN])(?:@(?P<numbers>[nN]))?HEELS", Verb.CUT),
    ("WHO?u ONE HEELS", Verb.CUT),
    ("ONE[uL]HEELS", Verb.CUT),
    ("(?:[wr][gEm]?)?f?n?P?f?J(?:fn|[fi]w)?", None),  # The rules peg heels.
    ("WHO?g?[leE][lv]? w?\\(?LAID CALLS", Verb.PLAY),
    ("WHO tw?ONE@?CALLS", Verb.PLAY),
    ("WHO m(?P<numbers>N)vw?ONE", Verb.PLAY),
    ("WHO F CALLS", Verb.PAIRED),
    ("LAID\\(WHO(?P<numbers>,[oz])?\\)", Verb.PLAY),
    ("(?:WHO )?LAID CALLS", Verb.CARDS),
    ("(?:WHO )?(?P<cards>N)", Verb.CARDS),
    ("(?:w )?[lgmE]?(?:[nN]P?f)?a?[oz]P?(?:f(?:N|w))?|[le]:", Verb.GO),
    # Muggins, and giving up
    ("WHO?C NUMBER", Verb.CLAIM),
    ("WHO?M NUMBER", Verb.MUGGINS),
    ("WHO?D", Verb.ACCEPT),
    ("WHO?R", Verb.RESIGN),
    # A question or a wish says nothing of what happened, and nor does "I played Ann".
    ("w?q[^.]*|w?lv?w(?![:(]?[acnN])|w?ka?Y", Verb.REMARK),
]


def clauses_at(kinds: str, at: int) -> list[tuple[Verb | None, re.Match[str]]]:
    """Of those that end together, the first in the grammar."""
    clauses: dict[int, tuple[Verb | None, re.Match[str]]] = {}
    for pattern, verb in _productions():
        if found := pattern.match(kinds, at):
            clauses.setdefault(found.end(), (verb, found))
    return list(clauses.values())


@cache
def _productions() -> list[tuple[re.Pattern[str], Verb | None]]:
    part = re.compile("|".join(sorted(_PARTS, key=len, reverse=True)))

    def pattern(form: str) -> re.Pattern[str]:
        joined = re.sub(" (WORTH|WHY|CALLS)", r"(?:\1)", form)
        return re.compile(part.sub(lambda name: _PARTS[name[0]], joined).replace(" ", "[:=>]?"))

    return [(pattern(form), verb) for form, verb in _PRODUCTIONS]
