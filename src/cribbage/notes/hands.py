"""What the entries of one deal tell of its cards. They must all agree."""

from collections.abc import Iterable

from cribbage.cards import Cards, rank_name, require_distinct, to_codes
from cribbage.cards.scoring import MAX_COUNT
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.notes.deals import HANDS, Deal
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.filling import Hand, Seen, refined
from cribbage.notes.laying import Laid, alike, less
from cribbage.records.lines import on_line
from cribbage.rules.refusals import so_many_cards
from cribbage.rules.terms import Seat, put
from cribbage.rules.variant import Layout


def play_in(entries: Iterable[Entry]) -> list[Laid]:
    """A player who is named laid the first of the cards that follow."""
    play: list[Laid] = []
    for entry in entries:
        if entry.verb is Verb.GO and play:
            play[-1] = play[-1]._replace(gos=play[-1].gos + 1)
        for at, card in enumerate(entry.cards if entry.verb is Verb.PLAY else ()):
            noted = entry.numbers if at == len(entry.cards) - 1 else ()
            play.append(Laid(card, None if at else entry.seat, 0, noted, entry.line))
    return play


def in_turn(deal: Deal, layout: Layout, dealer: Seat) -> Deal:
    """Where each player's cards are listed apart, the rules say in what order they all came."""
    plays = deal.of(Verb.PLAY)
    rows = {x.seat: x for x in plays if len(x.cards) == layout.kept and not x.numbers}
    if len(plays) != len(rows) or set(rows) != set(layout.seats) or layout.one_count:
        return deal
    left = {seat: list(rows[seat].cards) for seat in layout.seats}
    laid, count, last = [], 0, dealer
    while any(left.values()):
        turns = [(last + 1 + places) % len(left) for places in layout.seats]
        if able := [
            seat for seat in turns if any(count + x.value <= MAX_COUNT for x in left[seat])
        ]:
            card, last = left[able[0]].pop(0), able[0]
            laid.append(rows[last]._replace(cards=(card,)))
        count = count + card.value if able else 0
    at = deal.entries.index(plays[0])
    rest = [entry for entry in deal.entries[at:] if entry.verb not in (Verb.PLAY, Verb.GO)]
    return Deal([*deal.entries[:at], *laid, *rest])


def seen_in(deal: Deal, layout: Layout, naming: Naming) -> Seen:
    _require_sizes(deal, layout)
    hands = tuple([_hand_of(deal, seat, layout) for seat in layout.seats])
    writer = naming.reader or 0
    own = hands[writer]
    if sum(map(len, own)) < layout.dealt and deal.has_cards:
        what = (
            "discard, as in 'threw" if own.kept else f"{so_many_cards(layout.dealt)}, as in 'dealt"
        )
        raise IllegalError(f"this deal needs your {what} …'")
    if own.either and deal.of(Verb.CUT, Verb.PLAY, Verb.CRIB):
        raise IllegalError("this deal needs your discard, as in 'threw …'")
    crib = sum([entry.cards for entry in deal.of(Verb.CRIB_DEALT)], Cards())
    for entry in deal.of(Verb.CRIB):
        with on_line(entry.line):
            hands, crib = _with_crib(hands, crib, entry.cards, naming)
    _require_one_pack(deal, hands)
    starter = next((entry.cards[0] for entry in deal.of(Verb.CUT)), None)
    played = tuple([card for entry in deal.of(Verb.PLAY) for card in entry.cards])
    if played and not starter:
        raise IllegalError(f"line {deal.of(Verb.PLAY)[0].line}: the starter has still to be cut")
    total = next((entry.numbers[0] for entry in deal.of(Verb.CRIB_COUNT)), None)
    return Seen(hands, starter, played, crib, total)


