"""Who is at a table, what they have said, and how their match stands."""

from itertools import islice, pairwise

from msgspec import Struct

from cribbage.language.naming import Naming
from cribbage.language.table_talk import Leaving, Phrase, left, said, seat_taken
from cribbage.records.record import Holder, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.terms import Counting, Seat, put
from cribbage.session import hosting, seating
from cribbage.session.matches import Length
from cribbage.session.occupants import Empty, Person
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
    name: str
    at: int
    phrase: Phrase | None
    text: str


class MatchGame(Struct):
    """A line of a scorecard. The spread is plus for the winner, and minus for the loser."""

    winner: int
    points: int
    spread: int


class MatchView(Struct):
    """This is game `number`. `wins` and `points` are by seat, and count it once it is over.

    A nine-game card also has its finished `games`, and each seat's card as clubs write it.
    """

    length: Length
    number: int
    wins: list[int]
    points: list[int]
    winner: int | None
    games: list[MatchGame] = []
    cards: list[str] = []


class SeatChange(Struct):
    """Someone new took a seat, and its cards, when there had been `at` events."""

    seat: int
    at: int
    text: str


class Rematch(Struct):
    """The seats that have asked for the next game, those that will not play it, and those that
    have yet to say.

    Once it is `dealt`, a reader who has a seat there gets its id in `game`, and any other gets the
    table's `invite`.
    """

    ready: list[int]
    declined: list[int]
    awaited: list[int]
    dealt: bool
    game: str | None
    invite: str | None


class Invitation(Struct):
    """The terms on offer. `game_id` is there for a player who has a seat already."""

    game: str
    seats: list[Sitter]
    target: int | None
    counting: Counting
    hints: bool
    quick: bool
    match: Length | None
    full: bool
    game_id: str | None


def sitters(record: Record, reader: Seat | None) -> list[Sitter]:
    game, naming = record.game, record.naming(reader)
    dealer, scores, sides = game.view(reader or 0).dealer, game.scores, game.layout.sides
    return [
        Sitter(
            name=naming.names[seat] or naming.title(seat),
            score=scores[seat],
            dealer=seat == dealer,
            side=sides[seat],
            level=player.level,
            partner=next((each for each in game.layout.partners(seat) if each != seat), None),
            person_until=_events_before(game, player.from_step)
            if player.level and player.name
            else None,
        )
        for seat, player in enumerate(record.players)
    ]


def _events_before(game: Game, step: int) -> int:
    return sum(len(events) for _, _, events in islice(game.course(), step - 1))


def sitters_at(table: Table, reader: Seat | None) -> list[Sitter]:
    listed, waiting = sitters(table.record, reader), table.waiting
    host, own = hosting.host(table, reader), () if reader is None else table.own_seats(reader)
    for seat, (sitter, occupant) in enumerate(zip(listed, table.occupants, strict=True)):
        if isinstance(occupant, Empty) and not table.game.over:
            sitter.name, sitter.taken = table.record.players[seat].name or "", False
        sitter.mine = seat in own
        sitter.present = occupant.present if isinstance(occupant, Person) else sitter.taken
        sitter.waiting, sitter.host = seat in waiting, seat == host
        if reader is not None and host in own:
            sitter.can_partner = hosting.can_partner(table, reader, seat)
            sitter.can_hand_over = hosting.can_hand_over(table, reader, seat)
    return listed


def namings(table: Table, now: Naming) -> list[tuple[int, Naming]]:
    """Each with the number of the first event that it tells. Nobody is told another's moves as
    their own, so there is a new one whenever a seat changes hands.
    """
    players = table.record.players
    if not any(player.from_step for player in players):
        return [(0, now)]
    steps = sorted({each.from_step for player in players for each in player.holders})
    return [
        (_events_before(table.game, step or 1), _naming_at(step, now, players)) for step in steps
    ]


def _naming_at(step: int, now: Naming, players: tuple[Player, ...]) -> Naming:
    for seat, player in enumerate(players):
        people = [each for each in player.holders if each.name]
        if people and people[-1].from_step > step:
            now = _as_held_by([each for each in people if each.from_step <= step][-1], seat, now)
    return now


def _as_held_by(earlier: Holder, seat: Seat, now: Naming) -> Naming:
    reader = None if seat == now.reader else now.reader
    return now._replace(reader=reader, names=put(now.names, seat, earlier.name))


def seat_changes(table: Table, now: Naming) -> list[SeatChange]:
    changes = []
    for seat, player in enumerate(table.record.players):
        for number, (old, new) in enumerate(pairwise(player.holders), 2):
            after = now if number == len(player.holders) else _as_held_by(new, seat, now)
            before = _as_held_by(old, seat, now)
            text = seat_taken(seat, before, after, by_computer=bool(new.level))
            changes.append(SeatChange(seat, _events_before(table.game, new.from_step), text))
    return sorted(changes, key=lambda change: change.at)


def notices(table: Table, now: Naming) -> list[NoticeView]:
    """What an earlier holder of a seat said is still theirs."""
    listed = []
    for each in table.details.notices:
        holders, naming = table.record.players[each.seat].holders, now
        if any(later.name for later in holders[each.holder + 1 :]):
            naming = _as_held_by(holders[each.holder], each.seat, now)
        name, text = naming.title(each.seat), said(each.seat, each.phrase, naming)
        listed.append(NoticeView(each.number, each.seat, name, each.at, each.phrase, text))
    return listed


def why_left(table: Table, reader: Seat) -> str | None:
    if (seat := table.details.left_by) is None:
        return None
    return left(seat, _leaving(table, seat), table.record.naming(reader))


def _leaving(table: Table, seat: Seat) -> Leaving:
    if table.was_replaced(seat):
        return Leaving.REPLACED
    if seating.others_stay(table, seat):
        return Leaving.OTHERS_STAY
    if not table.begun:
        return Leaving.WITHDRAWN
    if len(table.people) == 1:
        return Leaving.GIVEN_UP
    return Leaving.STALLED if table.game.steps else Leaving.NOT_BEGUN


def match_view(table: Table) -> MatchView | None:
    if not (before := table.details.match):
        return None
    now = before.after(table.game)
    view = MatchView(now.length, before.played + 1, list(now.wins), list(now.points), now.winner)
    if now.is_card:
        view.games = [MatchGame(each.winner, each.points, each.spread) for each in now.games]
        view.cards = [now.card_of(seat) for seat in table.game.layout.seats]
    return view


def rematch_view(table: Table, reader: Seat) -> Rematch | None:
    """Nothing until someone has said whether they will play again."""
    details, following, person = table.details, table.next_game, table.occupants[reader]
    if not (
        details.ready or details.declined or details.substitutes or (table.gone and details.match)
    ):
        return None
    people = [seat for seat, each in enumerate(table.occupants) if isinstance(each, Person)]
    plays = bool(following and isinstance(person, Person) and person.player in following.players)
    return Rematch(
        ready=list(details.ready),
        declined=[seat for seat in people if seat not in table.staying],
        awaited=list(table.awaited),
        dealt=following is not None,
        game=details.next_game if plays else None,
        invite=following.invitation if following and not plays else None,
    )


def invitation_view(table: Table, player: str) -> Invitation:
    rules, match = table.game.rules, table.details.match
    return Invitation(
        game=rules.name,
        seats=sitters_at(table, None),
        target=rules.layout.target,
        counting=table.record.counting,
        hints=table.details.hints,
        quick=table.details.quick,
        match=match.length if match else None,
        full=table.full,
        game_id=table.id if table.seats_of(player) else None,
    )
