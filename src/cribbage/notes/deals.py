"""The entries of one deal."""

from dataclasses import dataclass, field

from cribbage.notes.entries import Entry, Verb
from cribbage.rules.terms import Seat

HANDS = (Verb.DEALT, Verb.DISCARD, Verb.KEEP)
COUNTS = (Verb.HAND_COUNT, Verb.CRIB_COUNT, Verb.PEGGED)
SCORES = (Verb.SCORE, Verb.SCORE_BEFORE, Verb.SCORE_AFTER)
SHOW = (*COUNTS, Verb.CRIB, Verb.FIGURE, Verb.SKIP)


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
