"""The lines of a typed deal, with a suit for every card that has none."""

from collections.abc import Iterator

from cribbage.cards import JACK, SUITS, Card, Cards, rank_name, to_codes, without
from cribbage.cards.given import unsuited
from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.entries import THEM, YOU, Entry, Verb
from cribbage.notes.ranks import Suits, alike, passes_nobody_over, ways_to_lay
from cribbage.records.lines import on_line
from cribbage.rules.terms import Seat


def lacks_suits(entries: list[Entry]) -> bool:
    return not all(card.suit for entry in entries for card in entry.cards)


def suits_made_up(deal: list[Entry], suited: list[Entry]) -> bool:
    """Not if each rank only stood for a card that another line names."""
    named = {card for entry in deal for card in entry.cards}
    return not named.issuperset([card for entry in suited for card in entry.cards])


def cuts_with_suits(cuts: list[Entry]) -> list[Entry]:
    suits = Suits([card for cut in cuts for card in cut.cards])
    suited = []
    for cut in cuts:
        with on_line(cut.line):
            suited.append(cut._replace(cards=suits.given(cut.cards)))
    return suited


def with_players(deal: list[Entry], *, you_lead: bool) -> Iterator[list[Entry]]:
    """Each way in which the play could have gone, with a line for each card."""
    if lacks_suits(_lines(deal, Verb.DEALT, YOU)):
        deal = [entry._replace(cards=unsuited(entry.cards)) for entry in deal]
    else:
        for entry in _lines(deal, Verb.DISCARD, YOU) + _lines(deal, Verb.KEEP, YOU):
            with on_line(entry.line):
                _require_clear(entry.cards, _cards(deal, Verb.DEALT, YOU))
    plays = [one for entry in deal if entry.verb is Verb.PLAY for one in _card_by_card(entry)]
    kept = _cards(deal, Verb.KEEP, YOU) or _less(
        _cards(deal, Verb.DEALT, YOU), _cards(deal, Verb.DISCARD, YOU)
    )
    laid = [(one.cards[0], None if one.seat is None else one.seat == YOU) for one in plays]
    ways = list(ways_to_lay(kept, laid, my_turn=you_lead))
    if len(kept) != 4 or not plays:  # Later checks name what is wrong with the hand.
        yield deal
        return
    if not ways:
        raise _not_held(plays, laid, kept)
    first, *others = ways  # If none keeps to the rules, the first is the one to be refused.
    for way in [first, *[each for each in others if passes_nobody_over(each, my_turn=you_lead)]]:
        seats = iter([YOU if mine else THEM for _, mine in way])
        yield [
            one._replace(seat=next(seats)) if one.verb is Verb.PLAY else one
            for entry in deal
            for one in (_card_by_card(entry) if entry.verb is Verb.PLAY else [entry])
        ]


def _card_by_card(play: Entry) -> list[Entry]:
    counts = play.counts or (None,) * len(play.cards)
    return [
        play._replace(cards=(card,), counts=(count,))
        for card, count in zip(play.cards, counts, strict=True)
    ]


def _not_held(
    plays: list[Entry], laid: list[tuple[Card, bool | None]], kept: Cards
) -> IllegalError:
    ends = range(1, len(laid) + 1)
    end = next(end for end in ends if not any(ways_to_lay(kept, laid[:end], my_turn=True)))
    card, mine = laid[end - 1]
    others = "" if mine else ", and the other player has laid four"
    return IllegalError(
        f"line {plays[end - 1].line}: {card} is not left of the {to_codes(kept)} that you kept"
        + others
    )


