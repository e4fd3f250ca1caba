"""Why one card is better than another in the play."""

from collections import Counter
from typing import NamedTuple

from cribbage.calls import call_peg, listed, name_of
from cribbage.cards import DECK, Card, Cards, rank_name, without
from cribbage.coach.board import board_reason, needs, wins_more
from cribbage.coach.words import Voice, a_rank, paragraph, sentence
from cribbage.engine.choices import PlayChoice
from cribbage.games.positions import PlayPosition
from cribbage.scoring import MAX_COUNT, Scores, count_of, fitting, score_pile, total

_VISIBLE = 0.05  # Anything less would be written as 0.0.


class _Reply(NamedTuple):
    """A rank that the other player could lay next, how many are unseen, and what it would peg."""

    card: Card
    unseen: int
    items: Scores


class _Outlook(NamedTuple):
    """What anyone at the table could work out about laying one card."""

    name: str
    pile: Cards
    held: Cards
    items: Scores
    replies: list[_Reply]

    @property
    def threats(self) -> list[_Reply]:
        return [reply for reply in self.replies if reply.items]

    @property
    def risk(self) -> int:
        return sum(reply.unseen * total(reply.items) for reply in self.replies)


def play_reason(position: PlayPosition, best: PlayChoice, other: PlayChoice, voice: Voice) -> str:
    good, poor = _outlook(position, best), _outlook(position, other)
    need, _ = needs(position)
    if total(good.items) >= need:
        return sentence(f"{good.name} pegs {call_peg(good.items)}, and that is the game")
    tactic = _pegs_more(good, poor) or _look_ahead(good, poor, voice) or _presses_for_go(good, poor)
    return paragraph(board_reason(position, voice), tactic, _in_all(best, other, good, poor))


def _outlook(position: PlayPosition, choice: PlayChoice) -> _Outlook:
    pile = position.pile + choice.cards
    unseen = without(DECK, (*position.hand, *position.discarded, position.starter, *position.laid))
    laid_by_me = [mine for _, mine in position.played]
    said_go = bool(position.pile) and laid_by_me[-1]
    if said_go or laid_by_me.count(False) == 4:
        unseen = ()
    left = Counter(card.rank for card in unseen)
    one_of_each = {card.rank: card for card in fitting(unseen, pile)}.values()
    replies = [_Reply(card, left[card.rank], score_pile((*pile, card))) for card in one_of_each]
    name = f"the {rank_name(choice.cards[0].rank)}"
    return _Outlook(name, pile, without(position.hand, choice.cards), score_pile(pile), replies)


def _cards_in(replies: list[_Reply]) -> int:
    return sum(reply.unseen for reply in replies)


def _pegs_more(good: _Outlook, poor: _Outlook) -> str | None:
    if total(good.items) <= total(poor.items):
        return None
    return sentence(f"{good.name} pegs {call_peg(good.items)}")


def _look_ahead(good: _Outlook, poor: _Outlook, voice: Voice) -> str | None:
    """Whichever is worth more: the replies that it denies, or the answers that it keeps."""
    safety = poor.risk - good.risk
    weight, reply, answer = _best_answer(good)
    if reply and weight - _best_answer(poor)[0] > max(safety, 0):
        follow = f"if {voice.they} follow {good.name} with {a_rank(reply.rank)}"
        return sentence(f"{follow}, {voice.i} can peg {call_peg(answer)}")
    return _is_safer(good, poor, voice) if safety > 0 else None


def _is_safer(good: _Outlook, poor: _Outlook, voice: Voice) -> str:
    few, many = _cards_in(good.threats), _cards_in(poor.threats)
    danger = f"{poor.name} would let {voice.them} make {_worst_threat(poor)}"
    if not few:
        return sentence(f"{danger}; after {good.name}, no card scores")
    if few < many:
        cards = "card scores" if few == 1 else "cards score"
        return sentence(f"{danger}; after {good.name}, {few} unseen {cards}, not {many}")
    return sentence(danger)


def _worst_threat(outlook: _Outlook) -> str:
    """The score most to be feared, and the cards that make it: "fifteen with a ten-card"."""
    by_score: dict[str, list[_Reply]] = {}
    for reply in outlook.threats:
        by_score.setdefault(listed([name_of(item) for item in reply.items]), []).append(reply)
    score, replies = max(
        by_score.items(), key=lambda entry: _cards_in(entry[1]) * total(entry[1][0].items)
    )
    if len(replies) > 2 and all(reply.card.value == 10 for reply in replies):
        return f"{score} with a ten-card"
    return f"{score} with " + " or ".join(a_rank(reply.card.rank) for reply in replies)


def _best_answer(outlook: _Outlook) -> tuple[int, Card | None, Scores]:
    """How well the cards still held answer the replies, and the reply they answer best."""
    weight = 0
    found: list[tuple[int, Card | None, Scores]] = []
    for reply in outlook.replies:
        pile = (*outlook.pile, reply.card)
        answers = [score_pile((*pile, card)) for card in fitting(outlook.held, pile)]
        answer = max(answers, key=total, default=())
        weight += reply.unseen * total(answer)
        if answer and total(answer) >= total(reply.items):
            found.append((total(answer), reply.card, answer))
    _, card, answer = max(found, default=(0, None, ()))
    return weight, card, answer


def _presses_for_go(good: _Outlook, poor: _Outlook) -> str | None:
    few, many = _cards_in(good.replies), _cards_in(poor.replies)
    if few >= many or count_of(good.pile) == MAX_COUNT:
        return None
    cards = "card fits" if few == 1 else "cards fit"
    return sentence(
        f"{good.name} takes the count to {count_of(good.pile)}, "
        f"where {few or 'no'} unseen {cards}, not {many}"
    )


def _in_all(best: PlayChoice, other: PlayChoice, good: _Outlook, poor: _Outlook) -> str:
    lead = best.pegging - other.pegging
    if lead >= _VISIBLE:
        return sentence(
            f"over the rest of the play {good.name} nets {lead:.1f} more than {poor.name}"
        )
    nets = f"{-lead:.1f} less than" if lead <= -_VISIBLE else "the same as"
    return sentence(
        f"{good.name} nets {nets} {poor.name} on average; at this score it {wins_more(best, other)}"
    )
