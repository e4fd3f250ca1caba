"""Who laid each card of the play, where hands are hidden or cards have no suits."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cribbage.cards import Card, Cards, to_codes
from cribbage.cards.scoring import MAX_COUNT, count_of, piles, score_pile, total
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.rules.terms import Seat, put
from cribbage.rules.variant import Layout

_TEN = 10


class Laid(NamedTuple):
    card: Card
    seat: Seat | None = None  # If it was said.
    gos: int = 0  # How many were noted after it.
    noted: tuple[int, ...] = ()  # Counts and points.
    line: int = 0


class Way(NamedTuple):
    """One way in which the play could have gone so far."""

    held: tuple[Cards | None, ...]  # By seat, unless the hand is hidden.
    left: tuple[int, ...]
    least: tuple[int, ...]  # The lowest value that a hidden hand can still have, after its gos.
    last: Seat
    running_count: int = 0
    seats: tuple[Seat, ...] = ()  # Who laid each card.
    passed: tuple[tuple[Seat, ...], ...] = ()  # Who said go before each.

    def round(self) -> list[Seat]:
        return [(self.last + 1 + n) % len(self.left) for n in range(len(self.left))]

    def could_pass(self, seat: Seat) -> bool:
        room, held = MAX_COUNT - self.running_count, self.held[seat]
        if held is None:
            return not self.left[seat] or room < _TEN
        return all(card.value > room for card in held)

    def says_go(self, seat: Seat) -> bool:
        """Whether passing now is news."""
        return bool(self.left[seat]) and self.least[seat] <= MAX_COUNT - self.running_count

    def after_go(self, seat: Seat) -> "Way":
        least = max(self.least[seat], MAX_COUNT - self.running_count + 1)
        return self._replace(least=put(self.least, seat, least))


def alike(card: Card, among: Iterable[Card]) -> Cards:
    """Those that a card could mean, when either may have no suit. Itself comes first."""
    meant = [x for x in among if x.rank == card.rank and (x == card or not (x.suit and card.suit))]
    return tuple(sorted(meant, key=lambda other: other != card))


def less(cards: Cards, taken: Cards) -> Cards:
    left = list(cards)
    for card in sorted(taken, key=lambda each: not each.suit):
        if meant := alike(card, left):
            left.remove(meant[0])
    return tuple(left)


def ways_to_lay(
    layout: Layout, dealer: Seat, kept: Mapping[Seat, Cards], play: Sequence[Laid], naming: Naming
) -> list[Way]:
    """Every way that keeps to the rules. Those in which players take turns come first."""
    seats, named = layout.seats, {each.card for each in play}
    # A rank alone is not taken for a card that is named later.
    held = [tuple(sorted(kept[x], key=named.__contains__)) if x in kept else None for x in seats]
    ways = [Way(tuple(held), (layout.kept,) * len(seats), (1,) * len(seats), dealer)]
    owners = {card: seat for seat, cards in kept.items() for card in cards if card.suit}
    for laid in play:
        after = [each for way in ways for each in _after(way, laid, layout, owners)]
        if not after:
            raise IllegalError(_on(laid, _why_not(ways[0], laid, layout, naming)))
        ways = after
    return ways


def likeliest(ways: list[Way], play: Sequence[Laid], sayers: Collection[Seat]) -> list[Way]:
    """Those that best account for the gos that were noted, each of which one of `sayers` said."""

    def idle_gos(way: Way) -> int:
        said = [sum(seat in sayers for seat in passed) for passed in way.passed[1:]]
        return sum(max(0, laid.gos - gos) for laid, gos in zip(play, said, strict=False))

    fewest = min(map(idle_gos, ways))
    return [way for way in ways if idle_gos(way) == fewest]


def after_last_gos(way: Way, gos: int) -> Way:
    """Each is said by the next hidden hand that might have played."""
    for seat in way.round():
        if way.held[seat] is None and way.says_go(seat) and gos:
            if not way.could_pass(seat):
                count = way.running_count
                raise IllegalError(f"nobody says go at a count of {count}, where any card fits")
            way, gos = way.after_go(seat), gos - 1
        elif not way.could_pass(seat):
            break
    return way


def require_notes_fit(play: Sequence[Laid]) -> None:
    """A number beside a card that is neither the count nor its points may be a card itself."""
    for laid, pile in zip(play, piles([each.card for each in play]), strict=True):
        items, count = score_pile(pile) if laid.noted else (), count_of(pile)
        fitting = {count, 0, 1, total(items), total(items) + 1, *[item.points for item in items]}
        fitting |= {len(item.cards) for item in items}
        if wrong := [number for number in laid.noted if number not in fitting]:
            why = f"({wrong[0]}) is not the count, which is {count} after the {laid.card}"
            raise UnreadableError(_on(laid, f"{why}, nor what it pegs"))


def _after(way: Way, laid: Laid, layout: Layout, owners: Mapping[Card, Seat]) -> Iterator[Way]:
    card, passed = laid.card, tuple[Seat, ...]()
    if way.running_count + card.value > MAX_COUNT:
        if layout.one_count or not all(map(way.could_pass, layout.seats)):
            return
        passed = tuple(filter(way.says_go, layout.seats))
        for seat in passed:
            way = way.after_go(seat)
        way = way._replace(running_count=0)
    for seat in way.round():
        held, is_theirs = way.held[seat], laid.seat in (None, seat)
        if held is None:
            has_it = way.left[seat] and card.value >= way.least[seat] and card not in owners
        else:
            has_it = bool(alike(card, held)) and owners.get(card, seat) == seat
        if has_it and is_theirs:
            yield Way(
                put(way.held, seat, held and less(held, (card,))),
                put(way.left, seat, way.left[seat] - 1),
                way.least,
                seat,
                way.running_count + card.value,
                (*way.seats, seat),
                (*way.passed, passed),
            )
        if not way.could_pass(seat):
            return
        if way.says_go(seat):
            way, passed = way.after_go(seat), (*passed, seat)


def _why_not(way: Way, laid: Laid, layout: Layout, naming: Naming) -> str:
    card, count = laid.card, way.running_count
    if not any(way.left):
        return f"the play is over before the {card}: all {len(way.seats)} cards are laid"
    could_own = [
        seat
        for seat, held in enumerate(way.held)
        if laid.seat in (None, seat) and (way.left[seat] if held is None else alike(card, held))
    ]
    if not could_own:
        seat = naming.reader or 0 if laid.seat is None else laid.seat
        left = to_codes(way.held[seat] or ())
        has = f"which has {left} left" if left else "which is played out"
        others = ", and nobody else can have it" * (laid.seat is None)
        return f"{card} is not in {naming.whose(seat)} hand, {has}{others}"
    due = next((seat for seat in way.round() if not way.could_pass(seat)), None)
    if due is None and count + card.value > MAX_COUNT:
        if not layout.one_count:
            return _why_not(way._replace(running_count=0), laid, layout, naming)
        return f"{card} would pass {MAX_COUNT}, and in this game the play ends with its first count"
    if due in could_own and count + card.value > MAX_COUNT:
        return f"{card} would pass {MAX_COUNT}, while a lower card still fits"
    if due is None or (due in could_own and card.value < way.least[due]):
        return f"{card} would have fitted earlier, when its player did not play"
    turn = f"it is {naming.whose(due)} turn"
    fits = [each for each in way.held[due] or () if count + each.value <= MAX_COUNT]
    choice = f" to play from {to_codes(fits)}" if fits else ""
    return f"{card} is out of turn: the count is {count}, and {turn}{choice}"


def _on(laid: Laid, cause: str) -> str:
    return f"line {laid.line}: {cause}" if laid.line else cause
