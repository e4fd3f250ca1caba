"""The lines of a record's header that say who played."""

import re
import unicodedata
from urllib.parse import quote, unquote

from cribbage.engine import LEVELS
from cribbage.errors import IllegalError, UnreadableError
from cribbage.records.lines import Field, Header, on_line
from cribbage.records.record import SEAT_LABELS, YOU, Player, Record
from cribbage.rules.terms import Counting
from cribbage.text import quoted, tidied

LONGEST_NAME = 40
_LONGEST_LINE = 60
# Some scripts, and some emoji, need these between their letters.
_JOINERS = "\u200c\u200d"
_CONTROLS = ("Cc", "Cf", "Co", "Cs")
_TAKEN_OVER = re.compile(
    rf"({'|'.join(LEVELS)}) from step ([1-9][0-9]{{0,3}}), after person (.+)", re.IGNORECASE
)


def checked_name(text: str) -> str:
    """A name in any script, as it was typed but for stray spaces."""
    if len(text) > 4 * LONGEST_NAME:
        raise _too_long()
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME:
        raise _too_long()
    for char in name:
        is_flag_tag = "\U000e0020" <= char <= "\U000e007f"
        if unicodedata.category(char) in _CONTROLS and char not in _JOINERS and not is_flag_tag:
            raise UnreadableError(f"a name cannot hold the hidden character U+{ord(char):04X}")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise UnreadableError("a name needs a letter, a digit or a symbol")
    return name


def _too_long() -> IllegalError:
    return IllegalError(f"a name has at most {LONGEST_NAME} characters")


def one_line(text: str) -> str:
    """Text that can neither end its line, start a comment, nor drive a terminal."""
    safe = "".join(char if char.isprintable() and char != "#" else " " for char in tidied(text))
    return " ".join(safe.split())[:_LONGEST_LINE].strip()


def header_of(record: Record) -> dict[str, str]:
    if record.labels == SEAT_LABELS:
        return dict(zip(SEAT_LABELS, map(_described, record.players), strict=False))
    you, other = record.players[YOU].name, record.opponent(YOU)
    return {"player": one_line(you or ""), "opponent": one_line(other or "")}


def _described(player: Player) -> str:
    if player.name is None:
        return f"computer {player.level}" if player.level else "empty"
    # What reading a line would change or drop is escaped, as in a URL.
    kept = [char if one_line(char) == char != "%" else quote(char) for char in player.name]
    person = "person " + "".join(kept).replace("%20", " ")
    if player.level:
        return f"computer {player.level} from step {player.from_step}, after {person}"
    return person


def named_in(header: Header) -> tuple[Player, ...]:
    """The two of a record that calls them "you" and "computer"."""
    you, other = (
        one_line(header[key].text) if key in header else "" for key in ("player", "opponent")
    )
    return Player(you or None), Player(level=other) if other in LEVELS else Player(other or None)


def seated_in(header: Header, seats: int) -> tuple[Player, ...]:
    """Those of a record that calls them by seat, and otherwise nobody."""
    given = [label for label in SEAT_LABELS if label in header]
    if given and (seats == 1 or given != list(SEAT_LABELS[:seats])):
        wanted = f"seats 0 to {seats - 1}, each with its line" if seats > 1 else "no seats"
        raise UnreadableError(f"line {header[given[-1]].line}: this game has {wanted}")
    return tuple([_player(header[label]) for label in given])


def _player(field: Field) -> Player:
    kind, _, rest = field.text.partition(" ")
    with on_line(field.line):
        match kind.lower():
            case "person":
                return Player(checked_name(unquote(rest)))
            case "computer" if rest.lower() in LEVELS:
                return Player(level=rest.lower())
            case "computer" if taken := _TAKEN_OVER.fullmatch(rest):
                return Player(checked_name(unquote(taken[3])), taken[1].lower(), int(taken[2]))
            case "empty" if not rest:
                return Player()
        raise UnreadableError(f"{quoted(field.text)} is not like 'person Ann' or 'computer club'")


def counting_for(seated: tuple[Player, ...], agreed: Counting) -> tuple[Counting, ...]:
    """The computer never miscounts. Where there are no seats, the one person sits first."""
    ways = [Counting.AUTOMATIC if each.always_computer else agreed for each in seated]
    return tuple(ways) or (agreed,)
