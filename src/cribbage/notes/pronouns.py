"""What people call themselves and the other player, when they use no name."""

import re

from cribbage.cards.notation import MAX_LENGTH

_FIRST_PERSON = ("i", "i'm", "im", "i'd", "i've", "me", "my", "mine", "myself", "hero")
WRITER = (*_FIRST_PERSON, "you", "your", "yours")
_RELATIONS = (
    "wife husband hubby partner mum mom mother dad father son daughter brother sister friend mate "
    "buddy neighbour neighbor grandson granddaughter grandma grandpa grandad gran nan uncle aunt "
    "cousin boyfriend girlfriend roommate brother-in-law sister-in-law father-in-law mother-in-law"
)
THE_OTHER = (
    *("they", "them", "their", "theirs", "she", "her", "hers", "he", "him", "his"),
    *("hes", "shes"),
    *("opponent", "opp", "oppo", "computer", "villain"),
    *[f"my {other}" for other in (*_RELATIONS.split(), "opponent")],
)
PLACES = {3: ("Left", "Right"), 4: ("Left", "Partner", "Right")}
_WHOSE_CRIB = re.compile(r"[\s,;(]*\b(\w+)(?:['’]s)? (?:crib|box|deal)\b[\s,;:.)]*", re.IGNORECASE)


def whose_crib(text: str) -> tuple[str, bool | None]:
    """The text without any "my crib" or "her deal", and whether that makes it mine."""
    found = _WHOSE_CRIB.search(text[:MAX_LENGTH])
    if not found or (whose := found[1].lower()) not in (*WRITER, *THE_OTHER):
        return text, None
    return f"{text[: found.start()]} {text[found.end() :]}", whose in WRITER
