"""A deal on the analysis board as text: the play in its address, and its lines in the notes."""

from collections.abc import Sequence

from cribbage.cards import Card, Cards
from cribbage.coach.following import Followed, naming_at
from cribbage.coach.standings import Standing
from cribbage.notes.entries import YOU, Entry, Verb
from cribbage.notes.laying import Laid, ways_to_lay
from cribbage.notes.tidying import lines_of
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout
from cribbage.rules.variants import TWO_PLAYER

GO = "go"


def play_as_written(play: Sequence[Laid]) -> list[str]:
    return [word for laid in play for word in (str(laid.card), *[GO] * laid.gos)]


def with_gos(
    layout: Layout,
    dealer: Seat,
    kept: Cards,
    played: Sequence[tuple[Seat, Card]],
    up_to: Seat | None,
) -> list[Laid]:
    """With the gos that the others said, as far as the turn of `up_to`, or the end of the count."""
    play = [Laid(card, seat) for seat, card in played]
    way = ways_to_lay(layout, dealer, {YOU: kept}, play, naming_at(layout))[0]
    waiting = way.round()[: way.round().index(up_to)] if up_to is not None else way.round()
    last = tuple(filter(way.says_go, waiting))
    gos = [sum(seat != YOU for seat in passed) for passed in (*way.passed[1:], last)]
    return [laid._replace(gos=said) for laid, said in zip(play, gos, strict=False)]


def heading_of(standing: Standing) -> str:
    game = f"game: {standing.rules.name}\n" * (standing.rules.name != TWO_PLAYER.name)
    start = [Entry(Verb.SCORE_BEFORE, numbers=standing.scores)] * any(standing.scores)
    return f"{game}target: {standing.layout.track}\n{lines_of(start, standing.layout)}"


def transcript_of(deal: Followed) -> str | None:
    """Notes need your discard, and the starter once a card is laid."""
    situation = deal.situation
    if not situation.discarded or (situation.play and not situation.starter):
        return None
    return lines_of(situation.entries(deal.way.seats), situation.standing.layout)
