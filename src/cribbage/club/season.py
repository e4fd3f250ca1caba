"""A season's table: the sum of every card that reached its night's mark."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from cribbage.club.cells import as_csv
from cribbage.club.night import Night
from cribbage.club.roster import Club, name_key
from cribbage.club.standings import ClubCard


class SeasonRow(Struct):
    """`cards` has the game points of each night, and null for one that was missed."""

    place: int
    shared: bool
    name: str
    points: int
    nights: int
    counted: int
    best: str
    cards: list[int | None]


def season_table(club: Club, nights: Sequence[Night]) -> list[SeasonRow]:
    """Best first. Guests are left out, until they are made members."""
    cards = defaultdict[str, dict[int, ClubCard]](dict)
    for at, night in enumerate(nights):
        for card in night.standings:
            if not club.players[card.player].guest:
                cards[card.player][at] = card
    rows = [_row(club.names[player], own, nights) for player, own in cards.items()]
    rows.sort(key=lambda row: (-row.points, name_key(row.name)))
    level = defaultdict[int, list[int]](list)
    for place, row in enumerate(rows, 1):
        level[row.points].append(place)
    for row in rows:
        row.place, row.shared = level[row.points][0], len(level[row.points]) > 1
    return rows


def _row(name: str, cards: dict[int, ClubCard], nights: Sequence[Night]) -> SeasonRow:
    counted = [x.game_points for at, x in cards.items() if x.game_points >= nights[at].rules.mark]
    best = max(cards.values(), key=lambda card: (card.game_points, card.wins, card.spread))
    by_night = [cards[at].game_points if at in cards else None for at in range(len(nights))]
    return SeasonRow(0, False, name, sum(counted), len(cards), len(counted), best.written, by_night)


def season_csv(club: Club, nights: Sequence[Night]) -> str:
    head = ["Place", "Name", "Points", "Nights", "Cards that counted", "Best card"]
    rows = [
        [row.place, row.name, row.points, row.nights, row.counted, row.best, *row.cards]
        for row in season_table(club, nights)
    ]
    return as_csv([[*head, *(night.heading.date.isoformat() for night in nights)], *rows])
