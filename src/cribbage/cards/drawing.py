"""Cards and what goes with them, as a notebook draws them. Every piece of text is escaped."""

from collections.abc import Iterable, Sequence
from html import escape

from cribbage.cards import RANKS, SUIT_SYMBOLS, Card
from cribbage.cards.scoring import count_of

Cell = str | Sequence[Card | None]  # None is a card that is face down.
Row = Sequence[Cell]

# A card has colours of its own and the rest has the page's, so that it suits light and dark.
_CARD = (
    "display:inline-block;width:2.3em;margin:1px 2px 1px 0;border:1px solid #999;"
    "border-radius:5px;font:600 15px/2.6em sans-serif;text-align:center;"
)
_CELL = "padding:3px 14px 3px 0;text-align:left;vertical-align:middle"

_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"  # A notebook would typeset a name between dollars.
# Each kind of position has some of these.
_PARTS = {
    "hand": "Hand",
    "other": "Other hand",
    "kept": "Kept",
    "crib": "Sent to the crib",
    "discarded": "Sent to the crib",
    "starter": "Starter",
    "laid": "Played",
}


def cards_drawn(cards: Iterable[Card | None]) -> str:
    return "".join(map(_card, cards))


def drawn(title: str, rows: Iterable[Row]) -> str:
    body = "".join([f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows])
    table = f'<table style="color:inherit">{body}</table>'
    return f'<div class="{_NO_FORMULAS}"><p><b>{escape(title)}</b></p>{table}</div>'


def drawn_position(title: str, position: object) -> str:
    found = {name: getattr(position, name, None) for name in _PARTS}
    rows = [
        (_PARTS[name], (cards,) if isinstance(cards, Card) else cards)
        for name, cards in found.items()
        if cards and (name != "kept" or found["crib"])  # In a race it is the hand again.
    ]
    pile = getattr(position, "pile", ())
    return drawn(title, [*rows, (f"Count of {count_of(pile)}", pile)] if pile else rows)


def printed(title: str, rows: Sequence[tuple[str, Cell]]) -> str:
    """The same in plain text, for rows that are a label and one cell."""
    width = max([len(label) for label, _ in rows], default=0)
    return "\n".join([title, *[f"{label:{width}}  {_text(cell)}".rstrip() for label, cell in rows]])


def _card(card: Card | None) -> str:
    if card is None:
        return f'<span title="face down" style="{_CARD}background:#35609c">&nbsp;</span>'
    ink = "#b3161c" if card.suit in ("D", "H") else "#111"
    face = RANKS[card.rank - 1].replace("T", "10") + SUIT_SYMBOLS[card.suit]
    return f'<span title="{card.name}" style="{_CARD}background:#fff;color:{ink}">{face}</span>'


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f'<td style="{_CELL}">{escape(cell)}</td>'
    return f'<td style="{_CELL};white-space:nowrap">{cards_drawn(cell)}</td>'


def _text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return " ".join([str(card) if card else "##" for card in cell])
