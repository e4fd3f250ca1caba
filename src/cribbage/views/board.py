"""The analysis board: a position as it was read, and the answer to it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from cribbage import engine
from cribbage.cards import RANKS, Cards, without
from cribbage.cards.given import as_typed
from cribbage.cards.notation import TypedCards
from cribbage.cards.scoring import count_of
from cribbage.coach.analysis import Analysed, RankedDiscards
from cribbage.coach.following import Followed
from cribbage.coach.grades import choice_of
from cribbage.coach.situations import KEPT, taken_for_granted
from cribbage.coach.transcripts import GO, heading_of, lines_of, play_as_written
from cribbage.language.calls import call_hand, call_peg
from cribbage.language.counts import HandCount
from cribbage.language.words import paragraph
from cribbage.rules import events as e
from cribbage.rules.cribbage.described import MINE, THEIRS
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import Part
from cribbage.views.analysis import NO_FLUSH, CountAnalysis, count_view
from cribbage.views.options import AsGiven, Weighed, advice_view, options_view, weighed
from cribbage.views.parts import Piece, codes

# Too few cards; five; six; your turn in the play; theirs; after the play; and after the game.
Stage = Literal["hand", "count", "discard", "play", "reply", "show", "over"]

_WHO, _WHOSE = {MINE: "You", THEIRS: "They"}, {MINE: "Your", THEIRS: "Their"}


class Given(Struct, kw_only=True):
    """Each field of the address that holds cards, as codes. `played` has its gos."""

    cards: list[str] = []
    kept: list[str] = []
    discarded: list[str] = []
    starter: list[str] = []
    played: list[str] = []
    theirs: list[str] = []


class OnPile(Struct):
    """A card of the play. It is `spent` once its count has ended."""

    card: str
    mine: bool
    points: int = 0
    spent: bool = False


class Likely(Struct):
    ranks: list[str]
    chance: float


class Holdings(Struct):
    """For each rank, the chance that they hold one; and their likeliest hands."""

    ranks: list[Likely]
    hands: list[Likely]


class Tallied(Struct):
    """A count of the show. A crib lacks the cards that were not given."""

    title: str
    cards: list[str]
    points: int
    call: str


class Transcript(Struct):
    """A game's record is the heading of its first deal, and then the lines of each."""

    heading: str
    lines: str


class Board(Struct, kw_only=True):
    """`scores` are as of now, and `pegged` is how much of them this deal has made."""

    stage: Stage
    given: Given
    note: str | None = None
    counted: CountAnalysis | None = None
    advice_words: list[Piece] = []
    options: list[Weighed] = []

    dealer: bool = False
    scores: list[int] = []
    pegged: list[int] = []
    hand: list[str] = []
    laid: list[OnPile] = []
    count: int = 0
    said: str = ""
    holdings: Holdings | None = None
    your_last: Weighed | None = None
    replies: list[str] = []
    show: list[Tallied] = []
    crib_wanted: bool = False
    transcript: Transcript | None = None


def board_view(found: Analysed | Followed, *, crib: bool) -> Board:
    if isinstance(found, TypedCards):
        return Board(stage="hand", given=Given(cards=codes(as_typed(found))))
    if isinstance(found, HandCount):
        count = count_view(found, crib)
        given = Given(cards=[*count.cards, count.starter])
        return Board(stage="count", given=given, note=count.note, counted=count)
    return _discards(found) if isinstance(found, RankedDiscards) else _play(found)


def _discards(found: RankedDiscards) -> Board:
    position, ranked, ranks_only = found
    given = AsGiven.all_or_none(position.hand, ranks_only)
    return Board(
        stage="discard",
        given=Given(cards=given.codes(position.hand)),
        note=NO_FLUSH if ranks_only else None,
        advice_words=advice_view(position, ranked[0], given),
        options=options_view(position, ranked, given),
        dealer=position.is_dealer,
        scores=list(position.standing),
    )


