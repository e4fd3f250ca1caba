"""Games with real cards: their results, and counts to settle them. See docs/pegboard.md."""

from cribbage.api.limits import ANALYSIS, Rate
from cribbage.api.requests import ApiRequest
from cribbage.api.routing import Home, Route
from cribbage.cards import Cards
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.errors import IllegalError
from cribbage.session.pegboard import read_entry
from cribbage.views import pegboard as views

RESULTS = Rate("pegboard results", burst=600, per_minute=120)
ENTRY_BYTES = 4096
MOST_LAID = 16


def list_entries(request: ApiRequest) -> views.PegboardEntries:
    return views.PegboardEntries(request.history.pegboard.entries())


def put_entry(request: ApiRequest) -> dict[str, str]:
    entry = read_entry(request.body)
    request.history.pegboard.put(entry)
    return {"id": entry.id}


def delete_entry(request: ApiRequest) -> dict[str, int]:
    entry_id = request.path["entry"]
    return {"deleted": request.history.pegboard.delete(entry_id) if entry_id.isprintable() else 0}


def count_hand(request: ApiRequest) -> views.HandCounts:
    cards, crib = _ranks(request), request.switch("crib")
    if crib and len(cards) != 5:
        raise IllegalError(f"a crib and the starter are five cards, not {len(cards)}")
    if len(cards) not in (4, 5):
        raise IllegalError(
            f"a hand and the starter are five cards, or four in five-card, not {len(cards)}"
        )
    return views.hand_counts(cards, crib=crib)


def count_play(request: ApiRequest) -> views.PlayCount:
    cards = _ranks(request)
    if len(cards) > MOST_LAID:
        raise IllegalError(f"the play has at most {MOST_LAID} cards, not {len(cards)}")
    return views.play_count(cards)


def _ranks(request: ApiRequest) -> Cards:
    typed = parse_cards_or_ranks(request.query.get("ranks", ""))
    if not typed.ranks_only:
        raise IllegalError("give ranks without suits, as in 5 5 J Q K")
    return as_typed(typed)


ROUTES = [
    Route("GET", "/api/pegboard/results", list_entries, Home.SERVER, rate=ANALYSIS),
    Route(
        "POST",
        "/api/pegboard/results",
        put_entry,
        Home.SERVER,
        rate=RESULTS,
        body_bytes=ENTRY_BYTES,
    ),
    Route("DELETE", "/api/pegboard/results/{entry}", delete_entry, Home.SERVER, rate=RESULTS),
    Route("GET", "/api/pegboard/hand", count_hand, Home.ANYWHERE, rate=ANALYSIS),
    Route("GET", "/api/pegboard/play", count_play, Home.ANYWHERE, rate=ANALYSIS),
]
