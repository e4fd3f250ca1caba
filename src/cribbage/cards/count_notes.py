"""The notes that published games put among the cards of the play: "9 J 10 (29-4)", and "go"."""

import re
from collections.abc import Iterator

from cribbage.cards import Card
from cribbage.cards.scoring import MAX_COUNT
from cribbage.cards.tokens import Token, of_kind, opened, rank_of, refusal

_HIGHEST_VALUE = 10
_TWO_DIGITS = re.compile("(?<![^ ,;:/=-])(?:2[0-9]|3[01])(?![^ ,;:/.-])")
_RUN_TOGETHER = re.compile(r"\b(?!(?:10|2[0-9]|3[01])\b)[0-9atjqk]{2,}\b", re.IGNORECASE)


def without_notes(tokens: list[Token], *, whole_play: bool) -> list[Token]:
    """Numbers in brackets are either dropped, as notes of the count, or read as cards.

    Cards with suits may be only the end of a count, as on one line of a record. So their notes
    are held against the count only in a `whole_play`.
    """
    notes = of_kind(tokens, "note")
    if not notes:
        return tokens
    suited = bool(of_kind(tokens, "suit"))
    if not suited and not whole_play and _is_hand_and_more(tokens, notes):
        at = tokens.index(notes[0])
        return [*tokens[:at], *opened(notes[0]), *tokens[at + 1 :]]
    readings = [_read(tokens, small_counts=choice) for choice in (True, False)]
    if suited and not whole_play:
        sure = any(_is_no_card(note) or note["points"] or _is_attached(note) for note in notes)
        return _cards_alone(tokens if sure else readings[0])
    agreeing = [reading for reading in readings if not any(_wrong_notes(reading))]
    if not agreeing:
        note, count = next(_wrong_notes(readings[0]))
        raise refusal(note, f"is not the count, which is {count} there")
    brackets_hold_counts = any(map(_is_no_card, notes)) and not of_kind(agreeing[0], "open")
    if len(agreeing) == 2 and not suited and not brackets_hold_counts:
        for note in of_kind(agreeing[0], "note"):
            if not _is_no_card(note) and not note["points"] and not _is_attached(note):
                raise refusal(note, "is a card or the count: leave the brackets or the count out")
    return _cards_alone(agreeing[0])


def require_only_play(tokens: list[Token]) -> None:
    """Refuses a go that nobody could say, and a count with no brackets, which looks like cards."""
    ranks = of_kind(tokens, "rank")
    if not ranks:
        return
    text = ranks[0].string
    written_apart = not _RUN_TOGETHER.search(text)
    for token, count in _counted(tokens):
        number = token.lastgroup == "rank" and _TWO_DIGITS.match(text, token.start())
        if number and count and (written_apart or int(number[0]) == count):
            raise refusal(token, "is two cards or the count: part the cards, or bracket the count")
        more_cards = token.start() < ranks[-1].start()
        if token.lastgroup == "go" and more_cards and count + _HIGHEST_VALUE <= MAX_COUNT:
            raise refusal(token, f"cannot be said at a count of {count}, where any card fits")


def _is_hand_and_more(tokens: list[Token], notes: list[Token]) -> bool:
    """Four cards, and the starter or the discards in brackets: "A 2 3 4 (10)"."""
    note = notes[0]
    two_ways = int(note["count"]) <= _HIGHEST_VALUE or note[0][1:-1].isdigit()
    return len(notes) == 1 and len(of_kind(tokens, "rank")) == 4 and two_ways


def _read(tokens: list[Token], *, small_counts: bool) -> list[Token]:
    """With `small_counts`, a number that could be a card is a note wherever it is the count."""
    reading, count = [], 0
    for token in tokens:
        parts = [token]
        if token.lastgroup == "note":
            agrees = 0 < count == int(token["count"]) and (small_counts or token["points"])
            if not (agrees or _is_no_card(token)):
                parts = opened(token)
        for rank in of_kind(parts, "rank"):
            count = _after(count, rank)
        reading += parts
    return reading


def _is_no_card(note: Token) -> bool:
    return int(note["count"]) > _HIGHEST_VALUE or any(map(str.isalpha, note[0]))


def _is_attached(note: Token) -> bool:
    return note.string[note.start() - 1] != " "


def _wrong_notes(tokens: list[Token]) -> Iterator[tuple[Token, int]]:
    for token, count in _counted(tokens):
        if token.lastgroup == "note" and int(token["count"]) != count:
            yield token, count


def _counted(tokens: list[Token]) -> Iterator[tuple[Token, int]]:
    """Each token, with the count that the cards before it make."""
    count = 0
    for token in tokens:
        yield token, count
        if token.lastgroup == "rank":
            count = _after(count, token)


def _after(count: int, rank: Token) -> int:
    value = Card(rank_of(rank), "").value
    return count + value if count + value <= MAX_COUNT else value


def _cards_alone(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.lastgroup != "note"]
