"""A game, with who played it and when."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import Cards, without
from cribbage.errors import IllegalError
from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.records.gaps import Gap, Missing, deals_missing
from cribbage.records.stand_ins import any_of, require_seen, without_stand_ins, without_unseen_hands
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.positions import Position
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.steps import Noted
from cribbage.rules.terms import Counting, Seat, put
from cribbage.rules.variant import AnyVariant, SeatView

VERSION = 3  # The newest format. 2 brought seats and the seal, and 3 holders and noted scores.
MOST_HOLDERS = 30  # Of one seat.

# What a record calls each seat. Checksums are made from these words, so they can never change.
SHORT_LABELS = ("you", "computer")
YOU, COMPUTER = range(len(SHORT_LABELS))
SEAT_LABELS = ("seat 0", "seat 1", "seat 2", "seat 3")

# The computer knows the shuffle's secret, so it is given no choice of where to cut.
COMPUTER_CUTS_AT = 20
FIXED_CUT = Move(Action.CUT, number=COMPUTER_CUTS_AT)


class Holder(NamedTuple):
    """A person, who has a name, or the computer, which has a level. A record need give neither."""

    name: str | None = None
    level: str | None = None
    from_step: int = 0  # The first step that could be theirs, from 1; or 0 for a seat's first.


class Player(NamedTuple):
    """All who have held one seat. Begin with a name or a level, and add to it by `followed_by`."""

    name: str | None = None  # Of the latest person.
    level: str | None = None  # If the computer has the seat now.
    from_step: int = 0  # Of the latest holder.
    earlier: tuple[Holder, ...] = ()

    @property
    def holders(self) -> tuple[Holder, ...]:
        """Earliest first."""
        return *self.earlier, Holder(None if self.level else self.name, self.level, self.from_step)

    def holder_at(self, step: int) -> Holder:
        """Of several who came at one step, only the last can have taken it."""
        return [each for each in self.holders if each.from_step <= step][-1]

    def took(self, step: int) -> bool:
        """Whether a step was the latest person's own, for whom the seat is named."""
        people = [each for each in self.holders if each.name]
        return not people or self.holder_at(step) == people[-1]

    def followed_by(
        self, name: str | None = None, level: str | None = None, *, from_step: int
    ) -> "Player":
        """With one more holder. In a seat that nobody has had, that is the first."""
        if bool(name) == bool(level):
            raise ValueError("a holder has either a name or a level")
        if self == Player():
            return Player(name, level)
        if from_step < (earliest := max(1, self.from_step)):
            raise IllegalError(f"the seat's next holder cannot start before step {earliest}")
        if len(self.holders) >= MOST_HOLDERS:
            raise IllegalError(f"a seat can have at most {MOST_HOLDERS} holders")
        return Player(name or self.name, level, from_step, self.holders)

    @property
    def always_computer(self) -> bool:
        return bool(self.level) and not self.name


