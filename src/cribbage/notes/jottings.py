"""A game as a player jots it down, put into a record's own words. docs/records.md has the forms.

"She dealt; I held 4 6 9 10 and threw Q K" becomes "she crib", "I keep 4 6 9 10", "discard Q K".
"""

import re
from collections.abc import Collection, Iterator
from functools import cache

from cribbage.errors import CribbageError
from cribbage.notes.details import cards_in
from cribbage.notes.header import PRONOUNS

_DEALT, _KEPT, _SENT = 6, 4, 2
_CRIB = "(?:crib|box|kitty)"
_WAS = "(?: (?:was|were|is|went|goes))?"
_GETS = "(?:was |were )?dealt|got|had|held|have|holds?|picked up|keeps?|kept"
_SENDS = "discard(?:s|ed)?|toss(?:es|ed)?|thr[oe]ws?|puts?|g[ai]ves?|sen[td]s?|la(?:id|ys?) away"
_TURNS = "(?:cut|starter)(?: card)?|start card|turn(?:ed|s)?(?:[- ]?up)?|flip(?:ped|s)?|up[- ]?card"
_LAYS = "play(?:s|ed)?|leads?|led|lays?|laid"
_OPENERS = f"{_GETS}|{_SENDS}|{_TURNS}|{_LAYS}|{_CRIB}|pegging|the (?:starter|cut|{_CRIB})"
_NAME = "|".join(["⟦[^⟦⟧]+⟧", *sorted(PRONOUNS, key=len, reverse=True)])
_JOINT = r"(?:, |,? (?:and then|and|then) | [/|] )"
_BEGINS = rf"(?=(?:{_NAME}|{_OPENERS})(?!\w| ?\))|\w+ \((?:{_NAME})\))"
_CLAUSE_ENDS = re.compile(rf"[;.] |{_JOINT}{_BEGINS}|(?<=crib|deal){_JOINT}", re.IGNORECASE)

# Each form of a clause, and what a record would say for it. "hand" is settled by its size.
_FORMS = {
    rf"<who>(?:deals|dealt|deal|{_CRIB}|(?:am |is |was )?(?:the )?dealer)": "{who} crib",
    "dealer(?: is| was)? <who>": "{who} crib",
    "(?:i'm |as )?dealer": "my crib",
    "(?:i am |i'm |i was |as )?(?:pone|non-? ?dealer)": "their crib",
    "(?:<who>)?(?:said |says? |can't |couldn't )?(?:a )?go": "go",
    rf"(?:<who>)?(?:{_GETS}|hand{_WAS}|cards{_WAS}) <cards>": "{who} hand {cards}",
    rf"(?:<who>)?(?:{_SENDS}|to(?: the)? {_CRIB})(?: her| him| them| away)? <cards>"
    rf"(?: (?:in|into|to) (?:the {_CRIB}|(?P<whose><name>) {_CRIB}))?": "{who} discard {cards}",
    rf"(?:in|into|to) (?P<whose><name>) {_CRIB} <cards>": "discard {cards}",
    r"(?P<cards>\w+) (?:cut|turned(?: up)?)": "cut {cards}",
    "<who>cuts? <cards>": "{who} cut {cards}",
    rf"(?:<who>|the )?(?:{_TURNS}){_WAS} <cards>": "cut {cards}",
    rf"(?:<who>|the )?{_CRIB}{_WAS}(?: worth)? <cards>": "{who} crib {cards}",
    rf"(?:the )?(?:play|pegging|peg){_WAS} <cards>": "play {cards}",
    rf"<who>(?:{_LAYS}) (?-i:an?) (?P<cards>\w+)": "{who} play {cards}",
    rf"(?:<who>)?(?:{_LAYS}) <cards>": "{who} play {cards}",
    r"<cards> \(<who>\)": "{who} play {cards}",
    "<who><cards>": "{who} play {cards}",
}
_CALL = r"(?:an? |the )?(?:[0-9-]+|go|last|fifteen|pair|run)(?: (?:of \w+|two|card|points?))?"
_POINTS = re.compile(rf",? (?:for|=) {_CALL}(?:(?: and| for|,) {_CALL}){{0,6}}\Z", re.IGNORECASE)
_LABELLED = re.compile(r"(?<=[^\W\d]{3}) [-–—] |:")
_A_TOTAL = re.compile(r"(?:worth )?[0-9]{1,2}(?: points?)?|nothing", re.IGNORECASE)
_AND_SENT = re.compile(r"(?>(.+?) ?(?=\(|->|→|=>))(?:\((.+)\)|(?:->|→|=>) ?(.+))")
_NAMED = re.compile(
    rf"\b([^\W\d_]+)(?:['’]s (?:{_CRIB}|deal)\b| deal[st]\b(?! *:? *[0-9AJQKT]))"
    r"|(?i:\bdealer)(?::| [-–—])? +([^\W\d_]+)"
)
_FIRST_PERSON = re.compile(r"\bI\b|(?i:\b(?:me|my)\b)")
_NO_NAMES = {"first", "second", "next", "last", "the", "who", "we", "cards", "hand", "today"}


