"""A finished game in brief. It is stored beside the game, so statistics never replay one twice."""

from collections import defaultdict
from enum import StrEnum

import msgspec

from cribbage.cards.scoring import total
from cribbage.games import events as e
from cribbage.games import solitaire_rules
from cribbage.games.record import checksum
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Part, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.shuffle import ChosenShuffle

# Raise this when a field or the engine's judgement changes: old summaries are then made again.
VERSION = 1


class Group(StrEnum):
    """Games that are counted together. Only regular ones were dealt blind and played alone."""

    REGULAR = "regular"
    ASSISTED = "assisted"
    CHOSEN = "chosen"
    TYPED = "typed"


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    version: int
    fingerprint: str
    game: str
    date: str | None
    level: str | None
    target: int | None
    result: str | None
    scores: tuple[int, ...]
    skunks: int
    group: Group
    chosen: str | None
    points: dict[str, tuple[int, int]]  # Such as "you pone hand": the points, over so many deals.
    error: float | None = None  # It takes a review, so it is filled in later.

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def from_text(text: str | None) -> "Summary | None":
        """Nothing, if the summary has to be made again."""
        try:
            summary = msgspec.json.decode(text or "", type=Summary)
        except msgspec.DecodeError:
            return None
        return summary if summary.version == VERSION else None


def summarise(game: TwoPlayer | Solitaire, error: float | None = None) -> Summary:
    two_player = game if isinstance(game, TwoPlayer) else None
    return Summary(
        version=VERSION,
        fingerprint=_fingerprint(game),
        game=game.kind,
        date=game.date,
        level=two_player.opponent if two_player else None,
        target=two_player.state.target if two_player else None,
        result=result_of(game),
        scores=scores_of(game),
        skunks=sum(event.skunks for event in game.events if isinstance(event, e.Won)),
        group=group_of(game),
        chosen=chosen_of(game),
        points=_points(two_player) if two_player else {},
        error=error,
    )


def result_of(game: TwoPlayer | Solitaire) -> str | None:
    if not game.over:
        return None
    if isinstance(game, Solitaire):
        return solitaire_rules.result(game.state.total)
    return "won" if game.state.winner is Seat.YOU else "lost"


def scores_of(game: TwoPlayer | Solitaire) -> tuple[int, ...]:
    return (game.state.total,) if isinstance(game, Solitaire) else tuple(game.state.scores)


def chosen_of(game: TwoPlayer | Solitaire) -> str | None:
    return game.shuffle.reason if isinstance(game.shuffle, ChosenShuffle) else None


def group_of(game: TwoPlayer | Solitaire) -> Group:
    if game.assisted:
        return Group.ASSISTED
    if game.shuffle is None:
        return Group.TYPED
    return Group.CHOSEN if isinstance(game.shuffle, ChosenShuffle) else Group.REGULAR


def _fingerprint(game: TwoPlayer | Solitaire) -> str:
    """The cards and moves say which game it is. Only a chosen shuffle can come round again."""
    moves = checksum(game.steps)
    return f"{moves} {game.date} {chosen}" if (chosen := chosen_of(game)) else moves


def _points(game: TwoPlayer) -> dict[str, tuple[int, int]]:
    """Hands and cribs at their true worth, and pegging with heels, in each play that finished."""
    made: defaultdict[str, list[int]] = defaultdict(list)
    role: dict[Seat, str] = {}
    pegged: dict[Seat, int] = {}
    for event in game.events:
        match event:
            case e.NewDeal(_, dealer):
                role, pegged = {dealer: "dealer", dealer.other: "pone"}, dict.fromkeys(Seat, 0)
            case e.Pegged(by, Part.HEELS | Part.PLAY, _, points):
                pegged[by] += points
            case e.Shown(by) if role[by] == "pone":
                for seat, points in pegged.items():
                    made[f"{seat} {role[seat]} pegging"].append(points)
            case e.Counted(by, part, _, _, items):
                made[f"{by} {role[by]} {part}"].append(total(items))
    return {key: (sum(each), len(each)) for key, each in made.items()}
