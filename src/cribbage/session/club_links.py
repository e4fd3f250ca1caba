"""What each of a club's links lets its holder do, and no more."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Literal

from cribbage.club.checks import is_id
from cribbage.club.entries import ClubEntry, ReportEntry
from cribbage.club.night import Night
from cribbage.club.results import GameKey, game_key, result_in
from cribbage.errors import IllegalError
from cribbage.session.clubs import ClubLog, Clubs
from cribbage.session.errors import ConflictError, NoSuchLinkError
from cribbage.session.storage import ClubLinkStore, ClubStore, StoredLink

LinkKind = Literal["night", "season", "deputy"]

# So that nobody can fill a club's log from a night's link.
MOST_REPORTS_A_GAME = 8


class ClubLinks:
    def __init__(self, links: ClubLinkStore, clubs: ClubStore) -> None:
        self._links, self._clubs = links, clubs

    def token_for(self, log: ClubLog, kind: LinkKind, subject: str, *, renew: bool) -> str:
        """The same each time until it is renewed. A new deputy's link dismisses the deputies."""
        if kind == "night":
            log.night(subject)
        elif kind == "season":
            subject = log.season(subject).name
        elif log.role == "organiser":
            subject = ""
        else:
            raise IllegalError("only the organiser has the deputy's link")
        link = StoredLink(secrets.token_urlsafe(16), log.id, kind, subject)
        if (token := self._links.put(link, renew=renew)) is None:
            raise NoSuchLinkError
        return token

    def open(self, token: str, kind: LinkKind | None = None) -> tuple[StoredLink, ClubLog]:
        found = self._links.find(token) if is_id(token) else None
        if found is None:
            raise NoSuchLinkError
        link, club = found
        if kind not in (None, link.kind):
            raise IllegalError(f"this needs the link of a {kind}, and not of a {link.kind}")
        return link, ClubLog(self._clubs, club)

    def make_deputy(self, token: str, player: str) -> str:
        """Returns the club's id."""
        _, log = self.open(token, "deputy")
        if not self._clubs.clubs(player, log.id):
            Clubs(self._clubs, player).require_room()
            if not self._links.add_deputy(token, player):
                raise NoSuchLinkError
        return log.id

    def report(self, token: str, player: str, entries: Sequence[ClubEntry]) -> int:
        """A player's word on a game that has no result. Returns the club's version."""
        link, log = self.open(token, "night")
        match entries:
            case [ReportEntry() as report] if report.night == link.subject:
                report.phone = sha256(f"{log.id} {player}".encode()).hexdigest()[:12]
            case _:
                raise IllegalError("a night's link takes one report of a game of that night")
        night, key = log.night(link.subject), game_key(report.round, report.winner, report.loser)
        earlier = [x for x in night.entries if isinstance(x, ReportEntry)]
        is_known = any(each.id == report.id for each in earlier)
        if is_known or night.results.counted.get(key) == result_in(report):
            return log.version
        _require_open(night, key, report)
        if sum(game_key(x.round, x.winner, x.loser) == key for x in earlier) >= MOST_REPORTS_A_GAME:
            raise ConflictError("this game has been sent too often: tell the organiser the result")
        return log.enter([report])


def _require_open(night: Night, key: GameKey, report: ReportEntry) -> None:
    if night.heading.finished:
        raise ConflictError("the night is over: tell the organiser the result")
    pairs = night.rounds[report.round - 1].pairs if report.round <= len(night.rounds) else []
    if key not in {game_key(report.round, *pair) for pair in pairs}:
        raise ConflictError(f"those two do not meet in game {report.round}: look at your table")
    if key in night.results.counted:
        raise ConflictError("this game has another result, which only the organiser can change")
    others = [x for x in night.results.reports.get(key, {}).values() if x.player != report.player]
    if any(each.phone == report.phone for each in others):
        raise ConflictError(
            "a result is confirmed from the opponent's own phone, or by the organiser"
        )
