"""A request, as its handler sees it."""

import codecs
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

import msgspec

from cribbage.errors import UnreadableError
from cribbage.session.clubs import Clubs
from cribbage.session.games import Games, Turn
from cribbage.session.history import History
from cribbage.session.storage import ClubStore, HistoryStore
from cribbage.text import quoted

T = TypeVar("T")

_SWITCH = {"1": True, "true": True, "0": False, "false": False}


class Stores(NamedTuple):
    """Where things are kept: in a server's database, or in a browser."""

    games: Games
    history: HistoryStore
    clubs: ClubStore


class ApiRequest(ABC):
    def __init__(
        self, stores: Stores, path: Mapping[str, str], query: Mapping[str, str], body: bytes
    ) -> None:
        self.stores = stores
        self.path, self.query, self.body = path, query, body
        # Read before any handler runs, since a request that is refused must change nothing.
        self.since, self.seat = (
            whole_number(name, query[name]) if name in query else None for name in ("since", "seat")
        )

    @property
    @abstractmethod
    def player(self) -> str: ...

    @property
    def games(self) -> Games:
        return self.stores.games

    @property
    def game_id(self) -> str:
        return self.path["id"]

    @property
    def history(self) -> History:
        return History(self.games, self.stores.history, self.player)

    @property
    def clubs(self) -> Clubs:
        return Clubs(self.stores.clubs, self.player)

    def turn(self, number: int) -> Turn:
        return Turn(number, self.seat)

    def json(self, shape: type[T], *, optional: bool = False) -> T:
        body = self.body.removeprefix(codecs.BOM_UTF8) or (b"{}" if optional else b"")
        try:
            return msgspec.json.decode(body, type=shape)
        except msgspec.ValidationError as error:
            raise UnreadableError(f"the body is not as expected: {error}"[:200]) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UnreadableError(f"the body is not JSON: {error}"[:200]) from None

    def number(self, name: str, default: int) -> int:
        """A whole number from the query."""
        text = self.query.get(name)
        return default if text is None else whole_number(name, text)

    def switch(self, name: str) -> bool:
        return switch_in(self.query, name)


def switch_in(query: Mapping[str, str], name: str) -> bool:
    """It is off unless it is given."""
    text = query.get(name, "false")
    if text not in _SWITCH:
        raise UnreadableError(f"{name} is true or false, not {quoted(text)}")
    return _SWITCH[text]


def whole_number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise UnreadableError(f"{name} is a whole number from 0 up, not {text[:20]!r}")
    return int(text)
