"""Each event in a sentence, for the log, the screen reader and the terminal."""

from typing import assert_never

from cribbage.cards import Card, Cards, rank_name
from cribbage.cards.scoring import MAX_COUNT
from cribbage.language.calls import call_hand, call_peg, listed
from cribbage.language.naming import Naming
from cribbage.language.words import Words, words, written_out
from cribbage.rules import events as e
from cribbage.rules.refusals import so_many_cards
from cribbage.rules.terms import Part, Result, Seat

_SKUNKS = ("", "a skunk", "a double skunk")
_RESULTS = {Result.WON: "beats", Result.TIED: "ties with", Result.LOST: "falls short of"}


def narrate(event: e.Event, naming: Naming) -> Words:
    does, cards_of = naming.does, naming.cards_of
    match event:
        case e.CutForDeal(seat, card):
            return words(f"{does(seat, 'cut')} ", card, ".")
        case e.CutTied():
            return words("A tie, so cut again.")
        case e.NewDeal(number, dealer):
            return words(f"Deal {number}. It is {naming.whose(dealer)} crib.")
        case e.Dealt(seat, part, cards, size):
            hand = written_out(cards) or f"{so_many_cards(size)}, face down"
            return words(f"{cards_of(seat, part)}: ", hand, ".")
        case e.Discarded(seat, _, cards, size, crib):
            sent = written_out(cards) or so_many_cards(size)
            whose = naming.own(seat) if seat == crib else naming.whose(crib)
            return words(f"{does(seat, 'send')} ", sent, f" to {whose} crib.")
        case e.StarterTurned(_, card):
            return words("The starter is ", card, ".")
        case e.Played(seat, card, count, part):
            return words(f"{naming.lays(seat, part)} ", card, f": {count}.")
        case e.Go(seat, count, cards, Part.HAND_1 | Part.HAND_2 as part):
            stuck = f"{cards_of(seat, part)}'s {_ranks(cards)}"
            return words(f"{count}. {stuck} would pass {MAX_COUNT}, so go.")
        case e.Go(seat, count, cards) if seat == naming.reader:
            return words(f"{count}. Your {_ranks(cards)} would pass {MAX_COUNT}, so go.")
        case e.Go(seat, count):
            return words(f"{count}. {naming.subject(seat)} has no card that fits, and says go.")
        case e.CountEnded(count):
            return words(f"The count ends at {count}.")
        case e.Pegged(seat, Part.BOARD, score=score):
            return words(f"On the real board, {naming.whose(seat)} peg stood at {score}.")
        case e.Pegged(seat, _, items):
            return words(f"{does(seat, 'peg')} {call_peg(items)}.")
        case e.Shown(seat, part, cards, starter):
            return words(f"{cards_of(seat, part)} is ", written_out(cards), ", with ", starter, ".")
        case e.Claimed(seat, _, claim):
            return words(f"{does(seat, 'say')} {claim}.")
        case e.Challenged(seat, None):
            return words(f"{does(seat, 'accept')} the count.")
        case e.Challenged(seat, claim):
            return words(f"{does(seat, 'call')} muggins, making it {claim}.")
        case e.Resigned(seat):
            return words(f"{does(seat, 'resign')}.")
        case e.Counted(seat, part, items=items):
            return words(f"{cards_of(seat, part)}: {call_hand(items)}.{verdict(event, naming)}")
        case e.Uncounted(seat, part):
            return words(f"{cards_of(seat, part)}, never counted, held {event.worth}.")
        case e.Won(seat, scores):
            standing = score_line(scores, seat, naming.sides)
            return words(f"{naming.side_does(seat, 'win')}, {standing}.{_skunks(event, naming)}")
        case e.Finished(points, result, to_beat):
            return words(f"Your total of {points} {_RESULTS[result]} {to_beat}.")
        case _:
            assert_never(event)


def score_line(scores: tuple[int, ...], seat: Seat, sides: tuple[int, ...]) -> str:
    """Each side's score, from a seat's own round the table: "121 to 98", "121 to 98 and 80"."""
    own, *others = (scores[seat:] + scores[:seat])[: len(set(sides)) or None]
    return " to ".join(filter(None, [str(own), listed(list(map(str, others)))]))


def _skunks(won: e.Won, naming: Naming) -> str:
    """With three sides, each loser is judged apart."""
    if len(set(naming.sides)) <= 2:
        return f" That is {_SKUNKS[won.skunks]}." if won.skunks else ""
    behind = [(seat, lines) for seat, lines in enumerate(won.skunked) if lines]
    each = [f"{_SKUNKS[lines]} against {naming.who(seat)}" for seat, lines in behind]
    return f" That is {listed(each)}." if each else ""


def verdict(counted: e.Counted, naming: Naming) -> str:
    """How a claim stood up. It follows another sentence."""
    claim, worth = counted.claim, counted.worth
    if claim is None:
        return "" if counted.points == worth else f" It was pegged as {counted.points}."
    said = f" {naming.subject(counted.seat)} said {claim}"
    if claim == worth:
        return f"{said}, which is right."
    if claim < worth:
        return f"{said}, and missed {worth - claim}."
    return f"{said}, which is {claim - worth} too many."


def does_not_fit(card: Card, count: int) -> str:
    return (
        f"Your {rank_name(card.rank)} would make {count + card.value}. "
        f"The count cannot pass {MAX_COUNT}."
    )


def _ranks(cards: Cards) -> str:
    return listed([rank_name(card.rank) for card in cards])
