"""Where a position is on the analysis board. docs/analysis.md describes the address."""

from collections.abc import Iterator
from urllib.parse import urlencode

from cribbage.cards import Cards, to_codes
from cribbage.cards.given import unsuited
from cribbage.cards.scoring import MAX_COUNT, count_of, heels, piles, score_pile, total
from cribbage.coach.explainers import EXPLAINERS
from cribbage.errors import IllegalError
from cribbage.records.gaps import Missing, deals_missing
from cribbage.records.record import Record
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToPlay
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Seat

_USUAL = {"played": "", "dealer": "false", "score": "0-0", "target": "121", "match_points": "false"}


def address_of(position: RacePosition, *, ranks_only: bool = False) -> str:
    """As a server at the root has it: "/analyser?cards=…"."""

    def written(cards: Cards) -> str:
        return to_codes(unsuited(cards) if ranks_only else cards)

    if position.action is Action.DISCARD:
        fields, scores = {"cards": written(tuple(sorted(position.hand)))}, position.standing
    else:
        laid = zip(position.laid, _gos(position), strict=True)
        fields = {
            "kept": written(tuple(sorted(position.kept))),
            "discarded": written(position.discarded),
            "starter": written((position.starter,)),
            "played": " ".join([written((card,)) + (" go" if go else "") for card, go in laid]),
        }
        scores = _as_dealt(position)
    fields |= {
        "dealer": str(position.is_dealer).lower(),
        "score": "-".join(map(str, scores)),
        "target": str(position.target),
        "match_points": str(position.match_points).lower(),
    }
    given = {name: text for name, text in fields.items() if text != _USUAL.get(name)}
    return f"/analyser?{urlencode(given)}"


def address_at(record: Record, at: int, reader: Seat) -> str:
    """Of the latest move in the first `at` events, or as a deal begins, of the reader's discard.

    It is from the side of whoever made the move, unless their cards were never seen.
    """
    if not EXPLAINERS[record.game.rules.evaluator].has_lessons:
        raise IllegalError("the analysis board is for two-player games")
    made_up = deals_missing(record.gaps, Missing.CRIB, Missing.CRIB_CARDS)
    if record.stand_ins:
        made_up.append(record.game.deal)
    game, deal = Game.new(record.game.rules), 1
    moves: list[tuple[Game, Seat]] = []
    for step in record.game.steps:
        if isinstance(step, Discard | Play) and (step.seat == reader or game.deal not in made_up):
            moves.append((game, step.seat))
        shown, game = game.event_count < at, game.take(step)
        deal = max(deal, game.deal) if shown else deal
    if not moves:
        raise IllegalError("no move was made in this game")
    of_the_deal = [(game, seat) for game, seat in moves if game.deal == deal]
    made = [(game, seat) for game, seat in of_the_deal if game.event_count < at]
    to_come = [(game, seat) for game, seat in of_the_deal if seat == reader]
    game, seat = (made[-1:] or to_come or moves[-1:])[0]
    position = race_position(game, seat)
    return address_of(position, ranks_only=game.deal in deals_missing(record.gaps, Missing.SUITS))


def _course(position: ToPlay) -> Iterator[tuple[Cards, bool, bool]]:
    """Each pile, whether I laid its last card, and whether the count ended there."""
    after = list(piles(position.laid))
    ended = [*[len(pile) == 1 for pile in after[1:]], not position.pile]
    return zip(after, [mine for _, mine in position.turns], ended, strict=False)


def _gos(position: ToPlay) -> Iterator[bool]:
    """After each card, whether the other player said go."""
    mine_next = [*[mine for _, mine in position.turns[1:]], True]
    held, said = len(position.kept), False
    for (pile, mine, ended), again in zip(_course(position), mine_next, strict=False):
        held -= not mine
        stuck = held > 0 and count_of(pile) < MAX_COUNT and (ended or (mine and again))
        yield stuck and not said
        said = stuck and not ended


def _as_dealt(position: ToPlay) -> tuple[int, int]:
    """The scores without what has been pegged in this deal."""
    scores = dict(zip((True, False), position.standing, strict=True))
    scores[position.is_dealer] -= total(heels(position.starter))
    for pile, mine, ended in _course(position):
        scores[mine] -= total(score_pile(pile)) + (ended and count_of(pile) < MAX_COUNT)
    return max(scores[True], 0), max(scores[False], 0)
