"""The position in an address of the analysis board. docs/analysis.md describes its fields."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from cribbage.api.requests import switch_in, whole_number
from cribbage.cards import Cards
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks, parse_score
from cribbage.coach.following import Followed, follow
from cribbage.coach.situations import Situation, starter_in
from cribbage.coach.standings import Standing, race_named, seat_called, standing_in
from cribbage.notes.entries import YOU
from cribbage.notes.spoken import read_play
from cribbage.rules.variants import TWO_PLAYER
from cribbage.session.positions import Start

Query = Mapping[str, str]


def standing_at(query: Query) -> Standing:
    target = whole_number("target", query["target"]) if "target" in query else None
    rules = race_named(query.get("variant", TWO_PLAYER.name), target)
    rules = rules.for_match_points() if switch_in(query, "match_points") else rules
    if query.get("dealer") in ("left", "partner", "right"):
        dealer = seat_called(query["dealer"], rules.layout)
    else:
        dealer = YOU if switch_in(query, "dealer") else rules.layout.seats[-1]
    return standing_in(rules, query.get("score", ""), dealer, star_decides=True)


def deal_at(query: Query) -> Followed:
    def cards(name: str) -> Cards:
        text = query.get(name)
        return as_typed(parse_cards_or_ranks(text)) if text else ()

    def count(text: str) -> int | None:
        return whole_number("a count", text.strip()) if text.strip() else None

    standing, after = standing_at(query), query.get("after")
    situation = Situation(
        standing,
        kept=cards("kept"),
        play=tuple(read_play(query.get("played", ""))),
        starter=starter_in(cards("starter")),
        discarded=cards("discarded"),
        rest_of_crib=cards("theirs"),
        hands=tuple(map(count, query.get("hands", "").split(",", 4))),
        crib_total=count(query.get("total", "")),
        after=parse_score(after, len(standing.scores)).scores if after else None,
    )
    return follow(situation)


def start_at(address: str, game: str) -> Start:
    """Of a whole address or just its query. It is of `game`, unless it names a variant."""
    query = {"variant": game} | dict(parse_qsl(address.rpartition("?")[2]))
    if query.get("kept"):
        return Start.after(deal_at(query))
    if cards := query.get("cards", "").strip():
        return Start.before_the_discard(standing_at(query), parse_cards_or_ranks(cards).cards)
    return Start(standing_at(query))
