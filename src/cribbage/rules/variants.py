"""Every variant, by the name that records and routes call it."""

from collections.abc import Callable
from typing import Any

from cribbage.rules.cribbage.variant import five_card, four_player, three_player, two_player
from cribbage.rules.solitaire.variant import solitaire
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import Variant

# Each takes the seats' ways of counting, the target and the first dealer, and has defaults.
VARIANTS: dict[str, Callable[..., Variant[Any]]] = {
    "two-player": two_player,
    "three-player": three_player,
    "four-player": four_player,
    "five-card": five_card,
    "solitaire": solitaire,
}


def rules_for(
    name: str,
    counting: tuple[Counting, ...] = (),
    target: int | None = None,
    first_dealer: Seat | None = None,
) -> Variant[Any]:
    """Seats that `counting` does not reach are counted for."""
    return VARIANTS[name](counting, target, first_dealer)
