"""Notes written out again in one plain form, a clause to a line, that the board can mend."""

from bisect import bisect_right
from collections.abc import Iterator

from cribbage.cards import Cards, to_codes
from cribbage.cards.given import unsuited
from cribbage.notes.deals import SCORES
from cribbage.notes.entries import DEALER, PONE, YOU, Entry, Verb
from cribbage.notes.reading import Reading
from cribbage.notes.real_board import Understood
from cribbage.records.header import header_of
from cribbage.records.record import SEAT_LABELS, Record
from cribbage.rules.terms import Part
from cribbage.rules.variant import Layout

_OWNED = (Verb.HAND_COUNT, Verb.CRIB_COUNT, Verb.CRIB)


def tidy_heading(record: Record) -> str:
    """Without the first dealer, whom the first deal names."""
    header = header_of(record)
    if record.labels == SEAT_LABELS and len(record.players) == 2:
        header |= {"player": record.players[0].name or "", "opponent": record.opponent(YOU) or ""}
    named = SEAT_LABELS if record.players[2:] else ("player", "opponent")
    keys = ("game", "id", "date", "target", "score", "counting", "match points", *named)
    usual = ("", "two-player", "automatic")
    return "".join([f"{key}: {header[key]}\n" for key in keys if header.get(key, "") not in usual])


def tidy_deals(reading: Reading, lines: list[str], layout: Layout) -> list[str]:
    """A line that cannot be read stays as it was written, and a remark becomes a comment."""
    deals, unread = reading.deals, {x.line for x in reading.faults if x.unreadable}
    texts = [
        [
            (x.line, lines_of([x], layout))
            for x in _settled(each, deals[at + 1 :])
            if x.line not in unread
        ]
        for at, each in enumerate(deals)
    ]
    asides = [(line, f"{lines[line - 1]}\n") for line in sorted(unread)]
    asides += [(x.line, f"# {x.text}\n") for x in reading.remarks if x.line not in unread]
    starts = [each.deal.line for each in deals]
    for line, aside in asides if deals else ():
        text = texts[max(0, bisect_right(starts, line) - 1)]
        text.insert(
            next((at for at, x in enumerate(text) if x[0] > line), len(text)), (line, aside)
        )
    return ["".join([part for _, part in text]) for text in texts]


def _settled(understood: Understood, later: list[Understood]) -> list[Entry]:
    """With the dealer first, and last the score that the deal ended at, whichever line gave it."""
    deal, dealer, _, replayed = understood
    entries = [x for x in deal.entries if x.verb not in (Verb.DEALS, *SCORES)]
    ends = deal.of(Verb.SCORE_AFTER) + [
        x._replace(verb=Verb.SCORE_AFTER) for y in later[:1] for x in y.deal.of(Verb.SCORE_BEFORE)
    ]
    if replayed and (ends or deal.of(Verb.FIGURE)):
        counts, after = replayed.tally
        entries = [x for x in entries if x.verb not in (Verb.FIGURE, Verb.HAND_COUNT)]
        entries += [
            Entry(Verb.HAND_COUNT, seat, numbers=(points,))
            for (seat, part), points in counts.items()
            if part is Part.HAND
        ]
        ends = [Entry(Verb.SCORE_AFTER, numbers=after)] if after else []
    return [Entry(Verb.DEALS, dealer)] * (dealer is not None) + entries + ends


def lines_of(entries: list[Entry], layout: Layout) -> str:
    return "".join([f"{line}\n" for entry in entries for line in _written(entry, layout)])


def _written(entry: Entry, layout: Layout) -> Iterator[str]:
    who, numbers = _who(entry, layout), "-".join(map(str, entry.numbers))
    match entry.verb:
        case Verb.HEADING:
            pass
        case Verb.DEALS:
            yield f"{who}dealt"
        case Verb.DEALT if entry.seat == YOU:
            yield f"I had {_written_cards(entry.cards)}"
        case Verb.PLAY:
            first, *rest = entry.cards
            yield f"{who}played {first}"
            yield from [f"played {card}" for card in rest]
        case Verb.CUT:
            yield f"{who}cut {entry.cards[0]}"
        case Verb.FIGURE:
            yield f"{who}scored {numbers}"
        case Verb.SCORE_BEFORE | Verb.SCORE_AFTER:
            yield f"{entry.verb}: {who if len(entry.numbers) == 1 else ''}{numbers}"
        case Verb.DISCARD | Verb.KEEP:
            said = "threw" if entry.verb is Verb.DISCARD else "kept"
            yield f"{who}{said} {_written_cards(entry.cards)}"
        case _:
            yield f"{who}{entry.verb} {_written_cards(entry.cards) or numbers}".strip()


def _who(entry: Entry, layout: Layout) -> str:
    if entry.seat is None:
        return ""
    writer, other = ("my", "their") if entry.verb in _OWNED else ("I", "they")
    called = {YOU: writer, DEALER: "dealer", PONE: "pone"}
    return f"{called.get(entry.seat) or (SEAT_LABELS[entry.seat] if layout.seats[2:] else other)} "


def _written_cards(cards: Cards) -> str:
    return to_codes(all_alike(cards))


def all_alike(cards: Cards) -> Cards:
    """A clause has every card's suit, or none."""
    return cards if all(card.suit for card in cards) else unsuited(cards)
