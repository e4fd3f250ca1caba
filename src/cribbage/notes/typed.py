"""Two-player games copied from a real board, where the other hand is known only as it shows."""

import re
from itertools import takewhile
from typing import NamedTuple

from cribbage.cards import DECK, Card, Cards, require_distinct, to_codes, without
from cribbage.cards.scoring import count_of, total
from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.notes import suiting
from cribbage.notes.cribs import filling
from cribbage.notes.entries import THEM, YOU, Entry, Verb
from cribbage.records.gaps import Gap, Missing
from cribbage.records.lines import on_line
from cribbage.records.record import Record
from cribbage.rules.events import Counted
from cribbage.rules.game import Game
from cribbage.rules.steps import Play
from cribbage.rules.terms import Phase, Seat

_BEFORE_THE_STARTER = (Verb.DEALS, Verb.CRIB_OWNER, Verb.DEALT, Verb.DISCARD, Verb.KEEP)
_ON_THE_TABLE = (Verb.CUT, Verb.PLAY, Verb.CLAIM, Verb.ACCEPT, Verb.MUGGINS, Verb.RESIGN)
_DEALER = (Verb.DEALS, Verb.CRIB_OWNER)
_SIZES = {Verb.DEALT: 6, Verb.DISCARD: 2, Verb.KEEP: 4, Verb.CRIB: 4}
_CODE = re.compile(r"\b([A2-9TJQK])[CDHS]\b")


class _Replayed(NamedTuple):
    """A game after one more deal, and what that deal left out."""

    game: Game
    stand_ins: Cards
    missing: tuple[Missing, ...]


def first_dealer_in(entries: list[Entry]) -> tuple[int, Seat] | None:
    """The line and the seat, if the first deal says "Ann deals" or "her crib" in place of a cut."""
    before_any_cut = takewhile(lambda entry: entry.verb in _BEFORE_THE_STARTER, entries)
    said = [entry for entry in before_any_cut if entry.verb in _DEALER]
    cuts_for_deal, *deals = _in_deals(entries)
    if deals and not cuts_for_deal:  # As in "her crib: 8".
        said += [x for x in deals[0] if x.verb is Verb.CRIB and x.seat is not None]
    return (said[0].line, said[0].seat or YOU) if said else None


def replay_typed(record: Record, entries: list[Entry]) -> Record:
    cuts_for_deal, *deals = _in_deals(_with_hands(entries))
    naming = Naming(YOU, (None, record.opponent(YOU) or "the other player"))
    game = _after(record.game, suiting.cuts_with_suits(cuts_for_deal), naming)
    stand_ins, gaps = Cards(), record.gaps
    for deal in deals:
        _require_ready(game, deal)
        replay = _from_ranks if suiting.lacks_suits(deal) else _from_cards
        game, stand_ins, missing = replay(game, deal, naming)
        gaps += tuple([Gap(each, game.deal) for each in missing])
    return record._replace(game=game, gaps=gaps, stand_ins=stand_ins or record.stand_ins)


def _from_cards(game: Game, deal: list[Entry], naming: Naming) -> _Replayed:
    completed, stand_ins = _completed(deal)
    after = _after(game, completed, naming)
    counts = [event for event in after.events(game.event_count) if isinstance(event, Counted)]
    noted = _crib_total(deal)
    if noted and counts[2:] and (points := total(counts[2].items)) != noted.number:
        raise IllegalError(
            f"line {noted.line}: the crib's cards count {points}, not {noted.number}"
        )
    if all(set(count.cards).isdisjoint(stand_ins) for count in counts):
        return _Replayed(after, stand_ins, ())
    return _Replayed(after, (), (Missing.CRIB_CARDS if noted else Missing.CRIB,))


def _from_ranks(game: Game, deal: list[Entry], naming: Naming) -> _Replayed:
    """Ranks may not say who laid a card. Just one way of telling it must keep to the rules."""
    legal: list[tuple[list[Entry], _Replayed]] = []
    refusals: list[CribbageError] = []
    for way in suiting.with_players(deal, you_lead=game.state.dealer != YOU):
        for reading in filter(None, (way, suiting.with_nobs_in_crib(way))):
            try:
                suited = suiting.with_suits(reading)
                replayed = _from_cards(game, suited, naming)
            except CribbageError as error:
                refusals.append(error)
                continue
            made_up = (Missing.SUITS,) * suiting.suits_made_up(deal, suited)
            legal.append((way, replayed._replace(missing=made_up + replayed.missing)))
            break
    if not legal:
        raise _as_written(refusals[0], deal)
    if legal[1:]:
        play = next(
            one for one, other in zip(legal[0][0], legal[1][0], strict=True) if one != other
        )
        raise UnreadableError(
            f"line {play.line}: either player could have laid the {play.cards[0]}: "
            f"say which, as in 'you play {play.cards[0]}'"
        )
    return legal[0][1]


