"""Every variant, by the name that records and routes call it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cribbage.rules.cribbage.variant import five_card, four_player, three_player, two_player
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.variant import solitaire
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import Variant

_FORMS = {form.kind: form for form in Form}

# Each takes the seats' ways of counting, the target and the first dealer, and has defaults.
VARIANTS: dict[str, Callable[..., Variant[Any]]] = {
    "two-player": two_player,
    "three-player": three_player,
    "four-player": four_player,
    "five-card": five_card,
    **{name: partial(solitaire, form=form) for name, form in _FORMS.items()},
}


def rules_for(
    name: str,
    counting: tuple[Counting, ...] = (),
    target: int | None = None,
    first_dealer: Seat | None = None,
) -> Variant[Any]:
    """Seats that `counting` does not reach are counted for."""
    return VARIANTS[name](counting, target, first_dealer)


def family_of(name: str) -> str:
    """A player has one current game of each family. All the forms of Solitaire are one."""
    return Form.CLASSIC.kind if name in _FORMS else name


def form_of(name: str) -> Form:
    return _FORMS[name]
