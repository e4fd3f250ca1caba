"""What was understood of a person's notes, deal by deal, and each line that was not."""

from itertools import groupby

from msgspec import Struct

from cribbage.cards import Cards, to_codes
from cribbage.coach.addresses import standing_fields
from cribbage.coach.standings import RACES
from cribbage.coach.transcripts import GO, play_as_written, with_gos
from cribbage.language.prompts import headline
from cribbage.notes.archive import GameText, is_download
from cribbage.notes.entries import YOU, Verb
from cribbage.notes.hands import play_in
from cribbage.notes.laying import less
from cribbage.notes.reading import read_notes
from cribbage.notes.real_board import Understood
from cribbage.notes.tidying import all_alike, tidy_deals, tidy_heading
from cribbage.records.differences import differences_told
from cribbage.records.gaps import scores_in_doubt
from cribbage.rules import events as e
from cribbage.rules.terms import Part, Phase
from cribbage.rules.variant import Layout
from cribbage.text import decoded, lines_of
from cribbage.views.options import AsGiven
from cribbage.views.parts import codes


class NotedLine(Struct):
    """A line that has a fault, or that holds a remark."""

    line: int
    text: str
    said: str


class NotedDeal(Struct, kw_only=True):
    """`address` has the fields that open it on the board. `after` is null if it has a fault."""

    first_line: int
    last_line: int
    dealer: int | None
    kept: list[str]
    discarded: list[str]
    starter: list[str]
    played: list[str]
    before: list[int]
    after: list[int] | None
    whole: bool
    address: dict[str, str]


class Notes(Struct, kw_only=True):
    """`heading` and `tidy` are the same notes written plainly, with a text for each deal."""

    game: str | None = None
    names: list[str | None] = []
    date: str | None = None
    headline: str | None = None
    over: bool = False
    deals: list[NotedDeal] = []
    faults: list[NotedLine]
    remarks: list[NotedLine]
    gaps: list[str] = []
    heading: str | None = None
    tidy: list[str] = []


def notes_view(data: bytes) -> Notes:
    reading, lines = read_notes(data), lines_of(decoded(data))
    by_line = groupby(reading.remarks, lambda remark: remark.line)
    notes = Notes(
        faults=[NotedLine(x.line, lines[x.line - 1], x.cause) for x in reading.faults],
        remarks=[
            NotedLine(n, lines[n - 1], "; ".join([x.text for x in said])) for n, said in by_line
        ],
    )
    if not (record := reading.record):
        return notes
    game, writer = record.game, record.readers[0]
    notes.game, notes.date = game.rules.name, record.date
    notes.names = [player.name or player.level for player in record.players]
    if not reading.faults:
        notes.headline, notes.over = headline(game, writer), game.over
        notes.gaps = differences_told(record, record.naming(writer))
        notes.gaps += scores_in_doubt(record.gaps)
    if record.from_a_real_board and writer == YOU and game.rules.name in RACES:
        notes.deals = [_deal(each, game.layout) for each in reading.deals]
        # A download has cards that were made up, which notes would pass off as seen.
        if not is_download(GameText(1, "\n".join(lines))):
            notes.heading = tidy_heading(record)
            notes.tidy = tidy_deals(reading, lines, game.layout)
    return notes


def _deal(understood: Understood, layout: Layout) -> NotedDeal:
    deal, dealer, before, replayed = understood

    def own(verb: Verb) -> Cards:
        return next((x.cards for x in deal.of(verb) if x.seat in (YOU, None)), ())

    sent = own(Verb.DISCARD) or (less(own(Verb.DEALT), own(Verb.KEEP)) if own(Verb.KEEP) else ())
    kept = own(Verb.KEEP) or less(own(Verb.DEALT), sent)
    starter = next((x.cards for x in deal.of(Verb.CUT)), ())
    played = _played(understood, kept, layout)
    fields = standing_fields(
        layout, layout.seats[-1] if dealer is None else dealer, layout.by_side(before)
    )
    if (len(kept), len(sent)) == (layout.kept, layout.sent):
        cards = {"kept": kept, "discarded": sent, "starter": starter}
        if crib := next((x.cards for x in deal.of(Verb.CRIB)), ()):
            cards["theirs"] = less(crib, sent)
        fields |= {name: to_codes(all_alike(each)) for name, each in cards.items()}
        fields |= {"played": " ".join(played), **_tally(understood, layout)}
    else:
        fields["cards"] = to_codes(all_alike(kept + sent))
    return NotedDeal(
        first_line=deal.line,
        last_line=deal.entries[-1].line,
        dealer=dealer,
        kept=codes(kept),
        discarded=codes(sent),
        starter=codes(starter),
        played=[word for word in played if word != GO],
        before=list(layout.by_side(before)),
        after=list(layout.by_side(replayed.game.scores)) if replayed else None,
        whole=bool(replayed and replayed.game.phase in (Phase.DEAL, Phase.OVER)),
        address={name: text for name, text in fields.items() if text},
    )


def _played(understood: Understood, kept: Cards, layout: Layout) -> list[str]:
    deal, dealer, _, replayed = understood
    if not (replayed and replayed.cards.played and dealer is not None):
        return play_as_written(play_in(deal.entries))
    given, game = AsGiven(replayed.cards.unsuited), replayed.game
    played = [(seat, given.cards((card,))[0]) for seat, card in replayed.cards.played]
    events = game.events()
    last = max(at for at, event in enumerate(events) if isinstance(event, e.Played))
    ended = any(isinstance(event, e.CountEnded) for event in events[last:])
    up_to = None if ended else (played[-1][0] + 1) % len(layout.seats)
    return play_as_written(with_gos(layout, dealer, kept, played, up_to))


def _tally(understood: Understood, layout: Layout) -> dict[str, str]:
    if not understood.replayed:
        return {}
    counts, after = understood.replayed.tally
    hands = [str(counts.get((seat, Part.HAND), "")) for seat in layout.seats]
    return {
        "hands": ",".join(hands).rstrip(","),
        "total": next((str(n) for (_, part), n in counts.items() if part is Part.CRIB), ""),
        "after": "-".join(map(str, after or ())),
    }
