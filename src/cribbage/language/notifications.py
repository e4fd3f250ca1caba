"""What a player is told while away. It may show on a locked phone, so it names no card."""

from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.language.narration import narrate, score_line
from cribbage.language.words import text_of
from cribbage.rules.game import Game
from cribbage.rules.terms import Seat


def title(others: list[Seat], naming: Naming) -> str:
    return f"Cribbage with {listed(list(map(naming.who, others)))}" if others else "Cribbage"


def your_turn(game: Game, seat: Seat) -> str:
    if not any(game.scores):
        return "It is your turn."
    return f"It is your turn, at {score_line(game.scores, seat, game.layout.sides)}."


def sat_down(seat: Seat, naming: Naming, *, your_turn: bool) -> str:
    return f"{naming.subject(seat)} has sat down{', and it is your turn' if your_turn else ''}."


def got_up(seat: Seat, naming: Naming) -> str:
    return f"{naming.subject(seat)} has left the table, and the seat is free."


def result(game: Game, naming: Naming) -> str:
    endings = game.events(game.event_count - (2 if game.resigned else 1))
    return " ".join([text_of(narrate(event, naming)) for event in endings])


def ended(by: Seat, naming: Naming) -> str:
    return f"{naming.subject(by)} has left, so the game counts for nobody."


def ready(seat: Seat, naming: Naming, *, in_match: bool) -> str:
    wish = "is ready for the next game" if in_match else "would like a rematch"
    return f"{naming.subject(seat)} {wish}."


def declined(seat: Seat, naming: Naming) -> str:
    return f"{naming.subject(seat)} will not be playing another game."
