"""Who is at a table, what they have said, and how their match stands."""

from itertools import islice
from typing import cast

from msgspec import Struct

from cribbage.language.naming import Naming
from cribbage.language.table_talk import Phrase, left, said
from cribbage.records.record import SEAT_LABELS, Record
from cribbage.rules.game import Game
from cribbage.rules.terms import Counting, Seat
from cribbage.session import seating
from cribbage.session.matches import Length
from cribbage.session.occupants import Empty, Person
from cribbage.session.openings import GameKind
from cribbage.session.table import Table


class Sitter(Struct):
    """`mine` is true of each of the reader's seats, and `waiting` of each that is waited for.

    A seat that was left is not `taken`, but has its name. The host may send `partner N` where
    `can_partner`, and `computer N LEVEL` where `can_hand_over`.
    """

    name: str
    score: int
    dealer: bool
    side: int
    level: str | None
    partner: int | None
    taken: bool = True
    mine: bool = False
    present: bool = False
    waiting: bool = False
    person_until: int | None = None  # How many events there were when the computer took over.
    host: bool = False
    can_partner: bool = False
    can_hand_over: bool = False


class NoticeView(Struct):
    """A phrase, or without one a hint, when there had been `at` events."""

    number: int
    seat: int
    at: int
    phrase: Phrase | None
    text: str


class MatchView(Struct):
    """This is game `number`. `wins` and `points` are by seat, and count it once it is over."""

    length: Length
    number: int
    wins: list[int]
    points: list[int]
    winner: int | None


class Rematch(Struct):
    """The seats that have asked for the next game, and its id once all have."""

    ready: list[int]
    game: str | None


class Invitation(Struct):
    """The terms on offer. `game_id` is there for a player who has a seat already."""

    game: GameKind
    seats: list[Sitter]
    target: int | None
    counting: Counting
    hints: bool
    match: Length | None
    full: bool
    game_id: str | None


def sitters(record: Record, reader: Seat | None) -> list[Sitter]:
    game, naming = record.game, record.naming(reader)
    dealer, scores, sides = game.view(reader or 0).dealer, game.scores, game.layout.sides
    return [
        Sitter(
            name=player.name or naming.title(seat),
            score=scores[seat],
            dealer=seat == dealer,
            side=sides[seat],
            level=player.level,
            partner=next((each for each in game.layout.partners(seat) if each != seat), None),
            person_until=_events_before(game, player.from_step) if player.from_step else None,
        )
        for seat, player in enumerate(record.players)
    ]


def _events_before(game: Game, step: int) -> int:
    return sum(len(events) for _, _, events in islice(game.course(), step - 1))


def sitters_at(table: Table, reader: Seat | None) -> list[Sitter]:
    listed, waiting, host = sitters(table.record, reader), table.waiting, seating.host(table)
    for seat, (sitter, occupant) in enumerate(zip(listed, table.occupants, strict=True)):
        if isinstance(occupant, Empty) and not table.game.over:
            sitter.name, sitter.taken = table.record.players[seat].name or "", False
        sitter.mine = reader is not None and occupant == table.occupants[reader]
        sitter.present = occupant.present if isinstance(occupant, Person) else sitter.taken
        sitter.waiting, sitter.host = seat in waiting, seat == host
        if reader is not None and table.record.labels == SEAT_LABELS:
            sitter.can_partner = seating.can_partner(table, reader, seat)
            sitter.can_hand_over = seating.can_hand_over(table, reader, seat)
    return listed


def notices(table: Table, naming: Naming) -> list[NoticeView]:
    return [
        NoticeView(
            each.number, each.seat, each.at, each.phrase, said(each.seat, each.phrase, naming)
        )
        for each in table.notes.notices
    ]


def why_left(table: Table, reader: Seat) -> str | None:
    if (seat := table.notes.left_by) is None:
        return None
    others_stay = seating.others_stay(table, seat)
    return left(seat, table.record.naming(reader), begun=table.begun, others_stay=others_stay)


def match_view(table: Table) -> MatchView | None:
    if not (before := table.notes.match):
        return None
    now = before.after(table.game)
    return MatchView(now.length, before.played + 1, list(now.wins), list(now.points), now.winner)


def rematch_view(table: Table) -> Rematch | None:
    notes = table.notes
    return Rematch(list(notes.ready), notes.next_game) if notes.ready else None


def invitation_view(table: Table, player: str) -> Invitation:
    rules, match = table.game.rules, table.notes.match
    return Invitation(
        game=cast(GameKind, rules.name),
        seats=sitters_at(table, None),
        target=rules.layout.target,
        counting=table.record.counting,
        hints=table.notes.hints,
        match=match.length if match else None,
        full=table.full,
        game_id=table.id if table.seats_of(player) else None,
    )
