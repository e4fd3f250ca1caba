"""What a clause leaves unsaid, its place in the deal must tell."""

import re

from cribbage.cards import Card
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import UnreadableError
from cribbage.notes.deals import COUNTS, HANDS, SCORES, SHOW, Deal
from cribbage.notes.entries import EVERYONE, Entry, Verb
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout
from cribbage.text import quoted


class Context:
    def __init__(self, layout: Layout, writer: Seat, deals: list[Deal]) -> None:
        self.layout, self.writer, self.deals = layout, writer, deals

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def cards_to_play(self) -> int:
        if self.deal.of(*SHOW) or not self.deal.of(Verb.CUT, Verb.PLAY):
            return 0
        return self.layout.kept * len(self.layout.seats) - self.deal.played

    def owes_discard(self, seat: Seat) -> bool:
        has = [self.deal.has(verb, seat) for verb in HANDS]
        return sum(has) == 1 and not self.deal.has(Verb.DISCARD, seat) and not self.deal.played

    def meaning(self, entry: Entry, later: list[Entry]) -> list[Entry]:
        """With a verb that says just one thing."""
        layout, size = self.layout, len(entry.cards)
        if entry.seat == EVERYONE:
            seats = sorted(set(layout.sides)) if entry.verb in SCORES else layout.seats
            return [entry._replace(seat=seat) for seat in seats]
        own = entry._replace(seat=self.writer) if entry.seat is None else entry
        before = self.deal.entries[-1] if self.deal.entries else entry
        if entry.seat is None and before.verb in COUNTS and before.line == entry.line:
            # As in "Ann pegged 2, hand 10".
            is_count = entry.verb in (Verb.HAND_NUMBER, Verb.HAND_COUNT, Verb.PEGGED)
            own = own._replace(seat=before.seat) if is_count and before.seat is not None else own
        match entry.verb:
            case Verb.FIGURE if self.goes_on_from(before, entry):
                return [entry._replace(verb=before.verb, cards=())]
            case Verb.PLAY if self.is_pegging(entry, later):
                return [
                    entry._replace(verb=Verb.PEGGED, seat=seat, cards=(), numbers=(card.rank,))
                    for seat, card in enumerate(entry.cards)
                ]
            case Verb.PAIRED if plays := self.deal.of(Verb.PLAY):
                again = Card(plays[-1].cards[-1].rank, "")
                return [entry._replace(verb=Verb.PLAY, cards=(again,))]
            case Verb.PAIRED:
                raise UnreadableError(f"{quoted(entry.text)} comes after no card")
            case Verb.SCORE if entry.seat is None and len(entry.numbers) == 1:
                return [self.of_the_same_player(entry)]
            case Verb.MARGIN:
                return _final_score(own, layout)
            case Verb.DISCARD | Verb.HAND if size == 1 < layout.sent and self.cards_to_play:
                return [entry._replace(verb=Verb.PLAY)]  # As in "he put a 9".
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
            case Verb.HAND_COUNT if self.is_counted_already(entry):
                return [entry._replace(verb=Verb.FIGURE)]  # "Now Ann has 11".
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

    def goes_on_from(self, before: Entry, entry: Entry) -> bool:
        """As "Dan 0" does in "I pegged 4, Dan 0"."""
        is_a_count = before.verb in (Verb.HAND_COUNT, Verb.PEGGED) and before.line == entry.line
        return is_a_count and entry.seat is not None and not self.deal.has(before.verb, entry.seat)

    def is_counted_already(self, entry: Entry) -> bool:
        """Where the clause does not say that it is of a hand."""
        counted = self.deal.has(Verb.HAND_COUNT, entry.seat) and entry.seat is not None
        return counted and not re.search("(?i)hand|counted", entry.text)

    def of_the_same_player(self, entry: Entry) -> Entry:
        """As in "Ann: hand 7, total 9"."""
        named = {x.seat for x in self.deal.of(*COUNTS) if x.line == entry.line} - {None}
        if len(named) != 1:
            raise UnreadableError(f"{quoted(entry.text)} does not say whose score it is")
        return entry._replace(seat=named.pop())

    def is_pegging(self, entry: Entry, later: list[Entry]) -> bool:
        """Whether "pegging 4-2" is each player's points: no more of the play is noted."""
        are_points = re.fullmatch(r"(?i)peg\D*[2-9][-/][2-9]", entry.text) and entry.seat is None
        is_counted = bool(later) and later[0].verb in (*COUNTS, Verb.HAND_NUMBER)
        return bool(are_points) and is_counted and not self.deal.played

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
        opens = later and later[0].verb not in SHOW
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
        with_crib = any(x.verb is Verb.CRIB_COUNT and x.line == entry.line for x in later[:2])
        with_crib |= any(x.line == entry.line for x in self.deal.of(Verb.CRIB_COUNT))
        with_crib &= not self.deal.has(Verb.HAND_COUNT, entry.seat)
        in_play = self.cards_to_play and entry.cards and (self.deal.played or group[-1].cards)
        if in_play and (self.deal.played or _goes_on(later)):
            return entry._replace(verb=Verb.PLAY, numbers=())
        if with_crib and entry.numbers[0] <= BEST_HAND:
            return entry._replace(verb=Verb.HAND_COUNT, cards=())
        is_whole = bool(later) and later[0].verb in (Verb.HEADING, Verb.DEALS)
        if in_play and all(each.cards for each in group) and not is_whole:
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
        if size == layout.kept and entry.seat is not None and len(entry.numbers) == 1:
            counted = entry._replace(verb=Verb.HAND_COUNT, cards=())  # "Ann 6 8 9 10 = 5".
            return [hand._replace(verb=Verb.KEEP), counted]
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


def _final_score(entry: Entry, layout: Layout) -> list[Entry]:
    """From "I won by 15"."""
    if len(set(layout.sides)) > 2 or (entry.seat or 0) < 0:
        raise UnreadableError(f"{quoted(entry.text)} does not give every score")
    (margin,), side = entry.numbers, layout.sides[entry.seat or 0]
    scores = {side: layout.track + min(margin, 0), 1 - side: layout.track - max(margin, 0)}
    return [entry._replace(verb=Verb.SCORE_AFTER, seat=x, numbers=(n,)) for x, n in scores.items()]


def _two_readings(text: str, readings: str, words: str) -> UnreadableError:
    return UnreadableError(f"{quoted(text)} may be {readings}: say which, with {words}")


def _seats(entries: list[Entry]) -> list[Seat | None]:
    return [entry.seat for entry in entries]


def _goes_on(later: list[Entry]) -> bool:
    """Whether more of the play follows."""
    return bool(later) and later[0].verb in (Verb.PLAY, Verb.GO, Verb.CARDS, Verb.FIGURE)