def with_nobs_in_crib(deal: list[Entry]) -> list[Entry] | None:
    """A crib's total may include a jack of yours, which only the suits could have shown."""
    jacks = alike(Card(JACK, ""), _cards(deal, Verb.DISCARD, YOU))
    if not jacks or not any(entry.number for entry in _lines(deal, Verb.CRIB)):
        return None
    jack = Card(JACK, alike(jacks[0], _cards(deal, Verb.DEALT, YOU) + jacks)[0].suit or SUITS[0])

    def suited(entry: Entry) -> Entry:
        cards = list(entry.cards)
        if entry.verb is Verb.CUT and not cards[0].suit:
            cards[0] = Card(cards[0].rank, jack.suit)
        elif entry.verb in (Verb.DEALT, Verb.DISCARD) and not entry.seat and jacks[0] in cards:
            cards[cards.index(jacks[0])] = jack
        return entry._replace(cards=tuple(cards))

    return list(map(suited, deal))


def with_suits(deal: list[Entry]) -> list[Entry]:
    """A rank means the card of that rank which its player is known to hold, or else a new one."""
    starters = _cards(deal, Verb.CUT)
    with on_line(deal[0].line):
        suits = Suits([card for entry in deal for card in entry.cards], *starters[:1])
    hands = {seat: _Hand(suits) for seat in (YOU, THEM)}
    suited = list(deal)
    for verb in (Verb.CUT, Verb.DEALT, Verb.DISCARD, Verb.KEEP, Verb.PLAY, Verb.CRIB):
        for at, entry in enumerate(deal):
            if entry.verb is not verb:
                continue
            with on_line(entry.line):
                if verb is Verb.CUT:
                    cards: Cards = (suits.starter or entry.cards[0],)
                elif verb is Verb.CRIB:
                    cards = _crib(entry.cards, hands[YOU], hands[THEM])
                else:
                    cards = hands[entry.seat or YOU].read(verb, entry.cards)
            suited[at] = entry._replace(cards=cards)
    return suited


class _Hand:
    """One player's cards, as far as the lines have told them."""

    def __init__(self, suits: Suits) -> None:
        self.suits = suits
        self.told: dict[Verb, Cards] = dict.fromkeys(Verb, ())

    def read(self, verb: Verb, cards: Cards) -> Cards:
        dealt, sent, played = (self.told[each] for each in (Verb.DEALT, Verb.DISCARD, Verb.PLAY))
        among = without(self.told[Verb.KEEP] or dealt, sent + played)
        cards = self.suits.given(_matched(cards, among), beside=played)
        self.told[verb] += cards
        return cards

    @property
    def sent(self) -> Cards:
        kept = self.told[Verb.KEEP] + self.told[Verb.PLAY]
        return self.told[Verb.DISCARD] or without(self.told[Verb.DEALT], kept)


def _crib(cards: Cards, yours: _Hand, theirs: _Hand) -> Cards:
    return yours.suits.given(_matched(cards, yours.sent + theirs.sent))


def _matched(cards: Cards, among: Cards) -> Cards:
    """Each rank as a different card of `among`, while there is one."""
    left, matched = without(among, cards), []
    for card in cards:
        if not card.suit and (meant := alike(card, left)):
            card, left = meant[0], without(left, meant[:1])
        matched.append(card)
    return tuple(matched)


def _require_clear(cards: Cards, among: Cards) -> None:
    for card in cards:
        if len(meant := alike(card, among)) > cards.count(card):
            raise UnreadableError(
                f"which {rank_name(card.rank)} of {to_codes(meant)}? Give its suit"
            )


def _less(cards: Cards, taken: Cards) -> Cards:
    left = list(cards)
    for card in taken:
        if meant := alike(card, left):
            left.remove(meant[0])
    return tuple(left)


def _lines(deal: list[Entry], verb: Verb, seat: Seat | None = None) -> list[Entry]:
    """A line that names nobody is yours."""
    return [each for each in deal if each.verb is verb and seat in (None, each.seat or YOU)]


def _cards(deal: list[Entry], verb: Verb, seat: Seat | None = None) -> Cards:
    return tuple([card for entry in _lines(deal, verb, seat) for card in entry.cards])