class Record(Struct, frozen=True, gc=False):
    game: Game
    players: tuple[Player, ...]
    date: str | None = None
    assisted: bool = False
    id: str | None = None  # Tells apart games whose cards and moves are the same.
    sealed: bool = True  # A record that was begun in format 1 stays without a seal.
    labels: tuple[str, ...] = SHORT_LABELS  # What its text calls each seat.
    readers: tuple[Seat, ...] = (YOU,)  # The seats of the player whose copy this is.
    gaps: tuple[Gap, ...] = ()  # In a game from a real board.
    on_device: bool = False  # Its player's own device held the secret, so it has no proof.
    stand_ins: Cards = ()  # For cards of its last deal that nobody saw.
    given_steps: int | None = None  # If it is played out from a position, those that lead there.

    @classmethod
    def of(cls, game: Game, *players: Player) -> "Record":
        """Seats that `players` do not reach have nobody named."""
        players += (Player(),) * (len(game.layout.seats) - len(players))
        return cls(game, players, labels=labels_for(players))

    @classmethod
    def begun(
        cls,
        rules: AnyVariant,
        players: tuple[Player, ...],
        seeding: tuple[Seat, ...],
        chosen: ChosenShuffle | None = None,
        *,
        first_is_taken: bool,
    ) -> "Record":
        """On a fresh shuffle, unless one is chosen, which awaits a seed from each of `seeding`.

        A record with seats has a seed for each, and one with the short labels has only the first.
        """
        labels = labels_for(players) if first_is_taken else SEAT_LABELS
        seats = range(len(players) if labels == SEAT_LABELS else 1)
        seeds = tuple([None if seat in seeding else "" for seat in seats])
        return cls(Game.new(rules, chosen or Shuffle.fresh(seeds)), players, labels=labels)

    @property
    def version(self) -> int:
        """The oldest format that can hold it."""
        noted = not self.game.shuffle and any(isinstance(x, Noted) for x in self.game.steps)
        new_terms = self.game.rules.match_points or self.played_out
        if noted or new_terms or not all(map(_fits_one_line, self.players)):
            return 3
        return 2 if self.sealed else 1

    @property
    def from_a_real_board(self) -> bool:
        """Whether it has the form of one player's notes, which may leave cards unseen."""
        return self.game.shuffle is None and not self.game.layout.alone

    @property
    def played_out(self) -> bool:
        return self.given_steps is not None

    def was_given(self, step: int) -> bool:
        """Whether a step, from 1, came with the position, and so from no shuffle and no player."""
        return step <= (self.given_steps or 0)

    @property
    def counting(self) -> Counting:
        """The way that people at this table count."""
        return max(self.game.rules.counting, key=list(Counting).index)

    def cuts_freely(self, seat: Seat, step: int) -> bool:
        return not (self.players[seat].holder_at(step).level or self._called_computer(seat))

    @property
    def people(self) -> int:
        """How many seats a person has had."""
        return sum(
            not (player.always_computer or self._called_computer(seat))
            for seat, player in enumerate(self.players)
        )

    def is_computer(self, seat: Seat) -> bool:
        return bool(self.players[seat].level) or self._called_computer(seat)

    def _called_computer(self, seat: Seat) -> bool:
        return self.labels[seat] == SHORT_LABELS[COMPUTER]

    def opponent(self, seat: Seat) -> str | None:
        """Those who play against a seat: by name where a person has sat, and otherwise by level."""
        own, names = self.game.layout.partners(seat), _names_of(self.players)
        rivals = [
            player.level if player.always_computer else names[each]
            for each, player in enumerate(self.players)
            if each not in own
        ]
        return listed(sorted(set(filter(None, rivals)))) or None

    def naming(self, reader: Seat | None) -> Naming:
        names = _names_of(self.players)
        # Notes are sealed only once they need the newest format.
        from_notes = self.game.shuffle is None and (not self.sealed or self.version > 2)
        if from_notes and self.players[1:] == (Player(),):
            names = put(names, COMPUTER, "Opponent")  # Somebody at a real board.
        return Naming(reader, names, self.game.layout.sides)

    @property
    def own_naming(self) -> Naming:
        """As its own text has it, where one player may be "you"."""
        return self.naming(YOU if self.labels == SHORT_LABELS else None)

    # The game without its stand-ins

    def face_up(self, since: int = 0) -> list[e.Event]:
        """Events, with every card that anybody saw."""
        if not (self.stand_ins or self.gaps):
            return self.game.events(since)
        events = without_stand_ins(self.game.events(since), self.stand_ins)
        return without_unseen_hands(events, deals_missing(self.gaps, Missing.HANDS), self.readers)

    def seen_by(self, seat: Seat | None, since: int = 0) -> list[e.Event]:
        return [e.seen_by(seat, event) for event in self.face_up(since)]

    def view(self, seat: Seat) -> SeatView:
        view = self.game.view(seat)
        if hidden := self.stand_ins:
            return view._replace(hand=without(view.hand, hidden), crib=without(view.crib, hidden))
        return view

    def position(self, seat: Seat) -> Position:
        position, view = self.game.position(seat), self.game.view(seat)
        require_seen(view.hand + view.crib, self.stand_ins)
        return position

    def moves(self, seat: Seat) -> list[Move]:
        moves, hidden = self.game.moves(seat), self.stand_ins
        if moves and moves[0].number and self._cut_is_fixed(seat, moves[0]):
            return [FIXED_CUT]
        return [move for move in moves if not any_of(hidden, move.cards)] if hidden else moves

    def after(self, seat: Seat, move: Move) -> "Record":
        if move.number not in (None, COMPUTER_CUTS_AT) and self._cut_is_fixed(seat, move):
            raise IllegalError(f"the computer must cut at {COMPUTER_CUTS_AT}, not {move.number}")
        if not self.stand_ins:
            return replace(self, game=self.game.move(seat, move))
        require_seen(self.game.state.held[seat], self.stand_ins)
        game = self.game.move(seat, move)
        for event in game.events(self.game.event_count):
            if isinstance(event, e.Shown):
                require_seen(event.cards, self.stand_ins)
        return replace(self, game=game)

    def _cut_is_fixed(self, seat: Seat, move: Move) -> bool:
        to_cut = move.action is ASKED_IN.get(self.game.phase) is Action.CUT
        return to_cut and not self.cuts_freely(seat, len(self.game.steps) + 1)

    def back_at(self, earlier: Game) -> "Record":
        """To take a move back is to be assisted."""
        stand_ins = self.stand_ins if earlier.deal == self.game.deal else ()
        return replace(self, game=earlier, stand_ins=stand_ins, assisted=True)


def _fits_one_line(player: Player) -> bool:
    """Format 2 can say only that the computer followed a seat's first person."""
    first, *later = player.holders
    return not later or (len(later) == 1 and bool(first.name and later[0].level))


@lru_cache(maxsize=4096)  # Every view wants them several times.
def _names_of(players: tuple[Player, ...]) -> tuple[str | None, ...]:
    """Several computers are told apart by number, and so are people who gave one name."""
    names = [player.name for player in players]
    computers = [seat for seat, each in enumerate(players) if each.always_computer]
    for number, seat in enumerate(computers if computers[1:] else (), 1):
        names[seat] = f"Computer {number}"
    return tuple(_told_apart(names))


def _told_apart(names: list[str | None]) -> list[str | None]:
    """A name that an earlier seat has gets the first number that makes it nobody else's."""
    distinct = list(names)
    for seat, name in enumerate(names):
        if name and _is_among(name, names[:seat]):
            numbered = (f"{name} {number}" for number in count(2))
            distinct[seat] = next(each for each in numbered if not _is_among(each, distinct))
    return distinct


def _is_among(name: str, names: list[str | None]) -> bool:
    return any(other and other.casefold() == name.casefold() for other in names)


def labels_for(players: tuple[Player, ...]) -> tuple[str, ...]:
    """The short ones suit a first player with no name, who has one rival at most."""
    short = players[YOU] == Player() and len(players) <= len(SHORT_LABELS)
    return SHORT_LABELS if short else SEAT_LABELS
