"""Entries sorted into deals. What a clause leaves unsaid, its place in the deal must tell."""

from dataclasses import dataclass, field

from cribbage.cards import Card
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import UnreadableError
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.faults import Faults
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout
from cribbage.text import quoted

HANDS = (Verb.DEALT, Verb.DISCARD, Verb.KEEP)
COUNTS = (Verb.HAND_COUNT, Verb.CRIB_COUNT, Verb.PEGGED)
SCORES = (Verb.SCORE, Verb.SCORE_BEFORE, Verb.SCORE_AFTER)
_SHOW = (*COUNTS, Verb.CRIB, Verb.FIGURE, Verb.SKIP)
_OPENING = (Verb.HEADING, Verb.DEALS, Verb.SCORE_BEFORE)


@dataclass
class Deal:
    entries: list[Entry] = field(default_factory=list)

    def of(self, *verbs: Verb) -> list[Entry]:
        return [entry for entry in self.entries if entry.verb in verbs]

    def has(self, verb: Verb, seat: Seat | None) -> bool:
        return any(entry.verb is verb and entry.seat == seat for entry in self.entries)

    @property
    def line(self) -> int:
        return self.entries[0].line

    @property
    def has_cards(self) -> bool:
        return any(entry.cards for entry in self.entries)

    @property
    def played(self) -> int:
        return sum(len(entry.cards) for entry in self.of(Verb.PLAY))


def in_deals(
    entries: list[Entry], layout: Layout, writer: Seat, faults: Faults
) -> tuple[list[Entry], list[Deal]]:
    """The cuts for deal, and the deals."""
    entries = [entry for entry in entries if entry.verb is not Verb.REMARK]
    opening = [entry for entry in entries if entry.verb not in SCORES]
    cuts = next((opening[:at] for at, x in enumerate(opening) if x.verb is not Verb.CUT), opening)
    if len(cuts) == 1 and opening[1:] and opening[1].verb is not Verb.RESIGN:
        cuts = []  # The starter, noted first.
    entries = [entry for entry in entries if not any(entry is cut for cut in cuts[:20])]
    sorter = _Sorter(layout, writer)
    for at, entry in enumerate(entries):
        with faults.at(entry.line):
            for each in sorter.meaning(entry, entries[at + 1 : at + 6]):
                sorter.add(each, entries[at + 1 : at + 2])
    deals = [deal for deal in sorter.deals if deal.entries]
    for deal in deals:
        _place_scores(deal, alone=len(deals) == 1)
    return cuts, deals


