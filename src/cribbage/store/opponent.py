"""The computer's side of a two-player game."""

from hashlib import sha256

from cribbage import engine
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Phase, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.positions import move_text
from cribbage.rules.shuffle import Shuffle


def reply(game: TwoPlayer | Solitaire) -> None:
    """Move for the computer until it is the player's turn, or the game is over."""
    while isinstance(game, TwoPlayer) and not game.over and game.to_move is Seat.COMPUTER:
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            level = game.opponent or "master"
            game.move(move_text(engine.choose(game.position(), level, _seed(game))))
        else:
            game.move(game.legal_moves[0])


def _seed(game: TwoPlayer) -> str:
    """Unknown to the player, yet the same on every server, so a resent move gets the same reply."""
    assert isinstance(game.shuffle, Shuffle)
    return sha256(f"reply {len(game.steps)} {game.shuffle.secret}".encode()).hexdigest()
