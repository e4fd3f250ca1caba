"""What a game shows, in rows, for a notebook and for `print`."""

from cribbage.cards.drawing import Cell
from cribbage.cards.scoring import count_of
from cribbage.language.narration import narrate
from cribbage.language.words import text_of
from cribbage.records.record import Record
from cribbage.rules.moves import ASKED_IN

Rows = list[tuple[str, Cell]]


def table_of(record: Record) -> tuple[str, Rows]:
    """A title and rows, as the player to move sees them."""
    game, naming = record.game, record.naming(None if record.players[0].name else 0)
    layout, view = game.layout, record.view(game.to_move)
    rows: Rows = []
    for seat in layout.seats:
        deals = ", dealer" if seat == view.dealer and not layout.alone else ""
        hand = view.hand if seat == game.to_move else (None,) * len(game.state.held[seat])
        rows.append((f"{naming.title(seat)}: {game.scores[seat]}{deals}", hand))
    on_the_table: Rows = [
        ("Other hand", view.other_hand),
        *[(f"Hand {number} kept", four) for number, four in enumerate(view.kept, 1)],
        ("Sent to the crib", view.crib),
        ("Starter", (view.starter,) if view.starter else ()),
        (f"Count of {count_of(view.pile)}", view.pile),
    ]
    rows += [(label, cards) for label, cards in on_the_table if cards]
    if game.over:
        return text_of(narrate(game.events(game.event_count - 1)[0], naming)), rows
    aim = f"to beat {layout.to_beat}" if layout.alone else f"in a game to {layout.track}"
    asked = ASKED_IN.get(game.phase, "be dealt")
    return f"Deal {max(game.deal, 1)}, {aim}. {naming.subject(game.to_move)} to {asked}.", rows