def other_player_in(text: str, names: Collection[str]) -> str | None:
    """One who writes "I", and names just one dealer, is naming the other player."""
    named = {word for found in _NAMED.findall(text) for word in found if word.istitle()}
    others = [name for name in named if name.lower() not in (*names, *_NO_NAMES)]
    return others[0] if len(others) == 1 and _FIRST_PERSON.search(text) else None


def in_plain_steps(line: str, names: Collection[str], *, in_play: bool) -> list[str] | None:
    """Nothing unless all of the line is understood. Cards alone are the play, if `in_play`."""
    steps: list[str] = []
    for clause in _clauses(_marked(_LABELLED.sub(" ", line.replace("’", "'")), names)):
        if (more := _steps_of(clause, in_play=in_play)) is None:
            return None
        steps += more
        in_play = in_play or any(step.startswith("cut ") for step in more)
    return steps


def _marked(line: str, names: Collection[str]) -> str:
    """With brackets round the players' own names, so that one set of patterns suits every game."""
    own = [name for name in names if name not in PRONOUNS and name in line.lower()]
    if not own:
        return line
    name = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{name})(?!\w)", r"⟦\g<0>⟧", line, flags=re.IGNORECASE)


def _unmarked(text: str) -> str:
    return text.replace("⟦", "").replace("⟧", "")


def _clauses(line: str) -> Iterator[str]:
    """Commas also part cards, so they end a clause only where another plainly begins."""
    for clause in _CLAUSE_ENDS.split(line):
        yield _POINTS.sub("", " ".join(clause.split()).strip(".;,"))


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    who = rf"(?P<who>{_NAME})(?: |\Z|(?=\)))"
    parts = {"<who>": who, "<name>": _NAME, "<cards>": "(?P<cards>.+?)"}
    return [
        (re.compile(re.sub(r"(?<!P)<\w+>", lambda part: parts[part[0]], form), re.I), plain)
        for form, plain in _FORMS.items()
    ]


def _steps_of(clause: str, *, in_play: bool) -> list[str] | None:
    for pattern, plain in _patterns():
        if found := pattern.fullmatch(clause):
            said = {"who": "", "cards": "", "whose": ""}
            said |= {part: _unmarked(text) for part, text in found.groupdict("").items()}
            if " hand " in plain:
                return _of_a_hand(said["who"], said["cards"])
            owner = [f"{said['whose']} crib"] if said["whose"] else []
            said["cards"] = _listed(said["cards"])
            return [*owner, plain.format(**said).strip()]
    cards = _unmarked(clause)
    if in_play:
        return [f"play {_listed(cards)}"] if _size(re.sub(r"(?i)\bgo\b", "", cards)) else None
    return _of_a_hand("", cards) if _size(cards) >= _DEALT else None


def _of_a_hand(who: str, text: str) -> list[str] | None:
    """Six cards or four, perhaps with the discard after. A total is counted by the rules anyway."""
    if _A_TOTAL.fullmatch(text):
        return []
    if both := _AND_SENT.fullmatch(text):
        first, second = _of_a_hand(who, both[1]), both[2] or both[3]
        verb = {_SENT: "discard", _KEPT: "keep"}.get(_size(second))
        return [*first, f"{who} {verb} {second}".strip()] if first and verb else None
    return [f"{who} {'keep' if _size(text) == _KEPT else 'dealt'} {text}".strip()]


def _listed(cards: str) -> str:
    """Without what only marks a new count."""
    return re.sub(" ?[/|] ?", " ", cards)


def _size(text: str) -> int:
    try:
        return len(cards_in(text))
    except CribbageError:
        return 0
