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
    holder: int = 0  # How many had had the seat before the speaker.


class Departure(Struct, frozen=True, array_like=True):
    """Someone who had a seat, and so may know its cards."""

    seat: Seat
    player: str
    replaced: bool = False  # By the computer, while they were away.


class Details(Struct, frozen=True, omit_defaults=True):
    turns: tuple[int, ...] = ()  # How many moves each seat has made. A missing seat has made none.
    first_event: int = 0  # Where the events of the latest move begin.
    last_seat: Seat = 0
    moved: int = 0  # When, in seconds since 1970.
    hints: bool = True
    quick: bool = False  # Nobody is waited for to make a move that is no choice.
    host: Seat = 0  # Who opened the table.
    seeding: tuple[Seat, ...] = ()  # Those whose browsers add to each shuffle.
    notices: tuple[Notice, ...] = ()
    departures: tuple[Departure, ...] = ()  # The earliest first.
    left_by: Seat | None = None  # Who ended the game by leaving it.
    stopped: bool = False  # A game from a real board, whose record ends before it did.
    match: Match | None = None  # As it stood before this game.
    position: str | None = None  # The address that it is played out from.

    # Once the game is finished
    ready: tuple[Seat, ...] = ()  # Those who have asked for the next game.
    declined: tuple[Seat, ...] = ()  # Those who will not play it.
    substitutes: tuple[tuple[Seat, str], ...] = ()  # The level that is to play in their place.
    next_game: str | None = None
    match_lost: bool = False  # Its next game has been deleted, so the match cannot go on.


read_details = json.Decoder(Details).decode
