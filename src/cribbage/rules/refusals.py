"""What every variant refuses, and in what words."""

from cribbage.cards import Cards, require_distinct, to_codes
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import IllegalError
from cribbage.rules.terms import TARGETS, Phase, Seat

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WAITING_FOR = {
    Phase.SHUFFLE: "the pack has still to be shuffled",
    Phase.CUT_FOR_DEAL: "the players have still to cut for deal",
    Phase.DEAL: "the cards have still to be dealt",
    Phase.DISCARD: "cards have still to go to the crib",
    Phase.CUT: "the starter has still to be cut",
    Phase.PLAY: "the play is not finished",
    Phase.CLAIM: "a hand has still to be counted",
    Phase.CHALLENGE: "a count has still to be accepted",
    Phase.OVER: "the game is over",
}


class OutOfTurnError(IllegalError):
    """Whoever knows the players' names can say whose turn it is."""

    def __init__(self, to_move: Seat) -> None:
        super().__init__("it is another player's turn")
        self.to_move = to_move


def so_many_cards(number: int) -> str:
    return "one card" if number == 1 else f"{_NUMBERS[number]} cards"


def out_of_place(action: str, phase: Phase, sent: int | None = None) -> IllegalError:
    """`sent` is how many cards a discard takes."""
    cause = _WAITING_FOR[phase]
    if phase is Phase.DISCARD and sent:
        cause = f"{so_many_cards(sent)} {'has' if sent == 1 else 'have'} still to go to the crib"
    return IllegalError(f"cannot {action} now: {cause}")


def check_target(target: int) -> None:
    if target not in TARGETS:
        raise IllegalError(f"a game is to 61 or 121, not {target}")


def check_scores(scores: tuple[int, ...], target: int) -> None:
    check_target(target)
    for score in scores:
        if not 0 <= score < target:
            raise IllegalError(f"a score in a game to {target} is 0 to {target - 1}, not {score}")


def require_size(what: str, cards: Cards, size: int) -> None:
    if len(cards) != size:
        raise IllegalError(f"{what} must have {size} cards, not {len(cards)}")


def check_deal(cards: Cards, size: int, already_dealt: Cards) -> None:
    if len(cards) != size:
        raise IllegalError(f"a hand is dealt {so_many_cards(size)}, not {len(cards)}")
    require_distinct(already_dealt + cards)


def check_discard(cards: Cards, size: int, hand: Cards) -> None:
    if len(cards) != size:
        goes = "goes" if size == 1 else "go"
        raise IllegalError(f"{so_many_cards(size)} {goes} to the crib, not {len(cards)}")
    require_distinct(cards)
    check_held(cards, hand)


def check_held(cards: Cards, hand: Cards) -> None:
    for card in cards:
        if card not in hand:
            raise IllegalError(f"{card} is not in the hand {to_codes(hand)}")


def check_claim(points: int) -> None:
    if not 0 <= points <= BEST_HAND:
        raise IllegalError(f"a hand is worth 0 to {BEST_HAND}, not {points}")
