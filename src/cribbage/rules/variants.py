"""Every variant. This is the one place where they are listed."""

from cribbage.errors import UnreadableError
from cribbage.rules.cribbage.variant import race
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.variant import SolitaireRules
from cribbage.rules.terms import Counting, EvaluatorName, Seat
from cribbage.rules.variant import AnyVariant, Layout
from cribbage.text import quoted

TWO_PLAYER = race(
    "two-player", Layout((0, 1), dealt=6, sent=2, track=121), EvaluatorName.TWO_PLAYER
)
_LISTED: tuple[AnyVariant, ...] = (
    TWO_PLAYER,
    race("three-player", Layout((0, 1, 2), dealt=5, sent=1, track=121, to_crib=1)),
    race("four-player", Layout((0, 1, 0, 1), dealt=5, sent=1, track=121)),
    race(
        "five-card",
        Layout((0, 1), dealt=5, sent=2, track=61, for_last=3, one_count=True),
        targets=(61,),
    ),
    *[SolitaireRules(form) for form in Form],
)

# Each on its usual terms, by the name that records and routes call it.
VARIANTS = {variant.name: variant for variant in _LISTED}


def rules_for(
    name: str,
    counting: tuple[Counting, ...] = (),
    target: int | None = None,
    first_dealer: Seat | None = None,
) -> AnyVariant:
    """Seats that `counting` does not reach are counted for."""
    if name not in VARIANTS:
        raise UnreadableError(f"the games are {', '.join(VARIANTS)}, not {quoted(name)}")
    return VARIANTS[name].agreed(counting, target, first_dealer)


def family_of(name: str) -> str:
    """A player has one current game of each family. All the forms of Solitaire are one."""
    return VARIANTS[name].family


def form_of(name: str) -> Form:
    return next(form for form in Form if form.kind == name)
