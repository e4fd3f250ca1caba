"""What a player is asked, and told of how the game stands."""

from cribbage.language.naming import Naming
from cribbage.language.narration import score_line
from cribbage.rules.game import Game
from cribbage.rules.refusals import so_many_cards
from cribbage.rules.terms import Phase, Seat

_CRIB_SIZE = 4


def question(game: Game, seat: Seat) -> str:
    """For a prompt at which Enter makes a move that is no real choice."""
    view, moves = game.view(seat), len(game.moves(seat))
    match game.phase:
        case Phase.CUT_FOR_DEAL | Phase.CUT:
            purpose = "the starter" if game.phase is Phase.CUT else "for deal"
            return f"Cut {purpose} (Enter, or 1 to {moves})"
        case Phase.DISCARD:
            ours = view.dealer in game.layout.partners(seat)
            whose = "your" if view.dealer == seat else "your partner's" if ours else "their"
            return f"{so_many_cards(game.layout.sent).capitalize()} for {whose} crib"
        case Phase.PLAY:
            return ("Play" if view.pile else "Lead") + " (Enter for the only card)" * (moves == 1)
        case _:
            return "Your count"


def standing(game: Game, seat: Seat, naming: Naming) -> str:
    layout, view = game.layout, game.view(seat)
    if layout.target:
        on = " on" * (len(layout.seats) > 2)  # "Computer 2 5" would be read as one number.
        sides = [f"{side_name(x, naming)}{on} {game.scores[x]}" for x in sides_from(game, seat)]
        return f"{', '.join(sides)}, in a game to {layout.target}."
    return (
        f"Deal {game.deal}/{layout.deals}. Total {game.scores[seat]}, to beat {layout.to_beat}. "
        f"This deal {view.deal_score}. Crib {len(view.crib)}/{_CRIB_SIZE}. Deck {view.deck}."
    )


def sides_from(game: Game, seat: Seat) -> list[Seat]:
    """One seat of each side, from this one round the table."""
    seats = list(game.layout.seats)
    return (seats[seat:] + seats[:seat])[: len(set(game.layout.sides))]


def side_name(seat: Seat, naming: Naming) -> str:
    """ "You and Ann", "Bob", "computer"."""
    names = ["You" if x == naming.reader else naming.name(x) for x in naming.side(seat)]
    return " and ".join([name or "computer" for name in names])


def headline(game: Game, seat: Seat) -> str:
    scores = score_line(game.scores, seat, game.layout.sides)
    if not game.over:
        return f"The game stops unfinished, at {scores}."
    if game.resigned:
        return f"You {game.result(seat)} by resignation, at {scores}."
    return f"You {game.result(seat)}, {'with ' * game.layout.alone}{scores}."


def scores_for(game: Game, seat: Seat) -> tuple[int, ...]:
    """The seat's own first, and then round the table."""
    return game.scores[seat:] + game.scores[:seat]
