"""A game as one seat may see it."""

from msgspec import UNSET, Struct, UnsetType

from cribbage.cards import without
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting
from cribbage.coach.hints import Hint
from cribbage.coach.shuffles import share_code
from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.language.narration import does_not_fit
from cribbage.language.prompts import scores_for
from cribbage.language.words import from_notation
from cribbage.rules.events import Event
from cribbage.rules.moves import Action, Move
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting, Part, Phase, Result, Seat
from cribbage.rules.variant import AnyVariant, SeatView
from cribbage.session.rematches import can_decline
from cribbage.session.seating import can_leave
from cribbage.session.table import Table
from cribbage.views.events import GameEvent, event_view
from cribbage.views.parts import Label, Piece, codes, pieces, seat_label
from cribbage.views.tables import (
    MatchView,
    NoticeView,
    Rematch,
    SeatChange,
    Sitter,
    match_view,
    namings,
    notices,
    rematch_view,
    seat_changes,
    sitters_at,
    why_left,
)


class Rules(Struct):
    """The figures that a table is laid out to. A game is a race to `target`, or has `to_beat`."""

    dealt: int
    sent: int
    track: int
    target: int | None
    skunk_lines: list[int]
    to_beat: int | None
    deals: int | None
    max_count: int
    sides: list[int]  # For each seat. Partners have the same.
    to_crib: int  # Cards that are dealt straight to the crib.
    one_count: bool  # Whether the play ends with its first count, and leaves cards unplayed.
    parts: list[Part]  # What a deal scores, in order.
    match_points: bool  # Whether a skunk counts for more than a win.
    head_start: list[int]  # For each seat, its score as the game began.


class Option(Struct):
    """A legal move of cards. `count` is what a card that is played makes."""

    move: str
    cards: list[str]
    count: int | None


class View(Struct, kw_only=True):
    id: str
    turn: int
    version: int
    game: str
    rules: Rules
    seat: int
    seats: list[Sitter]
    phase: Phase
    over: bool
    counting: Counting
    assisted: bool
    played_out: bool
    level: str | None
    target: int | None
    to_beat: int | None

    scores: list[int]
    deal: int
    deal_score: int
    dealer: Label | None
    winner: Label | None
    hand: list[str]
    part: Part  # Which hand that is.
    crib: list[str]
    starter: str | None
    pile: list[str]
    count: int
    deck: int

    legal: list[str]
    options: list[Option]
    unplayable: dict[str, str]
    can_undo: bool
    first_event: int
    events: list[GameEvent]

    solo: bool
    hints: bool
    quick: bool
    can_resign: bool
    can_leave: bool
    left: str | None
    notices: list[NoticeView]
    seat_changes: list[SeatChange]
    match: MatchView | None
    rematch: Rematch | None
    invite: str | UnsetType = UNSET

    on_device: bool | UnsetType = UNSET
    commitment: str | UnsetType = UNSET
    seed: str | UnsetType | None = UNSET
    seeds: list[str | None] | UnsetType = UNSET
    secret: str | UnsetType | None = UNSET
    chosen: str | UnsetType = UNSET
    share: str | UnsetType = UNSET
    position: str | UnsetType = UNSET


class CurrentGame(Struct):
    game: View | None


class HintView(Struct):
    move: str
    cards: list[str]
    win: float
    advice: str
    reason: str
    text: str
    words: list[Piece]


class Going(Struct):
    """A game in a player's list."""

    id: str
    game: str
    solo: bool
    seat: int
    seats: list[Sitter]
    target: int | None
    to_beat: int | None
    deals: int | None
    hand: list[str]  # Empty where a device is shared, since anyone may be looking.
    your_turn: bool
    phase: Phase
    deal: int
    stalled: bool  # It has waited for someone else for days, and so can be left.
    on_device: bool
    played_out: bool
    over: bool
    result: Result | None
    left: str | None
    match: MatchView | None
    rematch: Rematch | None
    moved: int
    resigned: bool
    resigned_by: int | None


class GamesGoing(Struct):
    games: list[Going]


def going_view(table: Table, player: str) -> Going:
    seat, layout = table.seat_of(player), table.game.layout
    private = len(table.seats_of(player)) == 1 and not table.over
    return Going(
        id=table.id,
        game=table.game.rules.name,
        solo=table.solo,
        seat=seat,
        seats=sitters_at(table, seat),
        target=layout.target,
        to_beat=layout.to_beat,
        deals=layout.deals,
        hand=codes(table.record.view(seat).hand) if private else [],
        your_turn=table.waits_for(player),
        phase=Phase.OVER if table.over else table.game.phase,
        deal=table.game.deal,
        stalled=not (table.over or table.waits_for(player)) and table.stalled,
        on_device=table.record.on_device,
        played_out=table.record.played_out,
        over=table.over,
        result=table.game.result(seat),
        left=why_left(table, seat),
        match=match_view(table),
        rematch=rematch_view(table, seat),
        moved=table.details.moved,
        resigned=table.game.resigned,
        resigned_by=table.game.steps[-1].seat if table.game.resigned else None,
    )


