"""Entries sorted into deals."""

from cribbage.notes.context import Context
from cribbage.notes.deals import HANDS, SCORES, SHOW, Deal
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.faults import Faults
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout

_OPENING = (Verb.HEADING, Verb.DEALS, Verb.SCORE_BEFORE)


def in_deals(
    entries: list[Entry], layout: Layout, writer: Seat, faults: Faults
) -> tuple[list[Entry], list[Deal]]:
    """The cuts for deal, and the deals."""
    entries = [entry for entry in entries if entry.verb is not Verb.REMARK]
    opening = [entry for entry in entries if entry.verb not in SCORES]
    cuts = next((opening[:at] for at, x in enumerate(opening) if x.verb is not Verb.CUT), opening)
    if len(cuts) == 1 and opening[1:] and opening[1].verb is not Verb.RESIGN:
        cuts = []  # The starter, noted first.
    entries = [entry for entry in entries if not any(entry is cut for cut in cuts[:20])]
    context = Context(layout, writer, [Deal()])
    for at, entry in enumerate(entries):
        with faults.at(entry.line):
            for each in context.meaning(entry, entries[at + 1 : at + 6]):
                _add(context.deals, each, entries[at + 1 : at + 2], writer)
    deals = [deal for deal in context.deals if deal.entries]
    for deal in deals:
        _place_scores(deal, alone=len(deals) == 1)
    if deals[1:] and not deals[-1].has_cards:
        # Where a deal that was never noted began, the one before it ended.
        began = deals[-1].of(Verb.SCORE_BEFORE)
        deals[-2].entries += [entry._replace(verb=Verb.SCORE_AFTER) for entry in began]
    return cuts, deals


def _add(deals: list[Deal], entry: Entry, following: list[Entry], writer: Seat) -> None:
    deal = deals[-1]
    if deal.has_cards and _begins_a_deal(deal, entry, following, writer):
        deals.append(Deal(_taken_off(deal, entry)))
    deals[-1].entries.append(entry)


def _begins_a_deal(deal: Deal, entry: Entry, following: list[Entry], writer: Seat) -> bool:
    """A deal has one of each of these, so a second is the next deal's."""
    verb = entry.verb
    turned = bool(deal.of(Verb.CUT, Verb.PLAY, *SHOW))
    match verb:
        case Verb.HEADING:
            return True
        case Verb.CUT:
            return bool(deal.of(Verb.CUT))
        case Verb.DEALS:
            said = [x for x in deal.of(Verb.DEALS) if x.numbers == entry.numbers]
            is_of_crib = any(x.verb in SHOW and x.text == entry.text for x in following)
            is_other = bool(said) and said[0].seat != entry.seat
            return is_other and not is_of_crib and (turned or bool(deal.of(Verb.DISCARD)))
        case Verb.DEALT:
            known = deal.has(verb, entry.seat) or (turned and entry.seat == writer)
            return known and bool(deal.of(*HANDS))
        case Verb.KEEP if entry.seat == writer and turned:
            sent = any(x.verb in (Verb.DISCARD, Verb.CARDS) for x in following)
            return (sent or entry.text.endswith(")")) and bool(deal.of(*HANDS))
    return verb in HANDS and deal.has(verb, entry.seat)


def _taken_off(deal: Deal, first: Entry) -> list[Entry]:
    """What came after the last of a deal's own lines, and so introduces the next."""
    entries, at = deal.entries, len(deal.entries)
    while entries[at - 1].verb in (*_OPENING, Verb.SCORE):
        at -= 1
    last_line = entries[at - 1].line
    opens = (
        place
        for place, entry in enumerate(entries[at:], at)
        if entry.verb in _OPENING and (entry.line > last_line or entry.line == first.line)
    )
    at = next(opens, len(entries))
    deal.entries = entries[:at]
    return entries[at:]


def _place_scores(deal: Deal, *, alone: bool) -> None:
    """A score is where a deal began if it comes before the cut, and otherwise where it ended.

    One deal with no play is a question about a position, so its only score is where it began.
    """
    verbs = [entry.verb for entry in deal.entries]
    cards = [at for at, entry in enumerate(deal.entries) if entry.cards]
    turned = verbs.index(Verb.CUT) if Verb.CUT in verbs else min(cards, default=len(verbs))
    scores = [at for at, verb in enumerate(verbs) if verb in SCORES]
    is_position = alone and not deal.of(Verb.PLAY, *SHOW) and min(scores, default=0) > turned
    for at in scores:
        if verbs[at] is Verb.SCORE:
            began = at < turned or is_position
            verb = Verb.SCORE_BEFORE if began else Verb.SCORE_AFTER
            deal.entries[at] = deal.entries[at]._replace(verb=verb)
