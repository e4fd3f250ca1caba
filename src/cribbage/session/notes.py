"""What a table remembers beside its game. It is stored as JSON, so add fields and rename none."""

from msgspec import Struct, json

from cribbage.language.table_talk import Phrase
from cribbage.rules.terms import Seat
from cribbage.session.matches import Match


class Notice(Struct, frozen=True, array_like=True):
    """A phrase, or without one a hint, when there had been `at` events."""

    number: int
    seat: Seat
    at: int
    phrase: Phrase | None

    def by(self, seat: Seat) -> "Notice":
        return Notice(self.number, seat, self.at, self.phrase)


class Notes(Struct, frozen=True, omit_defaults=True):
    turns: tuple[int, ...] = ()  # How many moves each seat has made. A missing seat has made none.
    first_event: int = 0  # Where the events of the latest move begin.
    last_seat: Seat = 0
    moved: int = 0  # When, in seconds since 1970.
    hints: bool = True
    seeding: tuple[Seat, ...] = ()  # Those whose browsers add to each shuffle.
    notices: tuple[Notice, ...] = ()
    left_by: Seat | None = None
    match: Match | None = None  # As it stood before this game.
    ready: tuple[Seat, ...] = ()  # Those who have asked for the next game.
    next_game: str | None = None
    stopped: bool = False  # A game from a real board, whose record ends before it did.
    host: Seat = 0  # Who opened the table.
    seatless: bool = False  # Opened without seats, but with so many that its record has them.


read_notes = json.Decoder(Notes).decode
