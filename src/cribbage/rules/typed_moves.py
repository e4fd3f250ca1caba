"""Moves as people write them: "5h 5d", "play seven of clubs", "K Q", "12"."""

from functools import lru_cache

from cribbage.cards import Cards, rank_name, to_codes, without
from cribbage.cards.notation import MAX_LENGTH, parse_cards_or_ranks
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move, read_move
from cribbage.rules.terms import Phase, Seat
from cribbage.text import require_short


def move_meant(game: Game, seat: Seat, text: str, chosen: Cards = ()) -> Move:
    """The verb may be left out, and suits where it is clear. `chosen` began this discard."""
    move, ranks_only = _as_typed(text, game.phase)
    if not (move.cards and (chosen or ranks_only)):
        return move
    cards, is_play = move.cards, move.action is Action.PLAY
    if len(chosen + cards) > game.layout.sent or is_play:
        chosen = ()  # A whole move takes the place of part of one.
    if ranks_only:
        # Suits never peg, so in the play any card of the rank will do.
        cards = _from_hand(cards, without(game.state.held[seat], chosen), any_suit=is_play)
    return Move(move.action, tuple(sorted(chosen + cards)))


@lru_cache(maxsize=2048)  # Programs send the same few hundred moves again and again.
def _as_typed(text: str, phase: Phase) -> tuple[Move, bool]:
    """The move, and whether its cards are ranks alone."""
    require_short(text, MAX_LENGTH, "a move")
    verb, _, rest = " ".join(text.split()).partition(" ")
    if (verb := verb.lower()) not in list(Action):
        verb, rest = ASKED_IN.get(phase, Action.PLAY), text
    if verb not in (Action.DISCARD, Action.PLAY):
        return read_move(f"{verb} {rest}"), False
    cards, ranks_only = parse_cards_or_ranks(rest)
    if not cards:
        raise UnreadableError(f"name what to {verb}, as in '{verb} 5H'")
    if verb == Action.PLAY and len(cards) > 1:
        raise IllegalError(f"one card is played at a time, not {len(cards)}")
    return Move(Action(verb), cards if ranks_only else tuple(sorted(cards))), ranks_only


def is_part_of_discard(game: Game, seat: Seat, move: Move) -> bool:
    return any(set(move.cards) < set(whole.cards) for whole in game.moves(seat) if move.cards)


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
