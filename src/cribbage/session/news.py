"""What a change at a table means to each person who did not make it. It never names a card."""

from cribbage.language import notifications as words
from cribbage.rules.terms import Seat
from cribbage.session.occupants import Person
from cribbage.session.storage import News
from cribbage.session.table import Table


def news_for(player: str, before: Table, after: Table, *, by: str) -> list[News]:
    """One for each game whose notification is to be shown, replaced or taken away."""
    if dealt := after.just_dealt:
        begun = player != by and dealt.waits_for(player)
        return [News(player, after.id)] + ([_your_turn(player, dealt)] if begun else [])
    if player == by or not after.seats_of(player):
        return [News(player, after.id)]
    if news := _news(player, before, after):
        return [news]
    no_longer = before.waits_for(player) and not after.waits_for(player)
    return [News(player, after.id)] if no_longer else []


def _news(player: str, before: Table, after: Table) -> News | None:
    seat = after.seat_of(player)
    naming, now_waits = after.naming(seat), after.waits_for(player)
    title = _title(after, seat)
    came, went = _seats_changed(after, before), _seats_changed(before, after)
    if after.game.over and not before.game.over:
        return News(player, after.id, title, words.result(after.game, naming))
    if after.over and not before.over:
        return News(player, after.id, title, words.ended(after.details.left_by or 0, naming))
    if came:
        body = words.sat_down(came[0], naming, your_turn=now_waits)
        return News(player, after.id, title, body, urgent=now_waits)
    if went and not after.full:
        return News(player, after.id, title, words.got_up(went[0], before.naming(seat)))
    if now_waits and not before.waits_for(player):
        if not after.over:
            return _your_turn(player, after)
        body = words.ready(after.details.ready[0], naming, in_match=after.between_games)
        return News(player, after.id, title, body, urgent=True)
    if seat in before.details.ready and not after.can_play_again:
        return News(player, after.id, title, words.declined(after.details.declined[0], naming))
    return None


def _your_turn(player: str, table: Table) -> News:
    seat = table.seat_of(player)
    return News(player, table.id, _title(table, seat), words.your_turn(table.game, seat), True)


def _title(table: Table, seat: Seat) -> str:
    own = table.own_seats(seat)
    others = [
        x for x, each in enumerate(table.occupants) if isinstance(each, Person) and x not in own
    ]
    return words.title(others, table.naming(seat))


def _seats_changed(one: Table, other: Table) -> list[Seat]:
    """The seats of those who sit at one table and not at the other."""
    missing = one.people - other.people
    return [seat for seat, occupant in enumerate(one.occupants) if occupant in missing]
