"""A game as text, and back. docs/records.md describes the format."""

from typing import assert_never

from cribbage.cards import from_code, from_codes, to_codes
from cribbage.errors import CribbageError, UnreadableError
from cribbage.games.shuffle import ChosenShuffle, Shuffle
from cribbage.games.solitaire import Solitaire
from cribbage.games.steps import Claim, Cut, Deal, Discard, Play, Step
from cribbage.games.terms import Counting, Seat
from cribbage.games.two_player import TwoPlayer

STAMP = "cribbage record 1"


def write_record(game: TwoPlayer | Solitaire) -> str:
    """The record of a game, finished or not. It holds every hidden card, and the secret."""
    header: dict[str, object] = {"game": game.kind, "date": game.date}
    if isinstance(game, TwoPlayer):
        header |= {
            "target": game.state.target,
            "opponent": game.opponent,
            "first dealer": game.first_dealer,
        }
    header |= {"counting": game.state.counting, "assisted": game.assisted and "yes"}
    match game.shuffle:
        case Shuffle(secret, seed) as shuffle:
            seed = "awaited" if seed is None else seed
            header |= {"commitment": shuffle.commitment, "secret": secret, "seed": seed}
        case ChosenShuffle(cards, reason):
            header |= {"chosen": reason, "pack": to_codes(cards)}
    lines = [f"{key}: {value}" for key, value in header.items() if value]
    return "\n".join([STAMP, *lines, "", *map(_line, game.steps), ""])


def _line(step: Step) -> str:
    match step:
        case Cut(by, card, position):
            return f"{by} cut {card}" + (f" at {position}" if position else "")
        case Deal(by, cards):
            return f"{by} dealt {to_codes(cards)}"
        case Discard(by, cards):
            return f"{by} discard {to_codes(cards)}"
        case Play(by, card):
            return f"{by} play {card}"
        case Claim(by, points):
            return f"{by} claim {points}"
        case _:
            assert_never(step)


def read_record(text: str) -> TwoPlayer | Solitaire:
    """The game that a record describes, replayed by the rules."""
    head, _, body = text.partition("\n\n")
    stamp, *lines = head.splitlines() or [""]
    if stamp != STAMP:
        raise UnreadableError(f"line 1: a record starts with {STAMP!r}")
    header = {key: value for key, _, value in (line.partition(": ") for line in lines)}
    counting = Counting(header["counting"])
    game: TwoPlayer | Solitaire
    if header["game"] == Solitaire.kind:
        game = Solitaire(None, counting)
    else:
        dealer = Seat(header["first dealer"]) if "first dealer" in header else None
        game = TwoPlayer(None, int(header["target"]), counting, dealer, header.get("opponent"))
    for number, line in enumerate(body.splitlines(), len(lines) + 3):
        try:
            game.take(_step(line))
        except CribbageError as error:
            raise type(error)(f"line {number}: {error}") from None
    if "secret" in header:
        seed = header.get("seed", "")
        game.shuffle = Shuffle(header["secret"], None if seed == "awaited" else seed)
    elif "pack" in header:
        game.shuffle = ChosenShuffle(from_codes(header["pack"]), header["chosen"])
    game.date, game.assisted = header.get("date"), "assisted" in header
    return game


def _step(line: str) -> Step:
    match line.split():
        case [by, "cut", code]:
            return Cut(Seat(by), from_code(code))
        case [by, "cut", code, "at", position]:
            return Cut(Seat(by), from_code(code), int(position))
        case [by, "dealt", *codes]:
            return Deal(Seat(by), tuple(map(from_code, codes)))
        case [by, "discard", *codes]:
            return Discard(Seat(by), tuple(map(from_code, codes)))
        case [by, "play", code]:
            return Play(Seat(by), from_code(code))
        case [by, "claim", points]:
            return Claim(Seat(by), int(points))
    raise UnreadableError(f"{line[:40]!r} is not a step")