class _Sorter:
    def __init__(self, layout: Layout, writer: Seat) -> None:
        self.layout, self.writer, self.deals = layout, writer, [Deal()]

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def cards_to_play(self) -> int:
        if self.deal.of(*_SHOW) or not self.deal.of(Verb.CUT, Verb.PLAY):
            return 0
        return self.layout.kept * len(self.layout.seats) - self.deal.played

    def owes_discard(self, seat: Seat) -> bool:
        has = [self.deal.has(verb, seat) for verb in HANDS]
        return sum(has) == 1 and not self.deal.has(Verb.DISCARD, seat) and not self.deal.played

    def meaning(self, entry: Entry, later: list[Entry]) -> list[Entry]:
        """With a verb that says just one thing."""
        layout, size = self.layout, len(entry.cards)
        own = entry._replace(seat=self.writer) if entry.seat is None else entry
        before = self.deal.entries[-1] if self.deal.entries else entry
        if entry.seat is None and before.verb in COUNTS and before.line == entry.line:
            # As in "Ann pegged 2, hand 10".
            is_count = entry.verb in (Verb.HAND_NUMBER, Verb.HAND_COUNT, Verb.PEGGED)
            own = own._replace(seat=before.seat) if is_count and before.seat is not None else own
        match entry.verb:
            case Verb.HAND_COUNT | Verb.PEGGED | Verb.FIGURE if self.is_a_call(entry, later):
                at = self.deal.entries.index(played := self.deal.of(Verb.PLAY)[-1])
                self.deal.entries[at] = played._replace(numbers=played.numbers + entry.numbers)
                return []
            case Verb.HAND:
                return [own._replace(verb=Verb.KEEP if size == layout.kept else Verb.DEALT)]
            case Verb.DISCARD if (size, layout.sent) == (2, 1) and " a " in entry.text:
                return [own._replace(cards=entry.cards[1:])]  # As in "threw a 4".
            case Verb.CRIB if size == layout.dealt:
                return [own._replace(verb=Verb.DEALT)]
            case Verb.CRIB if size == layout.sent and self.owes_discard(self.writer):
                return [own._replace(verb=Verb.DISCARD)]
            case Verb.HAND_NUMBER if self.is_heading(entry, later):
                return [entry._replace(verb=Verb.HEADING)]
            case Verb.HAND_NUMBER | Verb.HAND_COUNT if self.deal.has_cards:
                is_count = entry.numbers[0] <= BEST_HAND
                return [own._replace(verb=Verb.HAND_COUNT if is_count else Verb.SCORE)]
            case Verb.HAND_COUNT | Verb.FIGURE if (
                entry.seat is not None and not self.deal.has_cards
            ):
                return [entry._replace(verb=Verb.SCORE, cards=())]
            case Verb.FIGURE:
                return [self.figure(entry, later)]
            case Verb.CARDS:
                return self.cards(entry, later)
        return [own if entry.verb in (*HANDS, Verb.CLAIM, Verb.PEGGED) else entry]

    def is_a_call(self, entry: Entry, later: list[Entry]) -> bool:
        """Points for the latest card, as in "I played the 8. I pegged 2", and not a total."""
        plays = self.deal.of(Verb.PLAY)
        if entry.cards or not plays or self.deal.entries[-1].verb not in (Verb.PLAY, Verb.GO):
            return False
        if self.cards_to_play and later and later[0].verb in (Verb.PLAY, Verb.GO, Verb.CARDS):
            return True
        is_same = entry.seat is not None and entry.seat == plays[-1].seat
        return entry.verb is Verb.PEGGED and is_same and entry.line == plays[-1].line

    def is_heading(self, entry: Entry, later: list[Entry]) -> bool:
        if not self.deal.has_cards:
            return True
        numbered = [x.numbers[0] for x in self.deal.of(Verb.HEADING) if x.numbers]
        is_next = entry.numbers[0] == 1 + (numbered[0] if numbered else len(self.deals))
        opens = later and later[0].verb not in _SHOW
        return is_next and bool(opens) and entry.line > self.deal.entries[-1].line

    def figure(self, entry: Entry, later: list[Entry]) -> Entry:
        """A player and a number. If it is no card, the rules' own count tells what it is."""
        if entry.seat is None:
            if self.owes_discard(self.writer):
                cards = as_typed(parse_cards_or_ranks(entry.text))
                return Entry(Verb.DISCARD, self.writer, cards, (), entry.text, entry.line)
            raise UnreadableError(
                f"{quoted(entry.text)} is two cards or the count: "
                "part the cards, or bracket the count"
                if self.cards_to_play
                else f"{quoted(entry.text)} is a count or a score: say which, and whose"
            )
        group = [entry]
        while later and later[0].verb is Verb.FIGURE and later[0].seat not in _seats(group):
            group, later = [*group, later[0]], later[1:]
        with_crib = any(x.verb is Verb.CRIB_COUNT and x.line == entry.line for x in later[:1])
        with_crib |= any(x.line == entry.line for x in self.deal.of(Verb.CRIB_COUNT))
        in_play = self.cards_to_play and entry.cards
        if in_play and (self.deal.played or _goes_on(later)):
            return entry._replace(verb=Verb.PLAY, numbers=())
        if with_crib and entry.numbers[0] <= BEST_HAND:
            return entry._replace(verb=Verb.HAND_COUNT, cards=())
        if in_play and all(each.cards for each in group):
            said = ", ".join([each.text for each in group])
            raise _two_readings(said, "cards that were played, or counts", "'played' or 'had'")
        return entry._replace(cards=())

    def cards(self, entry: Entry, later: list[Entry]) -> list[Entry]:
        """With no verb, they are what is due."""
        layout, size = self.layout, len(entry.cards)
        seat = self.writer if entry.seat is None else entry.seat
        are_numbers = entry.numbers == tuple([card.rank for card in entry.cards])
        could_be_score = are_numbers and size == len(set(layout.sides))
        hand = entry._replace(seat=seat, numbers=())
        if self.owes_discard(seat) and size in (layout.sent, layout.kept):
            return [hand._replace(verb=Verb.DISCARD if size == layout.sent else Verb.KEEP)]
        if size <= self.cards_to_play:
            if could_be_score and not (self.deal.played or _goes_on(later)):
                raise _two_readings(entry.text, "cards or the score", "'play' or 'score'")
            if size == layout.kept and entry.seat is not None:
                raise _two_readings(entry.text, "a hand or the play", "'had' or 'played'")
            return [entry._replace(verb=Verb.PLAY, numbers=() if are_numbers else entry.numbers)]
        if could_be_score:
            return [entry._replace(verb=Verb.SCORE, cards=())]
        in_brackets = tuple([Card(rank, "") for rank in entry.numbers if 1 < rank <= 10])
        is_shown = size == layout.kept and bool(self.deal.of(*HANDS)) and entry.seat is None
        if size in (layout.dealt, layout.kept) and len(in_brackets) == len(entry.numbers):
            hand = hand._replace(verb=Verb.DEALT if size == layout.dealt else Verb.KEEP)
            if len(in_brackets) == layout.sent:
                return [hand, hand._replace(verb=Verb.DISCARD, cards=in_brackets)]
            if not (in_brackets or is_shown) or any(len(x.cards) == layout.sent for x in later[:1]):
                return [hand]
        if size == 1 and self.deal.has_cards and not self.deal.of(Verb.CUT, Verb.PLAY):
            return [entry._replace(verb=Verb.CUT, seat=None)]
        raise UnreadableError(
            f"{quoted(entry.text)} does not say what these cards are, and fits nothing that is "
            "due: put 'dealt', 'threw', 'cut' or 'play' first"
        )

    def add(self, entry: Entry, following: list[Entry]) -> None:
        deal = self.deal
        if deal.has_cards and self.begins_a_deal(entry, following):
            self.deals.append(Deal(_taken_off(deal, entry)))
        self.deal.entries.append(entry)

    def begins_a_deal(self, entry: Entry, following: list[Entry]) -> bool:
        """A deal has one of each of these, so a second is the next deal's."""
        deal, verb = self.deal, entry.verb
        turned = bool(deal.of(Verb.CUT, Verb.PLAY, *_SHOW))
        match verb:
            case Verb.HEADING:
                return True
            case Verb.CUT:
                return bool(deal.of(Verb.CUT))
            case Verb.DEALS:
                said = [x for x in deal.of(Verb.DEALS) if x.numbers == entry.numbers]
                is_of_crib = any(x.verb in _SHOW and x.text == entry.text for x in following)
                is_other = bool(said) and said[0].seat != entry.seat
                return is_other and not is_of_crib and (turned or bool(deal.of(Verb.DISCARD)))
            case Verb.DEALT:
                known = deal.has(verb, entry.seat) or (turned and entry.seat == self.writer)
                return known and bool(deal.of(*HANDS))
            case Verb.KEEP if entry.seat == self.writer and turned:
                sent = any(x.verb in (Verb.DISCARD, Verb.CARDS) for x in following)
                return (sent or entry.text.endswith(")")) and bool(deal.of(*HANDS))
        return verb in HANDS and deal.has(verb, entry.seat)


