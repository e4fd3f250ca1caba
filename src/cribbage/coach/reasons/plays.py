"""Why one card is better than another in the play."""

from collections import Counter
from typing import NamedTuple

from cribbage.cards import DECK, Card, without
from cribbage.cards.scoring import Kind, Scores, count_of, fitting, score_pile, total
from cribbage.coach.reasons.board import board_reason, needs, score_decides
from cribbage.coach.reasons.voice import Voice, chances
from cribbage.engine.choices import PlayChoice
from cribbage.language.calls import call_peg, listed, name_of
from cribbage.language.words import a_rank, paragraph, sentence, suited
from cribbage.rules.positions import PlayPosition

_VISIBLE = 0.05  # Anything less would be written as 0.0.
_TELLING = 4  # Unseen cards times points: a tenth of a point or so. Less is no reason.


class _Reply(NamedTuple):
    """A rank that the other player could lay next, and the best answer that is held to it."""

    card: Card
    unseen: int
    items: Scores
    answer: Scores


class _Prospect(NamedTuple):
    """What anyone at the table could work out about laying one card."""

    card: Card
    count_made: int
    items: Scores
    replies: list[_Reply]

    @property
    def name(self) -> str:
        return suited((self.card,))

    @property
    def threats(self) -> list[_Reply]:
        return [reply for reply in self.replies if reply.items]

    @property
    def traps(self) -> list[_Reply]:
        return [reply for reply in self.replies if total(reply.answer) > total(reply.items)]

    @property
    def risk(self) -> int:
        return sum(reply.unseen * total(reply.items) for reply in self.replies)

    @property
    def comeback(self) -> int:
        return sum(reply.unseen * total(reply.answer) for reply in self.replies)


def play_reason(position: PlayPosition, best: PlayChoice, other: PlayChoice, voice: Voice) -> str:
    good, poor = _prospect(position, best), _prospect(position, other)
    need, _ = needs(position)
    if total(good.items) >= need:
        return f"{good.name} pegs {call_peg(good.items)}, and that is the game."
    board, tactic = board_reason(position, voice), _tactic(good, poor, voice)
    both = f"Both peg {total(good.items)}." if 0 < total(good.items) == total(poor.items) else None
    if tactic and tactic.startswith(good.name) and not (board or both):
        tactic = tactic.replace(good.name, "it", 1)  # The sentence before has just named the card.
    by_their_cards = not tactic and not all(mine for _, mine in position.played)
    how = f"going by what {voice.they} have played" if by_their_cards else None
    in_all = _in_all(best, other, how or "over the rest of the play", near_the_end=bool(board))
    return paragraph(board, both, tactic and sentence(tactic), sentence(in_all))


def _in_all(best: PlayChoice, other: PlayChoice, how: str, *, near_the_end: bool) -> str:
    """What the engine's search makes of the two cards."""
    good, poor, lead = suited(best.cards), suited(other.cards), best.pegging - other.pegging
    if score_decides(best, other, lead, near_the_end=near_the_end):
        return f"at this score {good} wins more often than {poor}: {chances(best, other)}"
    if lead < _VISIBLE:
        return f"there is little to choose between {good} and {poor}"
    return f"{how}, {good} averages {lead:.1f} better than {poor}"


def _prospect(position: PlayPosition, choice: PlayChoice) -> _Prospect:
    pile, held = position.pile + choice.cards, without(position.hand, choice.cards)
    unseen = without(DECK, (*position.hand, *position.discarded, position.starter, *position.laid))
    laid_by_me = [mine for _, mine in position.played]
    said_go = bool(position.pile) and laid_by_me[-1]
    if said_go or laid_by_me.count(False) == 4:
        unseen = ()
    left = Counter(card.rank for card in unseen)
    replies = []
    for card in {card.rank: card for card in fitting(unseen, pile)}.values():
        after = (*pile, card)
        answers = [score_pile((*after, mine)) for mine in fitting(held, after)]
        answer = max(answers, key=total, default=())
        replies.append(_Reply(card, left[card.rank], score_pile(after), answer))
    return _Prospect(pile[-1], count_of(pile), score_pile(pile), replies)


def _tactic(good: _Prospect, poor: _Prospect, voice: Voice) -> str | None:
    """The plainest thing in the better card's favour, if anything is plain."""
    if total(good.items) > total(poor.items):
        return f"{good.name} pegs {call_peg(good.items)}"
    safety, comeback = poor.risk - good.risk, good.comeback - poor.comeback
    if total(poor.items) > total(good.items):
        but = f", but {_danger(poor, voice)}" if safety > 0 else " at once"
        return f"{poor.name} would peg {total(poor.items)}{but}"
    if good.traps and comeback > max(safety, _TELLING):
        return _trap(good, voice)
    if safety >= _TELLING:
        return _safety(good, poor, voice)
    if good.count_made > max(poor.count_made, 21):
        return f"{good.name} takes the count to {good.count_made} and saves the lower card"
    return None


def _safety(good: _Prospect, poor: _Prospect, voice: Voice) -> str:
    few, many = (sum(reply.unseen for reply in each.threats) for each in (good, poor))
    danger = f"{poor.name} would {_danger(poor, voice)}"
    if few >= many:
        return danger
    if few == 0:
        return f"{danger}, while no card scores on {good.name}"
    return f"{danger}: {many} unseen cards score on it, and only {few} on {good.name}"


def _danger(prospect: _Prospect, voice: Voice) -> str:
    """The score most to be feared, and the cards that make it."""

    def weight(threat: _Reply) -> tuple[int, bool]:
        alike = [each for each in prospect.threats if _named(each.items) == _named(threat.items)]
        # At equal odds a pair is the least worth naming, since any card can be paired.
        return sum(each.unseen for each in alike) * total(threat.items), not _only_pairs(threat)

    worst = max(prospect.threats, key=weight)
    if _only_pairs(worst):
        return f"let {voice.them} pair it for {total(worst.items)}"
    alike = [each for each in prospect.threats if _named(each.items) == _named(worst.items)]
    return f"let {voice.them} make {_named(worst.items)} with {_any_of(alike)}"


def _trap(prospect: _Prospect, voice: Voice) -> str:
    """The reply that would be punished most. Four of a kind is too rare to play for."""
    likely = [reply for reply in prospect.traps if reply.unseen > 1] or prospect.traps
    bait = max(likely, key=lambda reply: (total(reply.answer), reply.unseen))
    if bait.card.rank == prospect.card.rank:
        reply = f"pair {prospect.name}"
    else:
        alike = [each for each in likely if _named(each.answer) == _named(bait.answer)]
        reply = f"follow {prospect.name} with {_any_of(alike)}"
    return f"if {voice.they} {reply}, {voice.i} can peg {call_peg(bait.answer)}"


def _only_pairs(reply: _Reply) -> bool:
    return all(item.kind is Kind.PAIR for item in reply.items)


def _named(items: Scores) -> str:
    return listed([name_of(item) for item in items])


def _any_of(replies: list[_Reply]) -> str:
    ranks = [a_rank(reply.card.rank) for reply in replies]
    if sum(reply.card.value == 10 for reply in replies) == 4:
        ranks[-4:] = ["a ten-card"]
    return " or ".join(filter(None, [", ".join(ranks[:-1]), ranks[-1]]))
