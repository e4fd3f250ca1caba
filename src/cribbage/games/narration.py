"""Each event in a sentence, for the log, the screen reader and the terminal."""

from typing import assert_never

from cribbage.cards import Cards, rank_name
from cribbage.cards.scoring import MAX_COUNT, total
from cribbage.games import events as e
from cribbage.games.solitaire_rules import TO_BEAT
from cribbage.games.terms import Part, Seat
from cribbage.language.calls import call_hand, call_peg, listed

_OWN = {Seat.YOU: "your", Seat.COMPUTER: "the computer's"}
_SOLITAIRE_HANDS = {Part.HAND_1: "Hand 1", Part.HAND_2: "Hand 2"}
_SKUNKS = ("", " That is a skunk.", " That is a double skunk.")
_RESULTS = {"won": "beats", "tied": "ties with", "lost": "falls short of"}


def narrate(event: e.Event) -> str:
    sentence = _words(event)
    return sentence[0].upper() + sentence[1:]


def _words(event: e.Event) -> str:
    match event:
        case e.CutForDeal(by, card):
            return f"{_does(by, 'cut')} the {card.name}."
        case e.CutTied():
            return "a tie, so cut again."
        case e.NewDeal(number, dealer):
            return f"deal {number}. It is {_OWN[dealer]} crib."
        case e.Dealt(by, part, cards):
            return f"{part_name(by, part)}: {_named(cards) or 'six cards, face down'}."
        case e.Discarded(by, _, cards, crib):
            whose = "its own" if by is crib is Seat.COMPUTER else _OWN[crib]
            return f"{_does(by, 'send')} {_named(cards) or 'two cards'} to {whose} crib."
        case e.StarterTurned(_, card):
            return f"the starter is the {card.name}."
        case e.Played(by, card, count):
            return f"{_does(by, 'play')} the {card.name}: {count}."
        case e.Go(Seat.YOU, count, cards):
            ranks = listed([rank_name(card.rank) for card in cards])
            return f"{count}. Your {ranks} would pass {MAX_COUNT}, so go."
        case e.Go(_, count):
            return f"{count}. The computer has no card that fits, and says go."
        case e.CountEnded(count):
            return f"the count ends at {count}."
        case e.Pegged(by, _, items):
            return f"{_does(by, 'peg')} {call_peg(items)}."
        case e.Shown(by, part, cards, starter):
            return f"{part_name(by, part)} is {_named(cards)}, with the {starter.name}."
        case e.Counted(by, part, _, _, items, claim):
            return f"{part_name(by, part)}: {call_hand(items)}.{verdict(claim, total(items))}"
        case e.Uncounted(by, part, _, _, items):
            return f"{part_name(by, part)}, never counted, held {total(items)}."
        case e.Won(by, scores, skunks):
            return f"{_does(by, 'win')}, {max(scores)} to {min(scores)}.{_SKUNKS[skunks]}"
        case e.Finished(points, result):
            return f"your total of {points} {_RESULTS[result]} {TO_BEAT}."
        case _:
            assert_never(event)


def _does(seat: Seat, verb: str) -> str:
    return f"you {verb}" if seat is Seat.YOU else f"the computer {verb}s"


def part_name(seat: Seat, part: Part) -> str:
    return _SOLITAIRE_HANDS.get(part, f"{_OWN[seat]} {part}")


def _named(cards: Cards) -> str:
    return listed([f"the {card.name}" for card in cards])


def verdict(claim: int | None, points: int) -> str:
    if claim is None:
        return ""
    if claim == points:
        return f" You said {claim}, which is right."
    if claim < points:
        return f" You said {claim}, and missed {points - claim}."
    return f" You said {claim}, which is {claim - points} too many."
