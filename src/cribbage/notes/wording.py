"""A step in plain words: a player, a verb or one like it, and what follows."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cribbage.errors import UnreadableError
from cribbage.notes import details
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.header import folded
from cribbage.records.lines import whole_number
from cribbage.rules.terms import Seat
from cribbage.text import quoted

VERBS = {
    **{verb + ending: verb for verb in Verb for ending in ("", "s")},
    "deal": Verb.DEALS,
    "starter": Verb.CUT,
    "discarded": Verb.DISCARD,
    **dict.fromkeys(["toss", "tosses", "tossed", "throw", "throws", "threw"], Verb.DISCARD),
    "resigned": Verb.RESIGN,
    "kept": Verb.KEEP,
    "played": Verb.PLAY,
    "claimed": Verb.CLAIM,
}
_TO_THE_CRIB = re.compile(r",? (?:to|into|in)$|,$", re.IGNORECASE)


def entries_in(number: int, line: str, names: dict[str, Seat]) -> Iterator[Entry]:
    """ "Her crib", alone or after a discard, says who deals."""
    whole = folded(line)
    owners = names if whole.endswith(" crib") else ()
    if owner := next((name for name in owners if f" {whole}".endswith(f" {name} crib")), None):
        yield Entry(number, names[owner], Verb.CRIB_OWNER)
        line = _TO_THE_CRIB.sub("", line[: -len(f"{owner} crib")].rstrip())
    if line and (entry := _entry(number, line, names)).verb is not Verb.GO:
        yield entry


def _entry(number: int, line: str, names: dict[str, Seat]) -> Entry:
    words = line.replace(":", " ").split()
    if " ".join(words[:2]).lower() == Verb.CRIB_DEALT:
        return Entry(number, None, Verb.CRIB_DEALT, *_details(Verb.DEALT, " ".join(words[2:])))
    # A verb can only stand after as many words as some name has.
    for at in sorted({0, *[name.count(" ") + 1 for name in names]}):
        name, word = folded(" ".join(words[:at])), "".join(words[at : at + 1]).lower()
        if (verb := VERBS.get(word)) and (not name or name in names):
            return Entry(number, names.get(name), verb, *_details(verb, " ".join(words[at + 1 :])))
    if len(words) > 1 and words[1].lower() in VERBS:
        mend = "name them in an 'opponent:' line above" if "you" in names else "say their seat"
        raise UnreadableError(f"no player is called {quoted(words[0])}; {mend}")
    raise neither(line)


def neither(line: str) -> UnreadableError:
    return UnreadableError(
        f"{quoted(line)} is neither a header such as 'target: 61' nor a step such as 'you play 7C'"
    )


@lru_cache(maxsize=4096)  # Most lines are in many games.
def _details(verb: Verb, text: str) -> details.Details:
    match verb:
        case Verb.DEALS | Verb.GO | Verb.ACCEPT | Verb.RESIGN:
            if text:
                raise UnreadableError(f"nothing follows '{verb}', but here is {quoted(text)}")
            return details.Details()
        case Verb.CLAIM | Verb.MUGGINS:
            return details.Details(number=whole_number(text))
        case Verb.CUT:
            return details.of_cut(text)
        case Verb.CRIB if noted := details.of_crib_without_cards(text):
            return noted
    found = details.of_play(text) if verb is Verb.PLAY else details.Details(details.cards_in(text))
    if not found.cards:
        raise UnreadableError(f"'{verb}' needs cards after it")
    return found
