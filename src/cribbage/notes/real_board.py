"""A game from a real board, where the other hands are known only as they show."""

from typing import NamedTuple, cast

from msgspec.structs import replace

from cribbage.cards import SUITS, Card
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.notes.deals import Deal
from cribbage.notes.entries import DEALER, PONE, Entry, Verb
from cribbage.notes.faults import Faults
from cribbage.notes.hands import in_turn
from cribbage.notes.scores import score_in
from cribbage.notes.sorting import in_deals
from cribbage.notes.typed import Replayed, replay_deal, require_going
from cribbage.records.gaps import Gap
from cribbage.records.lines import on_line
from cribbage.records.record import Record
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.game import Game
from cribbage.rules.terms import Phase, Seat

_WHO_DEALS = (
    "who deals first? Say so above, as in 'my crib' or 'her crib'. "
    "To use a name, put a line such as 'opponent: Ann' at the top"
)


class Understood(NamedTuple):
    """One deal of the notes. It has no replay if it has a fault."""

    deal: Deal
    dealer: Seat | None
    before: tuple[int, ...]
    replayed: Replayed | None


def replay_notes(
    record: Record, entries: list[Entry], faults: Faults
) -> tuple[Record, list[Understood]]:
    """It goes on past a faulty deal, to find the faults of the rest."""
    layout, writer = record.game.layout, record.readers[0]
    names = [player.name or player.level or "the other player" for player in record.players]
    naming = Naming(writer, tuple(names), layout.sides)
    cuts, deals = in_deals(entries, layout, writer, faults)
    unread = [fault.line for fault in faults]
    game = _at_the_start(record.game, cuts, deals, writer, faults)
    if game.phase is Phase.CUT_FOR_DEAL and any(deal.has_cards for deal in deals):
        with faults.at(unread[0] if unread else deals[0].line):
            raise IllegalError(_WHO_DEALS)
        return record, [Understood(deal, None, game.scores, None) for deal in deals]
    running = any(x.numbers[0] > BEST_HAND for deal in deals for x in deal.of(Verb.FIGURE))
    understood, stand_ins, gaps = [], record.stand_ins, record.gaps
    for at, deal in enumerate(deals):
        before, replayed, later = game, None, deals[at + 1 : at + 2]
        since = deals[at - 1].entries[-1].line if at else 0
        if not any(since < line and (not later or line < later[0].line) for line in unread):
            with faults.at(deal.line):
                replayed = _replayed(game, deal, later, naming, running=running, sure=not faults)
        if deal.has_cards:
            understood.append(Understood(deal, game.state.dealer, game.scores, replayed))
        if replayed:
            game, stand_ins = replayed.game, replayed.stand_ins or record.stand_ins
            gaps += tuple([Gap(each, game.deal) for each in replayed.missing])
        if not replayed or (faults and game.phase is not Phase.DEAL):
            game = _passed_over(before)
        if faults.too_many:
            break
    record = replace(record, game=game, gaps=tuple(dict.fromkeys(gaps)), stand_ins=stand_ins)
    return replace(record, sealed=record.version > 1), understood


def _at_the_start(
    game: Game, cuts: list[Entry], deals: list[Deal], writer: Seat, faults: Faults
) -> Game:
    rules, first = game.rules, deals[0] if deals else Deal()
    scores = first.of(Verb.SCORE_BEFORE)
    said = [_dealer_by(entry, game) for entry in first.of(Verb.DEALS)]
    starred = [x for x in scores if x.numbers[1:] and x.seat is not None]
    stars = [((x.seat or 0) + writer) % len(game.layout.seats) for x in starred]
    if rules.first_dealer is None and not cuts and (said or stars):
        rules = rules.agreed(rules.counting, game.layout.target, (said or stars)[0])
    for entry, star in zip(starred, stars, strict=True):
        with faults.at(entry.line):
            if rules.first_dealer not in (None, star, *game.layout.partners(star)):
                raise IllegalError(f"the star in {entry.text!r} marks another as the dealer")
    with faults.at(scores[0].line if scores else 0):
        if start := score_in(scores, game.layout, writer):
            rules = rules.starting_at(start)
    game = Game.new(rules)
    for at, cut in enumerate(cuts):
        (card,) = cut.cards
        suited = cut._replace(cards=(card if card.suit else Card(card.rank, SUITS[at % 4]),))
        with faults.at(cut.line):
            game = game.take(*suited.steps(game.to_move))
    return game


def _dealer_by(entry: Entry, game: Game) -> Seat:
    return ((entry.seat or 0) - (entry.numbers == (PONE,))) % len(game.layout.seats)


def _replayed(
    game: Game, deal: Deal, later: list[Deal], naming: Naming, *, running: bool, sure: bool
) -> Replayed:
    """Unless all before it was `sure`, the score is not known, and so cannot be at fault."""
    layout, dealer, writer = game.layout, game.state.dealer, naming.reader or 0
    if deal.has_cards or deal.of(Verb.RESIGN):
        require_going(game)
    roles = {DEALER: dealer, PONE: (dealer + 1) % len(layout.seats)}
    deal.entries = [x._replace(seat=roles.get(x.seat or 0, x.seat)) for x in deal.entries]
    deal.entries = in_turn(deal, layout, dealer).entries
    for entry in deal.of(Verb.DEALS):
        if _dealer_by(entry, game) != dealer and not game.over:
            raise IllegalError(f"line {entry.line}: it is {naming.whose(dealer)} deal")
    scores = deal.of(Verb.SCORE_AFTER) + [x for each in later for x in each.of(Verb.SCORE_BEFORE)]
    after = score_in(scores, layout, writer)
    if not deal.has_cards and (told := deal.of(Verb.SCORE_AFTER, Verb.FIGURE, Verb.CRIB_COUNT)):
        raise IllegalError(f"line {told[0].line}: this needs the cards of its deal above it")
    if not deal.has_cards and any(each.has_cards for each in later):
        raise IllegalError("this deal needs your cards, as in 'dealt …'")
    replayed = replay_deal(game, deal, after, naming, running=running)
    going_on = any(each.has_cards or each.of(Verb.DEALS) for each in later)
    if going_on and sure and replayed.game.phase not in (Phase.DEAL, Phase.OVER):
        with on_line(deal.entries[-1].line):
            raise IllegalError(
                "a new deal follows, but this one is not played out: give the rest of the play, "
                "or the score after it, as in 'score: 21-14'"
            )
    return replayed


def _passed_over(game: Game) -> Game:
    state = cast(CribbageState, game.state)
    if game.phase is not Phase.DEAL:
        return game
    return replace(game, state=CribbageState.before_deal(state.pone, state.scores, state.deal + 1))
