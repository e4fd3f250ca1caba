"""Events for programs. Nothing about one is worked out until it is asked for."""

from msgspec import Struct

from cribbage.cards import Cards
from cribbage.language.narration import narrate
from cribbage.language.words import text_of
from cribbage.records.record import Record
from cribbage.rules import events
from cribbage.rules.terms import Seat


class Event(Struct, frozen=True, eq=False, gc=False):
    """Something that happened, as one seat saw it: others' hidden cards are left out."""

    _face_up: events.Event
    _record: Record
    _reader: Seat

    @property
    def type(self) -> str:
        return events.type_name(type(self._face_up).__name__)

    @property
    def by(self) -> str | None:
        seat: Seat | None = getattr(self._face_up, "seat", None)
        return None if seat is None else self._record.labels[seat]

    @property
    def cards(self) -> Cards:
        card = getattr(seen := self._seen(), "card", None)
        return (card,) if card else getattr(seen, "cards", ())

    @property
    def points(self) -> int:
        return getattr(self._face_up, "points", 0)

    @property
    def text(self) -> str:
        naming = self._record.naming(self._reader)
        first, *others = naming.names  # Told to another seat, "you" is not the computer.
        naming = naming._replace(names=(first or "Opponent", *others))
        return text_of(narrate(self._seen(), naming))

    def _seen(self) -> events.Event:
        return events.seen_by(self._reader, self._face_up)

    def _parts(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("type", "by", "cards", "points", "text")}

    def __getitem__(self, at: int | slice) -> object:
        """As a tuple of those five, so that it can be unpacked."""
        return tuple(self._parts().values())[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._parts() == other._parts()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Event({', '.join(f'{name}={value!r}' for name, value in self._parts().items())})"


def events_in(record: Record, reader: Seat, since: int = 0) -> list[Event]:
    return [Event(event, record, reader) for event in record.face_up(since)]
