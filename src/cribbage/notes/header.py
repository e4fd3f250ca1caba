"""Header lines as a person writes them, put into a record's own words."""

import datetime
import re
from contextlib import suppress

from cribbage.cards import to_codes
from cribbage.cards.notation import parse_cards
from cribbage.errors import UnreadableError
from cribbage.notes.words import Names, folded
from cribbage.records.lines import STAMP, is_key, version_in
from cribbage.records.players import one_line
from cribbage.records.record import SEAT_LABELS
from cribbage.rules.variants import TWO_PLAYER
from cribbage.text import quoted

_NAMES = ("player", "opponent")
_FREE_TEXT = (*_NAMES, "chosen", "id")
_BEFORE_A_NAME = re.compile(r".*?\bperson |.*", re.IGNORECASE)
_A_MOVE = re.compile(r"(?:go|10|[2-9ajqkt])[cdhs♣♦♥♠]?(?: ?\(.*\))?|[0-9]+", re.IGNORECASE)
_DATES = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def field_in(line: str, *, among_steps: bool) -> tuple[str, str] | None:
    """Its key and its value, if it is a header line. A score is left to the grammar."""
    if version := version_in(line.lower().rstrip(".")):
        return STAMP, version
    key, colon, value = line.partition(":")
    key = key.strip().lower().replace("-", " ").replace("stand ins", "stand-ins")
    if not (colon and is_key(key)) or key == "score":
        return None
    if among_steps and key in _NAMES and _A_MOVE.fullmatch(value.strip()):
        return None
    # A name may end in a full stop of its own.
    may_be_a_name = key in _FREE_TEXT or is_of_a_seat(key)
    return key, value.strip() if may_be_a_name else value.strip().rstrip(". ")


def is_of_a_seat(key: str) -> bool:
    return key.startswith(SEAT_LABELS)


def strict_value(key: str, text: str) -> str:
    if key in _FREE_TEXT:
        return one_line(text)
    if is_of_a_seat(key):
        return _BEFORE_A_NAME.sub(lambda words: words[0].lower(), text, count=1)
    match key:
        case "pack" | "stand-ins":
            return to_codes(parse_cards(text))
        case "not noted":
            return ", ".join([gap.strip() for gap in text.lower().split(",")])
        case "game" if text.lower() in ("cribbage", "crib"):
            return TWO_PLAYER.name
        case "date":
            return _as_a_date(text)
    return text.lower()


def labels_of(players: str, names: Names, labels: tuple[str, ...]) -> str:
    seats = dict(names)
    called = [folded(player.strip()).rstrip(".") for player in players.split(",")]
    if unknown := [player for player in called if player not in seats]:
        raise UnreadableError(f"no player is called {quoted(unknown[0])}")
    return ", ".join([labels[seats[player]] for player in called])


def _as_a_date(text: str) -> str:
    """Only a month that is named tells the day from the month."""
    plain = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)|,", "", text)
    for form in _DATES:
        with suppress(ValueError):
            return datetime.datetime.strptime(plain, form).date().isoformat()
    return text
