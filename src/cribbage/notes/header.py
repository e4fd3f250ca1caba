"""Header lines as a person writes them, put into a record's own words."""

import re

from cribbage.cards import to_codes
from cribbage.cards.notation import parse_cards, parse_score
from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.entries import THEM, YOU
from cribbage.records.lines import STAMP, Field, Header, is_key, labels_in, on_line, version_in
from cribbage.records.players import one_line
from cribbage.records.record import SEAT_LABELS, SHORT_LABELS
from cribbage.rules.terms import Seat
from cribbage.text import quoted

_FREE_TEXT = ("player", "opponent", "chosen", "id")
PRONOUNS = {
    **dict.fromkeys(["i", "me", "my", "your"], YOU),
    **dict.fromkeys(["they", "them", "their", "she", "her", "he", "him", "his"], THEM),
    **dict.fromkeys(["opponent", "opp", "opp's", "opponent's"], THEM),
    **{label: seat for seat, label in enumerate(SHORT_LABELS)},
}
_BEFORE_A_NAME = re.compile(r".*?\bperson |.*", re.IGNORECASE)


def field_in(line: str) -> tuple[str, str] | None:
    """Its key and its value, if it is a header line."""
    if version := version_in(line.lower().rstrip(".")):
        return STAMP, version
    key, colon, value = line.partition(":")
    key = key.strip().lower().replace("-", " ").replace("stand ins", "stand-ins")
    if not (colon and is_key(key)):
        return None
    # A name may end in a full stop of its own.
    may_be_a_name = key in _FREE_TEXT or is_of_a_seat(key)
    return key, value.strip() if may_be_a_name else value.strip().rstrip(". ")


def is_of_a_seat(key: str) -> bool:
    return key.startswith(SEAT_LABELS)


def names_in(header: Header) -> dict[str, Seat]:
    """What each player may be called, in lower case."""
    if seated := {label: seat for seat, label in enumerate(SEAT_LABELS) if label in header}:
        return seated
    given = {
        folded(one_line(header[key].text)) + whose: seat
        for key, seat in (("player", YOU), ("opponent", THEM))
        if key in header
        for whose in ("", "'s")
    }
    return PRONOUNS | {name: seat for name, seat in given.items() if name not in SHORT_LABELS}


def folded(name: str) -> str:
    return name.lower().replace("’", "'").rstrip(".")


def strict_header(noted: Header, first_dealer: tuple[int, Seat] | None) -> Header:
    """`first_dealer` is the line on which the steps say who deals, and whom they name."""
    header: Header = {}
    for key, field in noted.items():
        with on_line(field.line):
            header[key] = Field(field.line, _strict_value(key, field.text, noted))
    labels = labels_in(header)
    if first_dealer:
        header.setdefault("first dealer", Field(first_dealer[0], labels[first_dealer[1]]))
    if (score := noted.get("score")) and (you_deal := parse_score(score.text).dealer) is not None:
        starred = Field(score.line, labels[YOU if you_deal else THEM])
        if header.setdefault("first dealer", starred).text != starred.text:
            raise IllegalError(
                f"line {score.line}: the star in {quoted(score.text)} "
                "marks the other player as the dealer"
            )
    return header


def _strict_value(key: str, text: str, noted: Header) -> str:
    if key in _FREE_TEXT:
        return one_line(text)
    if is_of_a_seat(key):
        return _BEFORE_A_NAME.sub(lambda words: words[0].lower(), text, count=1)
    match key:
        case "score":
            return "-".join(map(str, parse_score(text).scores))
        case "first dealer":
            return _labels_of([text], noted)
        case "reader":
            return _labels_of([name.strip() for name in text.split(",")], noted)
        case "pack" | "stand-ins":
            return to_codes(parse_cards(text))
        case "not noted":
            return ", ".join([gap.strip() for gap in text.lower().split(",")])
        case "date":
            return text
    return text.lower()


def _labels_of(players: list[str], noted: Header) -> str:
    names, labels = names_in(noted), labels_in(noted)
    for player in players:
        if folded(player) not in names:
            raise UnreadableError(f"{quoted(player)} is not one of: {', '.join(names)}")
    return ", ".join([labels[names[folded(player)]] for player in players])
