"""A change to a game that is worked out first and stored after, so that many can share a commit."""

from cribbage.records.record import Record
from cribbage.session.games import Games
from cribbage.session.keeping import Change


class Draft(Games):
    """For one change, which it only notes. Nobody may hear what came of it until it is stored."""

    def __init__(self, games: Games) -> None:
        super().__init__(games._store, games._changed, games._replays)
        self.noted: tuple[Change, Record] | None = None

    def _keep(self, change: Change, record: Record) -> bool:
        assert self.noted is None
        self.noted = change, record
        return True