def game_view(table: Table, seat: Seat, since: int | None = None) -> View:
    """With the events from number `since` on, and by default those of the latest move."""
    record, game, layout = table.record, table.game, table.game.layout
    seen, moves, naming = record.view(seat), table.moves(seat), table.naming(seat)
    since = min(table.details.first_event if since is None else since, game.event_count)
    winners = [each for each in layout.seats if game.result(each) is Result.WON]
    view = View(
        id=table.id,
        turn=table.turn(seat),
        version=table.version,
        game=game.rules.name,
        rules=rules_view(game.rules),
        seat=seat,
        seats=sitters_at(table, seat),
        phase=Phase.OVER if table.over else game.phase,
        over=table.over,
        counting=game.rules.counting[seat],
        assisted=record.assisted,
        played_out=record.played_out,
        level=record.opponent(seat),
        target=layout.target,
        to_beat=layout.to_beat,
        scores=list(scores_for(game, seat)),
        deal=game.deal,
        deal_score=seen.deal_score,
        dealer=None if seen.dealer is None else seat_label(record, seen.dealer, seat),
        winner=seat_label(record, seat if seat in winners else winners[0], seat)
        if winners
        else None,
        hand=codes(seen.hand),
        part=seen.part,
        crib=codes(seen.crib),
        starter=str(seen.starter) if seen.starter else None,
        pile=codes(seen.pile),
        count=count_of(seen.pile),
        deck=seen.deck,
        legal=[move.text for move in moves],
        options=[_option(move, seen) for move in moves if move.cards],
        unplayable=_unplayable(seen),
        can_undo=game.can_undo,
        first_event=since,
        events=_told(table, seat, naming, record.seen_by(seat, since), since),
        solo=table.solo,
        hints=table.details.hints,
        quick=table.details.quick,
        can_resign=bool(table.waiting) and not layout.alone,
        can_leave=can_leave(table, seat) or can_decline(table, seat),
        left=why_left(table, seat),
        notices=notices(table, naming),
        seat_changes=seat_changes(table, naming),
        match=match_view(table),
        rematch=rematch_view(table, seat),
    )
    if table.invitation and not (table.full or table.over):
        view.invite = table.invitation
    if record.on_device:
        view.on_device = True
    if table.details.position is not None:
        view.position = table.details.position
    match game.shuffle:
        case Shuffle(secret) as shuffle if not (record.on_device or record.played_out):
            view.commitment, view.seed = shuffle.commitment, shuffle.seed
            view.seeds, view.secret = list(shuffle.seeds), secret if game.over else None
        case ChosenShuffle(reason=reason):
            view.chosen = reason
    return view


def replay_view(table: Table, seat: Seat) -> View:
    """A finished game with every card face up."""
    game = table.game
    if not table.finished:
        raise IllegalError("the cards are turned face up once the game is finished")
    view = game_view(table, seat, game.event_count)
    view.first_event = 0
    view.events = _told(table, seat, table.naming(seat), table.record.face_up(), first=0)
    if game.layout.deals:
        view.share = share_code(game)
    return view


def _told(
    table: Table, reader: Seat, now: Naming, events: list[Event], first: int
) -> list[GameEvent]:
    by_event = namings(table, now)

    def naming_of(number: int) -> Naming:
        return next(naming for since, naming in reversed(by_event) if since <= number)

    numbered = enumerate(events, first)
    return [event_view(event, table.record, reader, naming_of(at)) for at, event in numbered]


def hint_view(hint: Hint) -> HintView:
    choice, words = hint.choice, pieces(from_notation(hint.text))
    cards = codes(choice.cards)
    return HintView(choice.move, cards, choice.win, hint.advice, hint.reason, hint.text, words)


def rules_view(rules: AnyVariant) -> Rules:
    layout = rules.layout
    return Rules(
        dealt=layout.dealt,
        sent=layout.sent,
        track=layout.track,
        target=layout.target,
        skunk_lines=list(layout.skunk_lines),
        to_beat=layout.to_beat,
        deals=layout.deals,
        max_count=MAX_COUNT,
        sides=list(layout.sides),
        to_crib=layout.to_crib,
        one_count=layout.one_count,
        parts=list(layout.parts),
        match_points=rules.match_points,
        head_start=list(rules.head_start or [0] * len(layout.seats)),
    )


def _option(move: Move, seen: SeatView) -> Option:
    count = count_of(seen.pile + move.cards) if move.action is Action.PLAY else None
    return Option(move.text, codes(move.cards), count)


def _unplayable(seen: SeatView) -> dict[str, str]:
    too_high = without(seen.hand, fitting(seen.hand, seen.pile))
    return {str(card): does_not_fit(card, count_of(seen.pile)) for card in too_high}
