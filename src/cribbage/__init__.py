"""Cribbage: read cards, count hands, play games, ask the engine, match bots.

>>> import cribbage
>>> cribbage.count_hand("5H 5D 5S JC 5C").total
29

The names in `__all__` are the public API; every module under this one is private. Each name is
loaded when first used, so importing this loads neither NumPy nor the server.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cribbage.arena import MatchResult, match
    from cribbage.cards import DECK, Card
    from cribbage.cards.bulk import count_many
    from cribbage.cards.notation import parse_card, parse_cards
    from cribbage.cards.scoring import Kind, Score
    from cribbage.coach.hints import Hint
    from cribbage.engine import LEVELS
    from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
    from cribbage.errors import CribbageError, IllegalError, UnreadableError
    from cribbage.language.counts import HandCount, PileCount, count_hand, count_pile
    from cribbage.library.advice import choose, rank_discards, rank_moves, rank_plays
    from cribbage.library.batch import Batch
    from cribbage.library.coaching import Decision, Review, hint, review
    from cribbage.library.events import Event
    from cribbage.library.extras import environment
    from cribbage.library.games import Solitaire
    from cribbage.library.observations import PolicyBot
    from cribbage.library.records import read_record, verify_record, write_record
    from cribbage.library.sampling import sample
    from cribbage.library.tables import Table, TwoPlayer
    from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition
    from cribbage.rules.positions import (
        SolitairePlayPosition,
        SolitairePosition,
    )

_HOMES = {
    "library.advice": "choose rank_discards rank_moves rank_plays",
    "library.batch": "Batch",
    "library.extras": "environment",
    "library.observations": "PolicyBot",
    "library.sampling": "sample",
    "library.coaching": "Decision Review hint review",
    "coach.hints": "Hint",
    "library.events": "Event",
    "library.games": "Solitaire",
    "library.records": "read_record verify_record write_record",
    "library.tables": "Table TwoPlayer",
    "arena": "MatchResult match",
    "cards.bulk": "count_many",
    "cards": "DECK Card",
    "language.counts": "HandCount PileCount count_hand count_pile",
    "engine": "LEVELS",
    "engine.choices": "Choice DiscardChoice PlayChoice SolitaireChoice",
    "errors": "CribbageError IllegalError UnreadableError",
    "rules.cribbage.described": "DiscardPosition PlayPosition",
    "rules.positions": "SolitairePlayPosition SolitairePosition",
    "cards.notation": "parse_card parse_cards",
    "cards.scoring": "Kind Score",
}

__all__ = [
    "DECK",
    "LEVELS",
    "Batch",
    "Card",
    "Choice",
    "CribbageError",
    "Decision",
    "DiscardChoice",
    "DiscardPosition",
    "Event",
    "HandCount",
    "Hint",
    "IllegalError",
    "Kind",
    "MatchResult",
    "PileCount",
    "PlayChoice",
    "PlayPosition",
    "PolicyBot",
    "Review",
    "Score",
    "Solitaire",
    "SolitaireChoice",
    "SolitairePlayPosition",
    "SolitairePosition",
    "Table",
    "TwoPlayer",
    "UnreadableError",
    "choose",
    "count_hand",
    "count_many",
    "count_pile",
    "environment",
    "hint",
    "match",
    "parse_card",
    "parse_cards",
    "rank_discards",
    "rank_moves",
    "rank_plays",
    "read_record",
    "review",
    "sample",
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