def _two_readings(text: str, readings: str, words: str) -> UnreadableError:
    return UnreadableError(f"{quoted(text)} may be {readings}: say which, with {words}")


def _seats(entries: list[Entry]) -> list[Seat | None]:
    return [entry.seat for entry in entries]


def _goes_on(later: list[Entry]) -> bool:
    """Whether more of the play follows."""
    return bool(later) and later[0].verb in (Verb.PLAY, Verb.GO, Verb.CARDS, Verb.FIGURE)


def _taken_off(deal: Deal, first: Entry) -> list[Entry]:
    """What came after the last of a deal's own lines, and so introduces the next."""
    entries, at = deal.entries, len(deal.entries)
    while entries[at - 1].verb in (*_OPENING, Verb.SCORE):
        at -= 1
    last_line = entries[at - 1].line
    opens = (
        place
        for place, entry in enumerate(entries[at:], at)
        if entry.verb in _OPENING and (entry.line > last_line or entry.line == first.line)
    )
    at = next(opens, len(entries))
    deal.entries = entries[:at]
    return entries[at:]


def _place_scores(deal: Deal, *, alone: bool) -> None:
    """A score is where a deal began if it comes before the cut, and otherwise where it ended.

    One deal with no play is a question about a position, so its only score is where it began.
    """
    verbs = [entry.verb for entry in deal.entries]
    cards = [at for at, entry in enumerate(deal.entries) if entry.cards]
    turned = verbs.index(Verb.CUT) if Verb.CUT in verbs else min(cards, default=len(verbs))
    scores = [at for at, verb in enumerate(verbs) if verb in SCORES]
    is_position = alone and not deal.of(Verb.PLAY, *_SHOW) and min(scores, default=0) > turned
    for at in scores:
        if verbs[at] is Verb.SCORE:
            began = at < turned or is_position
            verb = Verb.SCORE_BEFORE if began else Verb.SCORE_AFTER
            deal.entries[at] = deal.entries[at]._replace(verb=verb)
