"""Which words of a line may be set aside as a remark, and which clauses may follow one.

A card or a number never may, and nor may a word that could change what one means.
"""

import re

from cribbage.notes.entries import Verb
from cribbage.notes.vocabulary import PLAYER, UNKNOWN

_PHRASE = re.compile(r"[^,.:/()]+")
_ALWAYS_MEANT = "cnNZMRSq"
_HEDGED = re.compile(r"!(?=[^&]*[cnN])|(?<=[cnN])!|(?<=[cnN]P)!")
# Where every word is the game's own, one of these that fits no clause was still meant as a step.
_STEPS = "dltkuyY"
_LACKS_A_CARD = re.compile("x[ltkd]|w?[tkul]a?x")  # "Ann plays", or "I led the jakc".
# An unknown word before one of these may be a name, and so say whose it is.
_OWNED = (
    *(Verb.DEALS, Verb.DEALT, Verb.HAND, Verb.KEEP, Verb.DISCARD, Verb.CUT, Verb.PLAY),
    *(Verb.HAND_COUNT, Verb.HAND_NUMBER, Verb.PEGGED, Verb.MARGIN),
)
_BARE = re.compile(r"[(*]?[acnN]")


def may_be_remarks(kinds: str) -> list[bool]:
    """By word."""
    may = [False] * len(kinds)
    for phrase in _PHRASE.finditer(kinds):
        is_chat = re.search("[x!]", phrase[0]) and not _LACKS_A_CARD.fullmatch(phrase[0])
        hedges = {found.start() for found in _HEDGED.finditer(phrase[0])}
        for at, kind in enumerate(phrase[0]):
            is_meant = kind in _ALWAYS_MEANT or at in hedges or (kind in _STEPS and not is_chat)
            may[phrase.start() + at] = not is_meant
    return may


def may_follow_a_remark(verb: Verb | None, found: re.Match[str]) -> bool:
    """With no stop between them. The clause must say for itself what it is, and whose."""
    if _BARE.match(found[0]) and not re.search("[buhLw]", found[0]):
        return verb is None or found[0].count("N") > 1
    after_a_name = found.string[found.start() - 1] == UNKNOWN and not found[0].startswith(PLAYER)
    return not (after_a_name and verb in _OWNED)