def _require_sizes(deal: Deal, layout: Layout) -> None:
    sizes = {
        Verb.DEALT: layout.dealt,
        Verb.DISCARD: layout.sent,
        Verb.KEEP: layout.kept,
        Verb.CRIB: layout.sent * len(layout.seats) + layout.to_crib,
        Verb.CRIB_DEALT: layout.to_crib,
    }
    for entry in deal.of(*sizes):
        if len(entry.cards) != (size := sizes[entry.verb]):
            with on_line(entry.line):
                takes = so_many_cards(size)
                raise IllegalError(f"'{entry.verb}' takes {takes}, not {len(entry.cards)}")


def _hand_of(deal: Deal, seat: Seat, layout: Layout) -> Hand:
    told = {entry.verb: entry for entry in deal.of(*HANDS) if entry.seat == seat}
    dealt, sent, kept = (told[verb].cards if verb in told else () for verb in HANDS)
    if not dealt:
        return Hand(kept, sent)
    if not (sent or kept):
        return Hand(either=dealt)
    first, *second = [told[verb] for verb in (Verb.DISCARD, Verb.KEEP) if verb in told]
    with on_line(first.line):
        _require_among(first.cards, dealt, clearly=not second)
    rest = less(dealt, first.cards)
    for entry in second:
        with on_line(entry.line):
            _require_among(entry.cards, rest, clearly=False)
        rest = refined(rest, entry.cards)
    chosen = refined(less(dealt, rest), first.cards)
    return Hand(rest, chosen) if first.verb is Verb.DISCARD else Hand(chosen, rest)


def _require_among(cards: Cards, hand: Cards, *, clearly: bool) -> None:
    if strays := less(cards, hand):
        raise IllegalError(f"{strays[0]} is not in the hand {to_codes(hand)}")
    for card in cards if clearly else ():
        meant = alike(card, hand)
        if len(meant) > cards.count(card) and len(set(meant)) > 1:
            raise UnreadableError(
                f"which {rank_name(card.rank)} of {to_codes(meant)}? Give its suit"
            )


def _with_crib(
    hands: tuple[Hand, ...], dealt_to_it: Cards, crib: Cards, naming: Naming
) -> tuple[tuple[Hand, ...], Cards]:
    """The hands, and the rest of the crib."""
    for seat, hand in enumerate(hands):
        if lost := less(hand.sent, crib):
            raise IllegalError(f"the crib must hold {naming.whose(seat)} discard, {lost[0]}")
        rest = less(crib, hand.sent)
        hands, crib = (
            put(hands, seat, hand._replace(sent=refined(hand.sent, less(crib, rest)))),
            rest,
        )
    if lost := less(dealt_to_it, crib):
        raise IllegalError(f"the crib must hold the card that was dealt to it, {lost[0]}")
    for seat, hand in enumerate(hands):
        if hand.either:
            kept = less(hand.either, crib)
            sent = less(hand.either, kept)
            if len(kept) + len(hands[naming.reader or 0].sent) != len(hand.either):
                raise IllegalError(f"the crib does not agree with {naming.whose(seat)} hand")
            hands, crib = put(hands, seat, Hand(kept, sent)), less(crib, sent)
    return hands, less(crib, dealt_to_it) + dealt_to_it


def _require_one_pack(deal: Deal, hands: tuple[Hand, ...]) -> None:
    """Names the line of a card's second place. Cards of a hand may be mentioned many times."""
    places: dict[object, object] = {}
    sent = {card for hand in hands for card in hand.sent}
    for entry in deal.of(*HANDS, Verb.CUT, Verb.CRIB_DEALT, Verb.PLAY, Verb.CRIB):
        for card in filter(lambda each: each.suit, entry.cards):
            place: object = entry.seat if entry.verb in HANDS else entry.verb
            known = places.setdefault(card, place)
            if entry.verb is Verb.PLAY:
                clash = card in sent or known in (Verb.CUT, Verb.CRIB, Verb.CRIB_DEALT)
            elif entry.verb is Verb.CRIB:
                clash = known not in (place, Verb.CRIB_DEALT) and card not in sent
            else:
                clash = known != place and not (entry.verb in HANDS and isinstance(known, Verb))
            if clash:
                with on_line(entry.line):
                    require_distinct((card, card))
