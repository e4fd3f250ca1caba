"""Cribbage between sides, for programs. `Table` and `TwoPlayer` are two ways to lay one game."""

from typing import cast

from cribbage.cards import Card, Cards, require_distinct
from cribbage.cards.given import CardsLike, suited_cards
from cribbage.errors import IllegalError, UnreadableError
from cribbage.library.events import Event, events_in
from cribbage.library.games import Played, shuffle_for
from cribbage.records.record import COMPUTER_CUTS_AT, Player
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, described
from cribbage.rules.game import Game
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import Shuffle, StackedShuffle
from cribbage.rules.terms import Result, Seat
from cribbage.rules.variant import AnyVariant
from cribbage.rules.variants import TWO_PLAYER, VARIANTS, rules_for
from cribbage.session.seating import name_for
from cribbage.text import quoted

_TWO_SEATS = ("you", "computer")  # What `TwoPlayer` calls them.


class _Race(Played):
    @property
    def target(self) -> int:
        return self._game.layout.track

    def _position(self) -> RacePosition:
        return cast(RacePosition, super()._position())

    def _winners(self) -> tuple[Seat, ...]:
        game = self._game
        return tuple([seat for seat in game.layout.seats if game.result(seat) is Result.WON])


class Table(_Race):
    """A game of the `kind` "two-player", "three-player", "four-player" or "five-card".

    Seats are numbered clockwise from 0, and the caller moves for them all. The shuffle is fresh
    and secure, unless a `seed` is given. The players cut for deal, unless a `dealer` is named.
    """

    def __init__(
        self,
        kind: str,
        target: int | None = None,
        *,
        dealer: int | None = None,
        seed: int | str | None = None,
    ) -> None:
        kinds = [name for name, variant in VARIANTS.items() if not variant.layout.alone]
        if kind not in kinds:
            raise UnreadableError(f"a table is for {', '.join(kinds)}, not {quoted(str(kind))}")
        rules = rules_for(kind, (), target, dealer)
        if dealer not in (None, *rules.layout.seats):
            raise IllegalError(f"a {kind} game has no seat {dealer!r} to deal")
        self._start(Game.new(rules, shuffle_for(seed)), *numbered_players(rules))

    @property
    def kind(self) -> str:
        return self._game.rules.name

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat. Partners, who sit opposite, have the same."""
        return self._game.scores

    @property
    def dealer(self) -> int:
        return self._game.state.dealer

    @property
    def to_move(self) -> int:
        return self._game.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, once the game is over."""
        return self._winners()

    def position(self) -> RacePosition:
        """All that the player to move knows, and nothing else."""
        return self._position()

    def events_seen_by(self, seat: int) -> list[Event]:
        """Everything that has happened, as that seat saw it."""
        if seat not in self._game.layout.seats:
            raise IllegalError(f"a {self.kind} game has no seat {seat!r}")
        return events_in(self._record, seat)

    def __repr__(self) -> str:
        standing = "over" if self.over else f"seat {self.to_move} to move"
        return f"<Table {self.kind} {'-'.join(map(str, self.scores))} to {self.target}, {standing}>"


class TwoPlayer(_Race):
    """Cribbage between the seats "you" and "computer". The caller moves for both.

    The shuffle is fresh and secure, unless a `seed` asks for the same cards every time. The
    players cut for deal, unless the first `dealer` is named. With one, the game may start from
    any `scores`, and its first deal may have any `hands` (yours first) and `starter`.
    """

    def __init__(
        self,
        target: int = 121,
        *,
        dealer: str | None = None,
        seed: int | str | None = None,
        scores: tuple[int, int] = (0, 0),
        hands: tuple[CardsLike, CardsLike] = ((), ()),
        starter: Card | str | None = None,
    ) -> None:
        if dealer not in (None, *_TWO_SEATS):
            raise UnreadableError(f"the dealer is 'you' or 'computer', not {dealer!r}")
        first_dealer = _TWO_SEATS.index(dealer) if dealer else None
        yours, theirs = scores
        rules = TWO_PLAYER.agreed((), target, first_dealer).starting_at((yours, theirs))
        shuffle, given = shuffle_for(seed), [suited_cards(hand) for hand in hands]
        turned = suited_cards([starter] if starter else ())
        if any(given) or turned:
            self._start(Game.new(rules, stacked(shuffle, rules, given, turned)))
        else:
            self._start(Game.new(rules, shuffle))

    @property
    def scores(self) -> tuple[int, int]:
        """Yours, then the computer's."""
        yours, theirs = self._game.scores
        return yours, theirs

    @property
    def dealer(self) -> str:
        return _TWO_SEATS[self._game.state.dealer]

    @property
    def to_move(self) -> str:
        return _TWO_SEATS[self._game.to_move]

    @property
    def winner(self) -> str | None:
        return next((_TWO_SEATS[seat] for seat in self._winners()), None)

    def position(self) -> DiscardPosition | PlayPosition:
        """All that the player to move knows, and nothing else."""
        return described(self._position())

    def events_seen_by(self, seat: str) -> list[Event]:
        """Everything that has happened, as "you" or "computer" saw it."""
        if seat not in _TWO_SEATS:
            raise UnreadableError(f"the seats are 'you' and 'computer', not {seat!r}")
        return events_in(self._record, _TWO_SEATS.index(seat))

    def __repr__(self) -> str:
        you, computer = self.scores
        standing = f"won by {self.winner}" if self.over else f"{self.to_move} to move"
        return f"<TwoPlayer {you}-{computer} to {self.target}, {standing}>"


def numbered_players(rules: AnyVariant) -> list[Player]:
    return [Player(name_for(seat)) for seat in rules.layout.seats]


def stacked(
    shuffle: Shuffle, rules: AnyVariant, hands: list[Cards], starter: Cards
) -> StackedShuffle:
    """A pack that deals these cards, by seat, and turns this starter."""
    if rules.first_dealer is None:
        raise IllegalError("name the dealer of a deal whose cards are given")
    size, pone = rules.layout.dealt, rules.first_dealer + 1
    if (longest := max(map(len, hands))) > size:
        raise IllegalError(f"a hand is dealt {size} cards, not {longest}")
    require_distinct(sum(hands, starter))
    in_turn = enumerate(hands[pone:] + hands[:pone])
    placed = [each for turn, hand in in_turn for each in enumerate(hand, turn * size)]
    cut_at = len(hands) * size + rules.layout.to_crib + COMPUTER_CUTS_AT - 1
    return StackedShuffle(shuffle, (*placed, *enumerate(starter, cut_at)))
