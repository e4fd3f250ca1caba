"""The analysis board: a position as it was read, and the answer to it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from cribbage import engine
from cribbage.cards import RANKS, without
from cribbage.cards.given import as_typed
from cribbage.cards.notation import TypedCards
from cribbage.cards.scoring import count_of
from cribbage.coach.analysis import Analysed, RankedDiscards
from cribbage.coach.following import Followed, naming_at
from cribbage.coach.grades import choice_of
from cribbage.coach.situations import taken_for_granted
from cribbage.coach.transcripts import GO, heading_of, play_as_written, transcript_of
from cribbage.language.calls import call_peg
from cribbage.language.counts import HandCount
from cribbage.language.narration import score_line
from cribbage.language.words import paragraph
from cribbage.notes.entries import YOU
from cribbage.rules import events as e
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import EvaluatorName, Part
from cribbage.rules.variant import Layout
from cribbage.views.analysis import NO_FLUSH, CountAnalysis, count_view
from cribbage.views.options import AsGiven, Weighed, advice_view, options_view, weighed
from cribbage.views.parts import Piece, codes
from cribbage.views.tallies import Tallied, tallied

# Too few cards; a count; a deal; your turn in the play; another's; after the play; and the game.
Stage = Literal["hand", "count", "discard", "play", "reply", "show", "over"]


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
    seat: int
    points: int = 0
    spent: bool = False


class Likely(Struct):
    ranks: list[str]
    chance: float


class Holdings(Struct):
    """For each rank, the chance that they hold one; and their likeliest hands."""

    ranks: list[Likely]
    hands: list[Likely]


class Transcript(Struct):
    """A game's record is the heading of its first deal, and then the lines of each."""

    heading: str
    lines: str


class Board(Struct, kw_only=True):
    """`scores` are each side's as of now, and `pegged` is how much of them this deal has made."""

    stage: Stage
    given: Given
    note: str | None = None
    counted: CountAnalysis | None = None
    advice_words: list[Piece] = []
    options: list[Weighed] = []

    dealer: bool = False  # Whether the crib is your side's.
    scores: list[int] = []
    pegged: list[int] = []
    hand: list[str] = []
    laid: list[OnPile] = []
    count: int = 0
    said: str = ""
    holdings: Holdings | None = None
    your_last: Weighed | None = None
    to_move: int | None = None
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
        dealer=position.our_crib,
        scores=list(position.layout.by_side(position.scores)),
    )


def _play(deal: Followed) -> Board:
    situation, events, given = deal.situation, deal.events, AsGiven(deal.cards.unsuited)
    standing, layout = situation.standing, situation.standing.layout
    scores = dict(enumerate(standing.scores))
    scores |= {layout.sides[x.seat]: x.score for x in events if isinstance(x, e.Pegged | e.Counted)}
    lines, laid = transcript_of(deal), tuple([card for _, card in deal.cards.played])
    board = Board(
        stage="over" if isinstance(events[-1], e.Won) else "show",
        given=Given(
            kept=codes(situation.kept),
            discarded=codes(situation.discarded),
            starter=codes(filter(None, [situation.starter])),
            played=play_as_written(situation.play),
            theirs=codes(situation.rest_of_crib),
        ),
        note=_assumed(deal),
        dealer=standing.dealer in layout.partners(YOU),
        scores=list(scores.values()),
        pegged=[scores[side] - standing.scores[side] for side in scores],
        hand=given.codes(without(sorted(deal.cards.kept[YOU]), laid)),
        laid=_laid(events, given),
        count=count_of(deal.game.state.pile),
        said=_said(events, layout),
        show=[tallied(event, deal, given) for event in events if isinstance(event, e.Counted)],
        transcript=Transcript(heading_of(standing), lines) if lines else None,
    )
    board.crib_wanted = any(count.part is Part.CRIB and not count.seen for count in board.show)
    if deal.in_play:
        board.to_move = deal.game.to_move
        (_your_turn if board.to_move == YOU else _their_turn)(board, deal, given)
    return board


def _your_turn(board: Board, deal: Followed, given: AsGiven) -> None:
    position = deal.position
    ranked = engine.rank(position)
    board.stage, board.holdings = "play", _holdings(position)
    board.advice_words = advice_view(position, ranked[0], given)
    board.options = options_view(position, ranked, given)


def _their_turn(board: Board, deal: Followed, given: AsGiven) -> None:
    ranks = sorted({card.rank for card in deal.could_lay})
    board.stage, board.replies = "reply", _ranks(ranks)
    if deal.could_say_go:
        board.replies.append(GO)
    if deal.way.seats[-1:] != (YOU,):
        return
    position = deal.before_last
    ranked = engine.rank(position)
    chosen = choice_of(deal.cards.played[-1][1:], ranked)
    board.your_last = weighed(position, chosen, ranked, given)
    if not deal.situation.play[-1].gos:  # Only a go would tell more of them.
        board.holdings = _holdings(position)


def _holdings(position: ToPlay) -> Holdings | None:
    from cribbage.engine.two_player.holdings import holdings

    played_out = sum(not mine for _, mine in position.turns) == position.layout.kept
    if played_out or position.evaluator is not EvaluatorName.TWO_PLAYER:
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
                laid.append(OnPile(given.codes((card,))[0], seat == YOU, seat))
            case e.Pegged(part=Part.PLAY, points=points):
                laid[-1].points += points
            case e.CountEnded():
                for each in laid:
                    each.spent = True
    return laid


def _said(events: list[e.Event], layout: Layout) -> str:
    """What came of the latest card."""
    latest = max(at for at, x in enumerate(events) if isinstance(x, e.Played | e.StarterTurned))
    return paragraph(*[_told(event, layout) for event in events[latest:]])


def _told(event: e.Event, layout: Layout) -> str | None:
    def does(seat: int, verb: str) -> str:
        is_the_other = seat != YOU and len(layout.seats) == 2
        return f"They {verb}" if is_the_other else naming_at(layout).does(seat, verb)

    match event:
        case e.Pegged(seat, items=items) if items:
            return f"{does(seat, 'peg')} {call_peg(items)}."
        case e.Go(seat):
            return f"{does(seat, 'say')} go."
        case e.Won(seat, scores):
            return f"{does(layout.sides[seat], 'win')}, {score_line(scores, seat, layout.sides)}."
    return None


def _assumed(deal: Followed) -> str | None:
    return taken_for_granted(deal.situation) if deal.in_play else None
