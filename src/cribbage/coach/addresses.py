"""Where a position is on the analysis board. docs/analysis.md describes the address."""

from urllib.parse import urlencode

from cribbage.cards import Card, Cards, to_codes
from cribbage.cards.given import unsuited
from cribbage.cards.scoring import MAX_COUNT, count_of, heels, piles, score_pile, total
from cribbage.coach.standings import RACES
from cribbage.coach.transcripts import play_as_written, with_gos
from cribbage.errors import IllegalError
from cribbage.notes.entries import YOU
from cribbage.notes.pronouns import PLACES
from cribbage.records.gaps import UNSEEN, deals_missing, suits_are_made_up
from cribbage.records.record import Record
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToPlay
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout
from cribbage.rules.variants import TWO_PLAYER

_USUAL = {"variant": TWO_PLAYER.name, "dealer": "false", "target": "121"}


def address_of(position: RacePosition, *, ranks_only: bool = False, made: Cards = ()) -> str:
    """As a server at the root has it: "/analyser?cards=…". `made` is the move that was chosen."""

    def written(cards: Cards) -> Cards:
        return unsuited(cards) if ranks_only else cards

    layout, seats = position.layout, len(position.scores)
    dealer = (position.dealer - position.seat) % seats
    if position.action is Action.DISCARD:
        fields, scores = {"cards": to_codes(written(tuple(sorted(position.hand))))}, position.scores
    else:
        kept, scores = written(tuple(sorted(position.kept))), _as_dealt(position)
        played = [((by - position.seat) % seats, written((x,))[0]) for by, x in position.played]
        play = with_gos(layout, dealer, kept, played, YOU if position.pile or not played else None)
        fields = {
            "kept": to_codes(kept),
            "discarded": to_codes(written(position.discarded)),
            "starter": to_codes(written((position.starter,))),
            "played": " ".join(play_as_written(play)),
        }
    mine_first = layout.by_side(scores[position.seat :] + scores[: position.seat])
    fields |= standing_fields(layout, dealer, mine_first) | {"made": to_codes(written(made))}
    fields["match_points"] = "true" * position.match_points
    given = {name: text for name, text in fields.items() if text and text != _USUAL.get(name)}
    return f"/analyser?{urlencode(given)}"


def standing_fields(layout: Layout, dealer: Seat, scores: tuple[int, ...]) -> dict[str, str]:
    """From the side of seat 0. Where it is "false" that she deals, she is pone."""
    others = [place.lower() for place in PLACES.get(len(layout.seats), ())]
    return {
        "variant": next(name for name, x in RACES.items() if x.layout[:3] == layout[:3]),
        "dealer": ["true", *others[:-1], "false"][dealer],
        "score": "-".join(map(str, scores)) if any(scores) else "",
        "target": str(layout.track),
    }


def address_at(record: Record, at: int, reader: Seat, *, to_come: bool = False) -> str:
    """Of the latest move in the first `at` events, or as a deal begins, of the reader's discard.

    It is from the side of whoever made the move, unless their cards were never seen. With
    `to_come` it is of the reader's next move instead, or of their last if they made no more.
    """
    if record.game.layout.alone:
        raise IllegalError("the analysis board is not for Solitaire")
    made_up = deals_missing(record.gaps, *UNSEEN)
    if record.stand_ins:
        made_up.append(record.game.deal)
    game, deal = Game.new(record.game.rules), 1
    moves: list[tuple[Game, Discard | Play]] = []
    for step in record.game.steps:
        if isinstance(step, Discard | Play) and (step.seat == reader or game.deal not in made_up):
            moves.append((game, step))
        shown, game = game.event_count < at, game.take(step)
        deal = max(deal, game.deal) if shown else deal
    if to_come:
        moves = [(game, move) for game, move in moves if move.seat == reader]
        moves = [(game, move) for game, move in moves if game.event_count >= at][:1] or moves[-1:]
    if not moves:
        raise IllegalError("no move was made in this game")
    of_the_deal = [(game, move) for game, move in moves if game.deal == deal]
    made = [(game, move) for game, move in of_the_deal if game.event_count < at]
    own = [(game, move) for game, move in of_the_deal if move.seat == reader]
    game, move = (made[-1:] or own or moves[-1:])[0]
    cards: tuple[Card, ...] = move.cards if isinstance(move, Discard) else (move.card,)
    own_discard = isinstance(move, Discard) and move.seat == reader
    ranks_only = suits_are_made_up(record.gaps, game.deal, own_discard=own_discard)
    return address_of(race_position(game, move.seat), ranks_only=ranks_only, made=cards)


def _as_dealt(position: ToPlay) -> tuple[int, ...]:
    """The scores without what has been pegged in this deal."""
    layout, after = position.layout, list(piles(position.laid))
    ended = [*[len(pile) == 1 for pile in after[1:]], not position.pile]
    scores = list(layout.by_side(position.scores))
    scores[layout.sides[position.dealer]] -= total(heels(position.starter))
    for (seat, _), pile, last in zip(position.played, after, ended, strict=False):
        go = last and count_of(pile) < MAX_COUNT
        scores[layout.sides[seat]] -= total(score_pile(pile)) + go
    return layout.by_seat(tuple([max(score, 0) for score in scores]))
