"""The engine for programs. It is loaded when first asked."""

from collections.abc import Sequence
from typing import overload

from cribbage import engine
from cribbage.cards import Card, Cards, without
from cribbage.cards.given import CardsLike, read_cards, suited_cards
from cribbage.cards.notation import standing
from cribbage.cards.scoring import fitting, piles
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.library.games import Solitaire
from cribbage.library.records import AnyGame
from cribbage.library.tables import Table, TwoPlayer
from cribbage.rules.cribbage.described import Described, DiscardPosition, PlayPosition, by_seat
from cribbage.rules.positions import (
    Position,
    RacePosition,
    SolitairePlayPosition,
    SolitairePosition,
)

# A position, or a game for the position of its player to move.
AnyPosition = Position | Described | AnyGame


@overload
def rank_moves(position: DiscardPosition) -> Sequence[DiscardChoice]: ...
@overload
def rank_moves(position: PlayPosition | SolitairePlayPosition) -> Sequence[PlayChoice]: ...
@overload
def rank_moves(position: SolitairePosition) -> Sequence[SolitaireChoice]: ...
@overload
def rank_moves(position: Solitaire) -> Sequence[SolitaireChoice | PlayChoice]: ...
@overload
def rank_moves(
    position: TwoPlayer | Table | RacePosition,
) -> Sequence[DiscardChoice | PlayChoice]: ...
def rank_moves(position: AnyPosition) -> Sequence[Choice]:
    """Every move in a position, or for the player to move in a game, best first."""
    return engine.rank(position_of(position))


def rank_discards(
    cards: CardsLike,
    *,
    dealer: bool | None = None,
    score: str | tuple[int, int] = (0, 0),
    target: int = 121,
) -> Sequence[DiscardChoice]:
    """All 15 discards from six cards, best first.

    The score is yours first. Written "107-97*", its star can say who deals in place of `dealer`.
    """
    hand, (scores, deals) = read_cards(cards).cards, standing(dealer, score)
    return engine.rank(by_seat(DiscardPosition(hand, deals, scores, target)))


def rank_plays(
    kept: CardsLike,
    *,
    discarded: CardsLike,
    starter: Card | str,
    played: CardsLike = (),
    dealer: bool | None = None,
    score: str | tuple[int, int] = (0, 0),
    target: int = 121,
) -> Sequence[PlayChoice]:
    """The cards that you can play, best first.

    `kept` is all four of yours, and `played` is both players' cards of this deal, in order.
    """
    four, laid = suited_cards(kept), suited_cards(played)
    (turned,) = suited_cards([starter])
    hand = without(four, laid)
    *_, pile = (), *piles(laid)
    scores, deals = standing(dealer, score)
    position = PlayPosition(
        hand,
        suited_cards(discarded),
        turned,
        tuple([(card, card in four) for card in laid]),
        pile if fitting(hand, pile) else (),
        deals,
        scores,
        target,
    )
    return engine.rank(by_seat(position))


def choose(
    position: AnyPosition,
    level: str = "master",
    *,
    seed: int | str | None = None,
) -> Cards:
    """The cards that a level would send or lay. With a seed, always the same ones."""
    return engine.choose(position_of(position), level, seed)


def position_of(source: AnyPosition) -> Position:
    """As the engine takes it."""
    if isinstance(source, AnyGame):
        return source._position()
    return by_seat(source) if isinstance(source, Described) else source
