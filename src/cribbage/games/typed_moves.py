"""Moves as people write them: "5h 5d", "play seven of clubs", "K Q", "12"."""

from cribbage.cards import Cards, rank_name, to_codes
from cribbage.cards.notation import MAX_LENGTH, parse_cards_or_ranks
from cribbage.errors import IllegalError, UnreadableError
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Phase
from cribbage.games.two_player import TwoPlayer
from cribbage.text import require_short

_VERBS = {
    Phase.CUT_FOR_DEAL: "cut",
    Phase.CUT: "cut",
    Phase.DISCARD: "discard",
    Phase.PLAY: "play",
    Phase.CLAIM: "claim",
}


def move_meant(game: TwoPlayer | Solitaire, text: str) -> str:
    """The text as `game.move` takes it. The verb may be left out, and suits where it is clear."""
    require_short(text, MAX_LENGTH, "a move")
    verb, _, rest = " ".join(text.split()).partition(" ")
    if (verb := verb.lower()) not in (*_VERBS.values(), "shuffle"):
        verb, rest = _VERBS.get(game.phase, "play"), text
    if verb not in ("discard", "play"):
        return f"{verb} {rest}"
    cards, ranks_only = parse_cards_or_ranks(rest)
    if not cards:
        raise UnreadableError(f"name what to {verb}, as in '{verb} 5H'")
    if verb == "play" and len(cards) > 1:
        raise IllegalError(f"one card is played at a time, not {len(cards)}")
    if ranks_only:
        # Suits never peg, so in the play any card of the rank will do.
        cards = _from_hand(cards, game.hand(game.to_move), any_suit=verb == "play")
    return f"{verb} {to_codes(cards)}"


def _from_hand(typed: Cards, hand: Cards, *, any_suit: bool) -> Cards:
    ranks = [card.rank for card in typed]
    found: Cards = ()
    for rank in dict.fromkeys(ranks):
        held, wanted = tuple([card for card in hand if card.rank == rank]), ranks.count(rank)
        if len(held) < wanted:
            have = "only one" if held else "no"
            raise IllegalError(f"the hand {to_codes(hand)} has {have} {rank_name(rank)}")
        if len(held) > wanted and not any_suit:
            raise UnreadableError(f"which {rank_name(rank)}? The hand has {to_codes(held)}")
        found += held[:wanted]
    return found
