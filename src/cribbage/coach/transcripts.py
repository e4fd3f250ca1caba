"""A deal on the analysis board as text: the play in its address, and its lines in a record."""

import re

from cribbage.cards import RANKS, SUITS, Card, Cards, to_codes
from cribbage.cards.given import as_typed, unsuited
from cribbage.cards.notation import MAX_LENGTH, parse_play
from cribbage.cards.tokens import of_kind, tokens_in
from cribbage.coach.following import Followed
from cribbage.coach.situations import SENT, Situation

GO = "go"
_TAPPED = re.compile(f"(?:(?:[{RANKS}][{SUITS}]?|{GO})(?: |$)){{1,16}}")


def read_play(text: str) -> tuple[Cards, frozenset[int]]:
    """The cards, and after how many each go came. As taps write it, only some need have suits."""
    if _TAPPED.fullmatch(text):
        words = text.split()
        cards = tuple([Card(RANKS.index(word[0]) + 1, word[1:]) for word in words if word != GO])
        places = [at for at, word in enumerate(words) if word == GO]
        return cards, frozenset([at - earlier for earlier, at in enumerate(places)])
    cards = as_typed(parse_play(text))
    gos = of_kind(tokens_in(text, MAX_LENGTH), GO)[: len(cards)]
    return cards, frozenset([len(parse_play(go.string[: go.start()]).cards) for go in gos])


def play_as_written(situation: Situation) -> list[str]:
    words = []
    for number, card in enumerate(situation.played, 1):
        words.append(str(card))
        if number in situation.gos:
            words.append(GO)
    return words


def heading_of(situation: Situation) -> str:
    heading, score = f"target: {situation.target}\n", "-".join(map(str, situation.scores))
    return f"{heading}score: {score}\n" if any(situation.scores) else heading


def lines_of(deal: Followed) -> str | None:
    """A record needs your discard, and the starter once a card is laid."""
    situation = deal.situation
    if not situation.discarded or (situation.played and not situation.starter):
        return None
    dealt = _all_alike(situation.kept + situation.discarded)
    lines = [
        "my crib" if situation.dealer else "their crib",
        f"dealt {to_codes(dealt)}",
        f"discard {to_codes(dealt[-SENT:])}",
    ]
    if situation.starter:
        lines.append(f"starter {situation.starter}")
    for card, (_, mine) in zip(situation.played, deal.cards.played, strict=True):
        lines.append(f"{'I' if mine else 'they'} play {card}")
    if len(situation.their_discard) == SENT:
        lines.append(f"they discard {to_codes(_all_alike(situation.their_discard))}")
    elif deal.crib_total is not None:
        lines.append(f"crib {deal.crib_total}")
    return "\n".join([*lines, ""])


def _all_alike(cards: Cards) -> Cards:
    """A line has every card's suit, or none."""
    return cards if all(card.suit for card in cards) else unsuited(cards)
