"""What the coach says of a whole game: as a friend would, and then with the accounts."""

from collections import Counter

from cribbage.coach.review.findings import Decision, Miscount, Review, Totals
from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.language.words import paragraph, percent

_EVEN = 0.05  # Less luck than this, over a whole game, favours nobody.
_FELT, _GREAT = 0.15, 0.5  # Luck that a player would notice, and luck that they would talk about.
_FOR_GAME_POINTS = "This game was for game points, so a skunk counts as a quarter of a win."
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def verdict(review: Review, naming: Naming) -> str:
    """The game in a breath: "Poor cards, and two slips in the pegging." """
    if not review.decisions_of(review.seat):
        return "There were no choices of yours to judge."
    errors = _errors(review.decisions_of(review.seat))
    to_place = errors[1:] and any(each.moment.deal > 1 for each in review.decisions)
    return paragraph(
        _cards_and_play(review, naming, errors),
        f"The costliest came in deal {review.costliest[0].moment.deal}." if to_place else None,
        _of_the_others(review, naming),
        _of_the_hidden_cards(review),
    )


def _errors(decisions: list[Decision | Miscount]) -> list[Decision | Miscount]:
    return [decision for decision in decisions if decision.grade.is_error]


def _cards_and_play(review: Review, naming: Naming, errors: list[Decision | Miscount]) -> str:
    luck, own = review.balance.luck, review.luck(review.seat)
    contrary = luck >= _FELT if errors else luck <= -_FELT
    play = _slips(errors) if errors else "no slips at all"
    if abs(luck) < _FELT:
        cards = "Even cards" if review.rivals else "Average cards"
    elif own / luck < 0.5:  # Most of the luck was someone else's.
        other = max(review.others, key=lambda seat: review.bearing(seat) * review.luck(seat) / luck)
        cards = f"{naming.subject(other)} had {'good' if review.luck(other) > 0 else 'poor'} cards"
        play = f"you made {play}"
    elif luck > 0:
        cards = "Wonderful cards" if own >= _GREAT else "Good cards"
    else:
        cards = "Wretched cards" if own <= -_GREAT else "Poor cards"
    return f"{cards}, {'but' if contrary else 'and'} {play}."


def _slips(errors: list[Decision | Miscount]) -> str:
    (where, most), *others = Counter(map(_part_of, errors)).most_common()
    rest = [f"{_number(count)} in {part}" for part, count in others]
    return listed([f"{_slips_counted(most)} in {where}", *rest])


def _part_of(error: Decision | Miscount) -> str:
    if isinstance(error, Miscount):
        return "the counting"
    return "the pegging" if error.is_play else "the discards"


def _of_the_others(review: Review, naming: Naming) -> str | None:
    slips = {
        seat: len(_errors(decisions))
        for seat in review.others
        if (decisions := review.decisions_of(seat))
    }
    if len(slips) > 1 and not any(slips.values()):
        return "The others made no slips."
    made = [f"{naming.subject(seat)} made {_slips_counted(n)}." for seat, n in slips.items()]
    return paragraph(*made)


def _of_the_hidden_cards(review: Review) -> str | None:
    """Only when neither the cards nor the play would account for the result."""
    _, luck, skill, unexplained, _ = review.balance
    if abs(unexplained) < max(2 * _FELT, abs(luck + skill)):
        return None
    return f"The hidden cards fell {'kindly' if unexplained > 0 else 'badly'} for you."


def _slips_counted(count: int) -> str:
    return "one slip" if count == 1 else f"{_number(count)} slips"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def accounts(review: Review, naming: Naming) -> str:
    """How much was luck, and how much skill.

    Luck is told in words: added up over a game's ups and downs, it can come to more than a win.
    """
    if not review.rivals:
        return _accounts_alone(review)
    balance = review.balance
    theirs = "the others'" if review.rivals[1:] else naming.whose(review.rivals[0])
    if abs(balance.luck) < _EVEN:
        cards = "The deals and cuts were about even."
    else:
        whose = "your" if balance.luck > 0 else theirs
        cards = f"The deals and cuts went {_how_far(balance.luck)}{whose} way."
    *first, last = [f"{naming.whose(x)} {_of_a_win(review.given_up(x))}" for x in review.others]
    mine = _of_a_win(review.given_up(review.seat))
    choices = f"Your choices gave up {', '.join([mine, *first])}, and {last}."
    rest = None
    if abs(balance.unexplained) >= _FELT:
        side = "for" if balance.unexplained > 0 else "against"
        rest = f"The way that the hidden cards met, in the crib and the play, went {side} you."
    return paragraph(cards, choices, rest, _FOR_GAME_POINTS if review.match_points else None)


def _accounts_alone(review: Review) -> str:
    luck = review.luck(review.seat)
    if abs(luck) < _EVEN:
        cards = "The cards were about average."
    else:
        cards = f"The cards ran {_how_far(luck)}{'in your favour' if luck > 0 else 'against you'}."
    pegged = any(_part_of(decision) == "the pegging" for decision in review.decisions)
    choices = "choices" if pegged else "discards"
    return f"{cards} Your {choices} gave up {_of_a_win(review.given_up(review.seat))}."


def _how_far(luck: float) -> str:
    return "heavily " if abs(luck) >= _GREAT else "a little " if abs(luck) < _FELT else ""


def _of_a_win(given_up: float) -> str:
    if given_up >= 1:
        return "more than a whole win"
    return f"{percent(given_up)} of a win" if given_up else "nothing"


def totals_verdict(totals: Totals) -> str:
    total, best_play, hindsight, to_beat = totals
    if not totals.winnable:
        return f"This shuffle could not be won: even seeing every card, the most is {hindsight}."
    most = f"the most, seeing every card, is {hindsight}"
    if total > to_beat >= best_play:
        return f"You won a shuffle that best play does not: it scores {best_play}, and {most}."
    if best_play <= to_beat:
        return f"Best play does not win this shuffle either: it scores {best_play}, and {most}."
    return f"Best play wins this shuffle with {best_play}, without peeking; {most}."
