"""The lines of a record's header that say who played."""

import re
from urllib.parse import quote, unquote

from cribbage.engine import LEVELS
from cribbage.errors import UnreadableError
from cribbage.records.lines import HOLDER_KEY, STAMP, Header, on_line
from cribbage.records.record import SEAT_LABELS, Holder, Player, Record
from cribbage.rules.terms import Counting
from cribbage.text import checked_name, quoted, tidied

_LONGEST_LINE = 60
_FROM_STEP = "from step ([1-9][0-9]{0,3})"
_LATER_HOLDER = re.compile(f"{_FROM_STEP}, (.+)")
_TAKEN_OVER = re.compile(rf"(computer \w+) {_FROM_STEP}, after (person .+)")


def one_line(text: str) -> str:
    """Text that can neither end its line, start a comment, nor drive a terminal."""
    safe = "".join(char if char.isprintable() and char != "#" else " " for char in tidied(text))
    return " ".join(safe.split())[:_LONGEST_LINE].strip()


def header_of(record: Record) -> dict[str, str]:
    if record.labels != SEAT_LABELS:
        names = [one_line(player.level or player.name or "") for player in record.players]
        return dict(zip(("player", "opponent"), names, strict=False))
    header: dict[str, str] = {}
    for label, player in zip(SEAT_LABELS, record.players, strict=False):
        header |= _lines_of_seat(label, player, record.version)
    return header


def _lines_of_seat(label: str, player: Player, version: int) -> dict[str, str]:
    first, *later = player.holders
    if later and version < 3:
        taken_over = f"{_described(later[0])} from step {later[0].from_step}"
        return {label: f"{taken_over}, after {_described(first)}"}
    return {label: _described(first)} | {
        f"{label} holder {number}": f"from step {holder.from_step}, {_described(holder)}"
        for number, holder in enumerate(later, 2)
    }


def _described(holder: Holder) -> str:
    if holder.name is None:
        return f"computer {holder.level}" if holder.level else "empty"
    # What reading a line would change or drop is escaped, as in a URL.
    kept = [char if one_line(char) == char != "%" else quote(char) for char in holder.name]
    return "person " + "".join(kept).replace("%20", " ")


def named_in(header: Header) -> tuple[Player, ...]:
    """The two of a record that calls them "you" and "computer"."""
    you, other = (header[key].text if key in header else "" for key in ("player", "opponent"))
    return Player(you or None), Player(level=other) if other in LEVELS else Player(other or None)


def seated_in(header: Header, seats: int) -> tuple[Player, ...]:
    """Those of a record that calls them by seat, and otherwise nobody."""
    given = [label for label in SEAT_LABELS if label in header]
    if given and (seats == 1 or given != list(SEAT_LABELS[:seats])):
        wanted = f"seats 0 to {seats - 1}, each with its line" if seats > 1 else "no seats"
        raise UnreadableError(f"line {header[given[-1]].line}: this game has {wanted}")
    seated = {}
    for label in given:
        with on_line(header[label].line):
            seated[label] = _first_in_seat(header[label].text)
    for key, field in header.items():
        if later := HOLDER_KEY.fullmatch(key):
            label = later[1]
            with on_line(field.line):
                if STAMP not in header or int(header[STAMP].text) < 3:
                    raise UnreadableError(f"'{key}' needs '{STAMP} 3' as the first line")
                if seated.get(label, Player()) == Player():
                    raise UnreadableError(f"{label} has no first holder")
                if key != (due := f"{label} holder {len(seated[label].holders) + 1}"):
                    raise UnreadableError(f"'{due}' comes next, not '{key}'")
                seated[label] = _with_later_holder(seated[label], field.text)
    return tuple(seated.values())


def _first_in_seat(text: str) -> Player:
    if text == "empty":
        return Player()
    if taken := _TAKEN_OVER.fullmatch(text):
        computer, step, person = taken.groups()
        return Player(*_holder(person)).followed_by(*_holder(computer), from_step=int(step))
    return Player(*_holder(text))


def _with_later_holder(player: Player, text: str) -> Player:
    if not (found := _LATER_HOLDER.fullmatch(text)):
        raise UnreadableError(f"{quoted(text)} is not like 'from step 57, person Ann'")
    return player.followed_by(*_holder(found[2]), from_step=int(found[1]))


def _holder(text: str) -> tuple[str | None, str | None]:
    """A name or a level."""
    kind, _, rest = text.partition(" ")
    if kind == "person":
        return checked_name(unquote(rest)), None
    if kind == "computer" and rest in LEVELS:
        return None, rest
    raise UnreadableError(f"{quoted(text)} is not like 'person Ann' or 'computer club'")


def counting_for(seated: tuple[Player, ...], agreed: Counting) -> tuple[Counting, ...]:
    """The computer never miscounts. Where there are no seats, the one person sits first.

    Only those who came before the first step decide it, or a new holder would change the rules
    that earlier steps were taken by.
    """
    ways = [
        Counting.AUTOMATIC if all(x.level for x in each.holders if x.from_step <= 1) else agreed
        for each in seated
    ]
    return tuple(ways) or (agreed,)
