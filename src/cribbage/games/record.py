"""A game as text, and back. docs/records.md describes the format."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import assert_never

from cribbage.cards import to_codes
from cribbage.errors import IllegalError
from cribbage.games import events as e
from cribbage.games.record_header import header_of, new_game, shuffle_in
from cribbage.games.record_lines import STAMP, on_line, read_lines
from cribbage.games.record_typed import first_dealer_in, replay_typed
from cribbage.games.solitaire import Solitaire
from cribbage.games.steps import Claim, Cut, Deal, Discard, Play, Step
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.language.calls import call_peg
from cribbage.rules.shuffle import Shuffle

__all__ = ["STAMP", "checksum", "read_record", "step_line", "write_record"]

_COMMENT_COLUMN = 18


def write_record(game: TwoPlayer | Solitaire) -> str:
    """The record of a game, finished or not. It holds every hidden card, and the secret."""
    header = header_of(game)
    if isinstance(game.shuffle, Shuffle):
        header["checksum"] = checksum(game.steps)
    fields = [f"{key}: {value}" for key, value in header.items() if value]
    return "\n".join([STAMP, *fields, *_body(game), ""])


def read_record(record: str | bytes, *, first_line: int = 1) -> TwoPlayer | Solitaire:
    """The game that a record describes, replayed by the rules. Its proof is not checked."""
    header, entries = read_lines(record, first_line)
    game, shuffle = new_game(header, first_dealer_in(entries)), shuffle_in(header)
    if shuffle is None and isinstance(game, TwoPlayer):
        replay_typed(game, entries)
        return game
    for entry in entries:
        with on_line(entry.line):
            if isinstance(shuffle, Shuffle) and shuffle.seed is None:
                raise IllegalError("no card can come before the seed")
            for step in entry.steps(entry.by or game.to_move):
                game.take(step)
    game.shuffle = shuffle
    return game


def step_line(step: Step) -> str:
    match step:
        case Cut(by, card, position):
            return f"{by} cut {card}" + ("" if position is None else f" at {position}")
        case Deal(by, cards):
            return f"{by} dealt {to_codes(sorted(cards))}"
        case Discard(by, cards):
            return f"{by} discard {to_codes(sorted(cards))}"
        case Play(by, card):
            return f"{by} play {card}"
        case Claim(by, points):
            return f"{by} claim {points}"
        case _:
            assert_never(step)


def checksum(steps: Iterable[Step]) -> str:
    """Shows up a choice that was changed for another legal one, which the shuffle cannot."""
    return sha256("\n".join(map(step_line, steps)).encode()).hexdigest()[:16]


def _body(game: TwoPlayer | Solitaire) -> Iterator[str]:
    """The steps, with what came of them in comments. A comment never names a card."""
    steps = iter(game.steps)
    if game.events and isinstance(game.events[0], e.CutForDeal):
        yield ""
    for event in game.events:
        match event:
            case e.Played(count=count):
                yield f"{step_line(next(steps)):{_COMMENT_COLUMN}}# {count}"
            case e.CutForDeal() | e.Dealt() | e.Discarded() | e.StarterTurned():
                yield step_line(next(steps))
            case e.Counted(claim=int()):
                yield step_line(next(steps))
        if isinstance(event, e.NewDeal):
            yield ""
        if comment := _comment(event):
            yield comment


def _comment(event: e.Event) -> str | None:
    match event:
        case e.NewDeal(number, dealer):
            return f"# Deal {number}, {'your' if dealer is Seat.YOU else 'their'} crib"
        case e.Pegged(by, _, items, _, score):
            return f"{'':{_COMMENT_COLUMN}}# {by}: {call_peg(items)}, to {score}"
        case e.Counted(by, part, points=points, score=score):
            return f"# {by}: {points} in {part}, to {score}"
        case e.Won(by, scores):
            return f"\n# Won by {by}, {max(scores)} to {min(scores)}"
        case e.Finished(total, result):
            return f"\n# {result.capitalize()} with {total}"
    return None
