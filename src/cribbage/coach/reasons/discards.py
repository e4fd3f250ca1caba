"""Why one discard is better than another in a race, or what is good about one of several."""

from cribbage.cards import DECK, without
from cribbage.cards.scoring import BEST_HAND
from cribbage.coach.grades import FEW_HOLES, WITHIN_REACH
from cribbage.coach.reasons import board, keeps, trades
from cribbage.coach.reasons.keeps import Keeps
from cribbage.coach.reasons.lessons import NO_PLAIN_REASON, Aim
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import DiscardChoice, SolitaireChoice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.positions import ToDiscard

_LEAN_CRIB, _RICH_CRIB = 4.5, 5.5  # Points, on either side of the average.
_CLEARLY_MORE = 3  # Cuts.


def crib_name(position: ToDiscard, voice: Voice) -> str:
    if position.our_crib:
        return f"{voice.my} crib" if position.is_dealer else f"{voice.my} partner's crib"
    return f"{voice.their} crib" if board.is_for_two(position) else "the dealer's crib"


def discard_reason(
    position: ToDiscard, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    both = _keeps(position, best, other)
    to_win = board.is_about_winning(position, best, other)
    if to_win and (finish := _finish(position, both, voice)):
        return finish
    edges = _edges(position, both, best, other, voice)
    chief, skunks = trades.chief(edges), board.of_skunks(position, best, other, voice)
    if to_win and best.pegging > other.pegging and (short := _left_short(position, both, voice)):
        return paragraph(sentence(short), _better_for_pegging(position, both))
    if to_win and chief.points > 0 and not chief.aim and _is_a_sprint(position):
        how = trades.weighed(edges) if trades.pays(edges) else _better_for_pegging(position, both)
        return paragraph("This close to home, pegging matters most.", how)
    if trades.pays(edges) or (chief.points > 0 and not to_win):
        return paragraph(trades.weighed(edges), skunks)
    if to_win and (first := _they_count_first(position, voice)):
        return paragraph(sentence(first), _better_for_pegging(position, both))
    if chief.points > 0 and any(x.points < 0 and {x.aim, chief.aim} == set(Aim) for x in edges):
        assert chief.aim
        if not (why := board.by_the_score(position, best.hand, chief.aim, voice)):
            return trades.weighed(edges)
        return paragraph(sentence(why), trades.weighed(edges, after_the_score=True))
    if big := keeps.big_hand(both, range(int(best.hand) + 2, BEST_HAND)):
        return paragraph(sentence(big), _worth_its_cost(edges), skunks)
    if chief.points > 0:
        return trades.weighed(edges)
    if sure := keeps.big_hand(both, range(2, int(best.hand) + 2), by=_CLEARLY_MORE):
        return paragraph(sentence(sure), _worth_its_cost(edges), skunks)
    return skunks or sentence(f"{NO_PLAIN_REASON} it wins more often from this score")


def _worth_its_cost(edges: list[trades.Edge]) -> str:
    if (cost := -trades.in_all(edges)) <= 0:
        return "The two discards average about the same."
    return (
        f"It averages {cost:.1f} less over the whole deal, but from this score it wins more games."
    )


def discard_merit(
    position: ToDiscard, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    """What there is to say for a discard that is no better than `other`."""
    both, need = _keeps(position, best, other), board.needs(position)[0]
    if race := _only_pegging(position, both, voice):
        return paragraph(sentence(race), _suits_pegging(position, both, best, other))
    if _counts_first(position) and need <= WITHIN_REACH and (outs := both.reaching(need)[0]):
        enough = f"Keeping {both.names[0]} is enough with {both.cuts(outs)}."
        return paragraph(sentence(_needing(need, voice)), enough)
    if short := _left_short(position, both, voice):
        suits = _suits_pegging(position, both, best, other)
        return paragraph(sentence(short), suits or worth_of_keep(both, best))
    balance = trades.balanced(_edges(position, both, best, other, voice))
    return balance or _worth_of(both, best, crib_name(position, voice), ours=position.our_crib)


def worth_of_keep(both: Keeps, best: DiscardChoice | SolitaireChoice) -> str:
    sure = keeps.before_the_cut(both.good)
    has = f"has {sure} points before the cut, and averages {best.hand:.1f} after it"
    return f"Keeping {both.names[0]} {has if sure else f'averages {best.hand:.1f} points'}."


def _worth_of(both: Keeps, best: DiscardChoice, crib: str, *, ours: bool) -> str:
    """The hand, and the crib too where that speaks for the discard."""
    hand, makes, about = worth_of_keep(both, best), f"{crib} should make", f"about {best.crib:.1f}"
    if ours and best.crib > _RICH_CRIB and (gift := keeps.best_gift(both.sent)):
        return f"{hand} {sentence(f'{makes} {about}, because {gift}')}"
    if not ours and best.crib < _LEAN_CRIB:
        return f"{hand} {sentence(f'{makes} only {about}')}"
    return hand


def _edges(
    position: ToDiscard, both: Keeps, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> list[trades.Edge]:
    """The crib is left out if the dealer will be home without it."""
    edges = [
        trades.in_hand(both, best.hand - other.hand),
        trades.in_the_play(both, best.pegging - other.pegging, lambda: _pegging(position, both)),
    ]
    if position.target - position.scores[position.dealer] <= board.NEXT_TO_HOME + 1:
        return edges
    more, crib = best.crib - other.crib, crib_name(position, voice)
    if position.our_crib:
        return [*edges, trades.in_own_crib(both, more, crib)]
    return [*edges, trades.in_their_crib(both, -more, crib)]


def _keeps(position: ToDiscard, best: DiscardChoice, other: DiscardChoice) -> Keeps:
    return Keeps(position.hand, best.keep, other.keep, without(DECK, position.hand))


def _is_a_sprint(position: ToDiscard) -> bool:
    return position.target - max(position.scores) <= FEW_HOLES


def _counts_first(position: ToDiscard) -> bool:
    return position.seat == (position.dealer + 1) % len(position.scores)


def _needing(need: int, voice: Voice) -> str:
    return f"{voice.i} need {need} and count first"


def _pegging(position: ToDiscard, both: Keeps) -> str | None:
    return keeps.pegs_better(both, leads=_counts_first(position))


def _finish(position: ToDiscard, both: Keeps, voice: Voice) -> str | None:
    """Near the end, what decides the game, if that is not points on average."""
    (good, poor), (need, their_need) = both.names, board.needs(position)
    if _counts_first(position) and need <= WITHIN_REACH and their_need > 1:
        first = sentence(_needing(need, voice))
        if found := keeps.reaches_more_often(both, range(need, need + 1)):
            return f"{first} Keeping {good} is enough with {found[1]}, and {poor} with {found[2]}."
        nearly = range(max(1, need - FEW_HOLES // 2), need)
        if their_need > FEW_HOLES and (
            found := keeps.reaches_more_often(both, nearly, by=_CLEARLY_MORE)
        ):
            near = f"gets {voice.me} within {need - found[0]} of home"
            return f"{first} Keeping {good} {near} with {found[1]}, and {poor} with {found[2]}."
    if not (race := _only_pegging(position, both, voice)):
        return None
    return paragraph(sentence(race), _better_for_pegging(position, both))


def _better_for_pegging(position: ToDiscard, both: Keeps) -> str:
    (good, poor), why = both.names, _pegging(position, both)
    better = f"{good} is better for pegging than {poor}"
    return f"{better}, because {why}." if why else sentence(f"{NO_PLAIN_REASON} {better}")


def _suits_pegging(
    position: ToDiscard, both: Keeps, best: DiscardChoice, other: DiscardChoice
) -> str | None:
    why = _pegging(position, both) if best.pegging > other.pegging else None
    return why and f"Keeping {both.names[0]} suits that, because {why}."


def _left_short(position: ToDiscard, both: Keeps, voice: Voice) -> str | None:
    """Why the first to count must peg too, where a few holes would do."""
    need, half = board.needs(position)[0], len(both.starters) / 2
    if not _counts_first(position) or need > WITHIN_REACH:
        return None
    if not max(both.reaching(need)) < half < both.reaching(need - FEW_HOLES + 1)[0]:
        return None
    short = f"most cuts leave {voice.me} short"
    return f"{_needing(need, voice)}, but {short}, so {voice.i} need to peg"


def _they_count_first(position: ToDiscard, voice: Voice) -> str | None:
    """Why the dealer gives up points, when both may go out in this deal."""
    mine, theirs = board.needs(position)
    if not (board.is_for_two(position) and position.is_dealer) or max(mine, theirs) > WITHIN_REACH:
        return None
    return f"{voice.they} need {theirs} and count first, so pegging matters more than a big hand"


def _only_pegging(position: ToDiscard, both: Keeps, voice: Voice) -> str | None:
    """Why the game will be settled before the hand or the crib can matter, if it will."""
    if not board.is_for_two(position):
        return None
    mine, theirs = board.needs(position)
    so = "so the pegging should decide the game"
    if position.is_dealer:
        if mine <= board.NEXT_TO_HOME:
            return f"{voice.i} need only {mine}, {so}"
        if theirs <= FEW_HOLES and mine <= board.A_DEALS_WORTH:
            return f"{voice.they} need only {theirs} and count first, {so}"
    elif mine <= WITHIN_REACH and min(both.counts(both.good) + both.counts(both.poor)) >= mine:
        return f"{voice.i} count first and either hand is enough, {so}"
    elif theirs <= board.NEXT_TO_HOME - 1:
        return f"{voice.they} need only {theirs}, {so}"
    return None
