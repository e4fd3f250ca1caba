"""A finished game with the computer's cards face up."""

from cribbage.coach.deals import share_code
from cribbage.errors import IllegalError
from cribbage.games import events as e
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import Json, event_json, view


def replay_json(game: TwoPlayer | Solitaire) -> Json:
    if not game.over:
        raise IllegalError("the cards are turned face up once the game is finished")
    replay = view(game, since=len(game.events))
    replay |= {"first_event": 0, "events": [event_json(event) for event in face_up(game)]}
    if isinstance(game, Solitaire):
        replay["share"] = share_code(game)
    return replay


def face_up(game: TwoPlayer | Solitaire) -> list[e.Event]:
    """Every event. A typed record may end with cards that nobody saw, and those stay unseen."""
    if not game.stand_ins:
        return game.events
    last_deal = max(at for at, event in enumerate(game.events) if isinstance(event, e.NewDeal))
    return game.events[:last_deal] + [
        e.seen_by(Seat.YOU, event)
        for event in game.events[last_deal:]
        if not (isinstance(event, e.Uncounted) and set(event.cards) & set(game.stand_ins))
    ]