def _as_written(error: CribbageError, deal: list[Entry]) -> CribbageError:
    """Without the suits that were made up."""
    named = {str(card) for entry in deal for card in entry.cards}
    return type(error)(_CODE.sub(lambda code: code[0 if code[0] in named else 1], str(error)))


def _with_hands(entries: list[Entry]) -> list[Entry]:
    """Four kept and two sent are your six. A crib of two cards is your discard, if that is due."""
    told, to_discard = [], False
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        if to_discard and entry.verb is Verb.CRIB and len(entry.cards) == _SIZES[Verb.DISCARD]:
            told += [Entry(entry.line, entry.seat, Verb.CRIB_OWNER)] * (entry.seat is not None)
            entry = entry._replace(verb=Verb.DISCARD, seat=YOU)
        yours = {each.verb for each in (entry, following) if each and each.seat in (None, YOU)}
        if following and yours == {Verb.KEEP, Verb.DISCARD} and not to_discard:
            told.append(Entry(entry.line, YOU, Verb.DEALT, entry.cards + following.cards))
        if entry.seat in (None, YOU) and entry.verb in (Verb.DEALT, Verb.DISCARD, Verb.KEEP):
            to_discard = entry.verb is Verb.DEALT
        told.append(entry)
    return told


def _in_deals(entries: list[Entry]) -> list[list[Entry]]:
    """The cuts for deal, then each deal's entries."""
    groups: list[list[Entry]] = [[]]
    turned = False
    for entry in entries:
        if len(groups) == 1:
            starts = entry.verb is not Verb.CUT
        else:
            starts = entry.verb is Verb.DEALS or (
                entry.verb in (Verb.DEALT, Verb.CRIB_OWNER) and turned
            )
        if starts:
            groups.append([])
        turned = (turned and not starts) or entry.verb not in _BEFORE_THE_STARTER
        groups[-1].append(entry)
    return groups


def _require_ready(game: Game, deal: list[Entry]) -> None:
    first = deal[0]
    with on_line(first.line):
        if game.phase is Phase.CUT_FOR_DEAL:
            raise IllegalError("who deals first? Say so above, as in 'first dealer: you'")
        if game.over:
            you, other = game.scores
            raise IllegalError(f"the game is already over, {you} to {other}")
        if game.phase is not Phase.DEAL:
            raise IllegalError("a new deal starts, but the one before is not played out")
    for entry in deal:
        if entry.verb in _DEALER and (entry.seat or YOU) != game.state.dealer:
            raise IllegalError(f"line {entry.line}: it is the other player's deal")


def _after(game: Game, entries: list[Entry], naming: Naming) -> Game:
    for entry in entries:
        with on_line(entry.line, naming):
            for at, step in enumerate(entry.steps(game.to_move)):
                if isinstance(step, Play):
                    step = _by_holder(game, step.card, entry.seat, naming)
                    _require_count(game, step, entry.counts[at] if entry.counts else None)
                game = game.take(step)
    return game


def _by_holder(game: Game, card: Card, seat: Seat | None, naming: Naming) -> Play:
    if seat is None:
        seat = YOU if card in game.state.dealt[YOU] else THEM
    if game.phase is Phase.PLAY and seat != game.to_move:
        whose, count = naming.whose(game.to_move), count_of(game.view(seat).pile)
        raise IllegalError(f"{card} is out of turn: the count is {count}, and it is {whose} turn")
    return Play(seat, card)


def _require_count(game: Game, play: Play, noted: int | None) -> None:
    """Among ranks, a number in brackets that is not the count may be meant as a card."""
    if noted is not None and noted != (count := count_of((*game.state.pile, play.card))):
        raise UnreadableError(f"({noted}) is not the count, which is {count} after the {play.card}")


def _completed(deal: list[Entry]) -> tuple[list[Entry], Cards]:
    """The deal in order, with the hands that its lines only imply; and the cards made up."""
    told, stand_ins = _told(deal), Cards()
    # Pone cuts and the dealer turns the starter, so a player may say that either "cut" it.
    table = [
        entry._replace(seat=None) if entry.verb is Verb.CUT else entry
        for entry in deal
        if entry.verb in _ON_THE_TABLE
    ]
    discarded = any(entry.verb is not Verb.RESIGN for entry in table)
    if discarded or any(verb is not Verb.DEALT for _, verb in told):
        _work_out_yours(told, deal[0].line, discarded=discarded)
        stand_ins = _work_out_theirs(told, deal, discarded=discarded)
    dealt, sent = (
        [entry for entry in told.values() if entry.verb is verb]
        for verb in (Verb.DEALT, Verb.DISCARD)
    )
    return dealt + sent + table, stand_ins


_Told = dict[tuple[Seat, Verb], Entry]