def _play(deal: Followed) -> Board:
    situation, events, given = deal.situation, deal.events, AsGiven(deal.cards.unsuited)
    scores = dict(zip((MINE, THEIRS), situation.scores, strict=True))
    scores |= {x.seat: x.score for x in events if isinstance(x, e.Pegged | e.Counted)}
    lines = lines_of(deal)
    board = Board(
        stage="over" if isinstance(events[-1], e.Won) else "show",
        given=Given(
            kept=codes(situation.kept),
            discarded=codes(situation.discarded),
            starter=codes(filter(None, [situation.starter])),
            played=play_as_written(situation),
            theirs=codes(situation.their_discard),
        ),
        note=_assumed(deal),
        dealer=situation.dealer,
        scores=list(scores.values()),
        pegged=[scores[seat] - situation.scores[seat] for seat in scores],
        hand=given.codes(without(deal.cards.kept, deal.cards.laid)),
        laid=_laid(events, given),
        count=count_of(deal.state.pile),
        said=_said(events),
        show=[_tallied(event, deal, given) for event in events if isinstance(event, e.Counted)],
        transcript=Transcript(heading_of(situation), lines) if lines else None,
    )
    board.crib_wanted = any(len(count.cards) < KEPT for count in board.show)
    if deal.in_play:
        (_your_turn if deal.state.to_move == MINE else _their_turn)(board, deal, given)
    return board


def _your_turn(board: Board, deal: Followed, given: AsGiven) -> None:
    position = deal.position_at(deal.state)
    ranked = engine.rank(position)
    board.stage, board.holdings = "play", _holdings(position)
    board.advice_words = advice_view(position, ranked[0], given)
    board.options = options_view(position, ranked, given)


def _their_turn(board: Board, deal: Followed, given: AsGiven) -> None:
    ranks = sorted({card.rank for card in deal.could_lay})
    board.stage, board.replies = "reply", _ranks(ranks)
    if deal.could_say_go:
        board.replies.append(GO)
    if not deal.cards.played or not deal.cards.played[-1][1]:
        return
    position = deal.position_at(deal.before_last)
    ranked = engine.rank(position)
    chosen = choice_of(deal.cards.laid[-1:], ranked)
    board.your_last = weighed(position, chosen, ranked, given)
    if len(deal.cards.played) not in deal.situation.gos:  # Only a go would tell more of them.
        board.holdings = _holdings(position)


def _holdings(position: ToPlay) -> Holdings | None:
    from cribbage.engine.two_player.holdings import holdings

    if sum(not mine for _, mine in position.turns) == KEPT:
        return None
    ranks, hands = holdings(position)
    return Holdings(
        [Likely([rank], chance) for rank, chance in zip(RANKS, ranks, strict=True)],
        [Likely(_ranks(hand), chance) for hand, chance in hands],
    )


def _ranks(ranks: Iterable[int]) -> list[str]:
    return [RANKS[rank - 1] for rank in ranks]


def _laid(events: list[e.Event], given: AsGiven) -> list[OnPile]:
    laid: list[OnPile] = []
    for event in events:
        match event:
            case e.Played(seat, card):
                laid.append(OnPile(given.codes((card,))[0], seat == MINE))
            case e.Pegged(part=Part.PLAY, points=points):
                laid[-1].points += points
            case e.CountEnded():
                for each in laid:
                    each.spent = True
    return laid


def _said(events: list[e.Event]) -> str:
    """What came of the latest card."""
    latest = max(at for at, x in enumerate(events) if isinstance(x, e.Played | e.StarterTurned))
    return paragraph(*map(_told, events[latest:]))


def _told(event: e.Event) -> str | None:
    match event:
        case e.Pegged(seat, items=items):
            return f"{_WHO[seat]} peg {call_peg(items)}."
        case e.Go(seat):
            return f"{_WHO[seat]} say go."
        case e.Won(seat, scores):
            return f"{_WHO[seat]} win, {max(scores)} to {min(scores)}."
    return None


def _tallied(count: e.Counted, deal: Followed, given: AsGiven) -> Tallied:
    cards: Cards = tuple([card for card in count.cards if card in deal.cards.seen])
    if len(cards) == len(count.cards):
        call = f"{call_hand(count.items).capitalize()}."
    else:
        call = "As noted." if deal.crib_total is not None else "Not noted, so only its sure points."
    return Tallied(f"{_WHOSE[count.seat]} {count.part}", given.codes(cards), count.points, call)


def _assumed(deal: Followed) -> str | None:
    situation, cards = deal.situation, deal.cards
    if not deal.in_play:
        uncounted = cards.unsuited and situation.starter
        return "Where suits are missing, flush and nobs are not counted." if uncounted else None
    return taken_for_granted(situation, cards.starter, cards.discarded)
