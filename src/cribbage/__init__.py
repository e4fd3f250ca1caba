"""Cribbage: read cards, count hands, play games, ask the engine, match bots.

>>> import cribbage
>>> cribbage.count_hand("5H 5D 5S JC 5C").total
29

The names in `__all__` are the public API; every module under this one is private. Each name is
loaded when first used, so importing this loads neither NumPy, numba nor the server.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cribbage.api.advice import choose, rank_discards, rank_moves, rank_plays
    from cribbage.api.games import (
        Event,
        Solitaire,
        TwoPlayer,
        read_record,
        verify_record,
        write_record,
    )
    from cribbage.arena import MatchResult, match
    from cribbage.bulk import count_many
    from cribbage.cards import DECK, Card
    from cribbage.counting import HandCount, PileCount, count_hand, count_pile
    from cribbage.engine import LEVELS
    from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
    from cribbage.errors import CribbageError, IllegalError, UnreadableError
    from cribbage.games.positions import DiscardPosition, PlayPosition, SolitairePosition
    from cribbage.notation import parse_card, parse_cards
    from cribbage.scoring import Kind, Score

_HOMES = {
    "api.advice": "choose rank_discards rank_moves rank_plays",
    "api.games": "Event Solitaire TwoPlayer read_record verify_record write_record",
    "arena": "MatchResult match",
    "bulk": "count_many",
    "cards": "DECK Card",
    "counting": "HandCount PileCount count_hand count_pile",
    "engine": "LEVELS",
    "engine.choices": "Choice DiscardChoice PlayChoice SolitaireChoice",
    "errors": "CribbageError IllegalError UnreadableError",
    "games.positions": "DiscardPosition PlayPosition SolitairePosition",
    "notation": "parse_card parse_cards",
    "scoring": "Kind Score",
}

__all__ = [
    "DECK",
    "LEVELS",
    "Card",
    "Choice",
    "CribbageError",
    "DiscardChoice",
    "DiscardPosition",
    "Event",
    "HandCount",
    "IllegalError",
    "Kind",
    "MatchResult",
    "PileCount",
    "PlayChoice",
    "PlayPosition",
    "Score",
    "Solitaire",
    "SolitaireChoice",
    "SolitairePosition",
    "TwoPlayer",
    "UnreadableError",
    "choose",
    "count_hand",
    "count_many",
    "count_pile",
    "match",
    "parse_card",
    "parse_cards",
    "rank_discards",
    "rank_moves",
    "rank_plays",
    "read_record",
    "verify_record",
    "write_record",
]

if not TYPE_CHECKING:  # Else a type checker would let any misspelt name pass.

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