def _told(deal: list[Entry]) -> _Told:
    """What the lines say of each hand. A line that names nobody is yours."""
    told: _Told = {}
    for entry in deal:
        if entry.cards and (size := _SIZES.get(entry.verb)):
            seat = YOU if entry.verb is Verb.CRIB else entry.seat or YOU
            with on_line(entry.line):
                if (seat, entry.verb) in told:
                    raise IllegalError(f"this deal already has such a '{entry.verb}' line")
                if len(entry.cards) != size:
                    raise IllegalError(f"'{entry.verb}' takes {size} cards, not {len(entry.cards)}")
            told[seat, entry.verb] = entry._replace(seat=seat)
    return told


def _cards(told: _Told, seat: Seat, verb: Verb) -> Cards:
    return told[seat, verb].cards if (seat, verb) in told else ()


def _agree(told: _Told, entry: Entry) -> None:
    """Adds what a line implies, unless another line says otherwise."""
    assert entry.seat is not None
    known = told.setdefault((entry.seat, entry.verb), entry)
    if set(known.cards) != set(entry.cards):
        raise IllegalError(
            f"line {entry.line}: this does not agree with '{known.verb} {to_codes(known.cards)}' "
            f"on line {known.line}"
        )


def _split_by_keep(told: _Told, seat: Seat) -> None:
    keep, dealt = told.get((seat, Verb.KEEP)), _cards(told, seat, Verb.DEALT)
    if keep and dealt:
        if strays := without(keep.cards, dealt):
            raise IllegalError(
                f"line {keep.line}: {strays[0]} is not in the hand {to_codes(dealt)}"
            )
        _agree(told, Entry(keep.line, seat, Verb.DISCARD, without(dealt, keep.cards)))


def _work_out_yours(told: _Told, line: int, *, discarded: bool) -> None:
    if (YOU, Verb.DEALT) not in told:
        raise IllegalError(f"line {line}: this deal needs your six cards, as in 'you dealt …'")
    _split_by_keep(told, YOU)
    crib, sent = told.get((YOU, Verb.CRIB)), _cards(told, YOU, Verb.DISCARD)
    if (discarded or crib) and not sent:
        raise IllegalError(f"line {line}: this deal needs your discard, as in 'you discard …'")
    if crib:
        if lost := without(sent, crib.cards):
            raise IllegalError(f"line {crib.line}: the crib must hold your discard, {lost[0]}")
        _agree(told, Entry(crib.line, THEM, Verb.DISCARD, without(crib.cards, sent)))


def _work_out_theirs(told: _Told, deal: list[Entry], *, discarded: bool) -> Cards:
    """Returns the cards that stand in for those that nobody saw."""
    line = deal[0].line
    _split_by_keep(told, THEM)
    dealt, sent = _cards(told, THEM, Verb.DEALT), _cards(told, THEM, Verb.DISCARD)
    if dealt and (sent or not discarded):
        return ()
    kept = _cards(told, THEM, Verb.KEEP) or _played_by_them(told, deal)
    # High cards stand in, since they fit a count only where any card would.
    named = tuple([card for entry in deal for card in entry.cards])
    spare = sorted(without(dealt, kept) if dealt else without(DECK, named), reverse=True)
    unseen = tuple(spare[: 6 - len(kept) - len(sent)])
    if len(kept) == 4 and not (sent or dealt):
        unseen = _for_the_crib(told, deal, tuple(spare)) or unseen
    six = kept + unseen + sent
    with on_line(told[THEM, Verb.DISCARD].line if sent else line):
        require_distinct(six + _cards(told, YOU, Verb.DEALT))
    told.setdefault((THEM, Verb.DEALT), Entry(line, THEM, Verb.DEALT, six))
    if discarded:
        told.setdefault((THEM, Verb.DISCARD), Entry(line, THEM, Verb.DISCARD, six[4:]))
    return unseen if len(kept) < 4 or not dealt else ()


def _played_by_them(told: _Told, deal: list[Entry]) -> Cards:
    yours = _cards(told, YOU, Verb.DEALT)
    played: Cards = ()
    for entry in deal:
        if entry.verb is Verb.PLAY and entry.seat != YOU:
            played += without(entry.cards, yours + played)
            if len(played) > 4:
                raise IllegalError(
                    f"line {entry.line}: the other player has four cards, "
                    f"but none of {to_codes(played)} is yours"
                )
    return played


def _for_the_crib(told: _Told, deal: list[Entry], spare: Cards) -> Cards:
    """Their two cards, if there is a starter to count them with."""
    starter = next((entry.cards[0] for entry in deal if entry.verb is Verb.CUT), None)
    if starter is None:
        return ()
    noted = _crib_total(deal)
    with on_line((noted or deal[0]).line):
        return filling(_cards(told, YOU, Verb.DISCARD), starter, spare, noted and noted.number)


def _crib_total(deal: list[Entry]) -> Entry | None:
    totals = [entry for entry in deal if entry.verb is Verb.CRIB and entry.number is not None]
    if totals[1:]:
        raise IllegalError(f"line {totals[1].line}: this deal already has the crib's total")
    return totals[0] if totals else None
