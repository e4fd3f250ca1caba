"""Why one choice is better than another in Solitaire, where the cards seen are counted."""

from itertools import combinations

from cribbage.cards import Card, Cards
from cribbage.cards.pegging import ranks_of
from cribbage.cards.scoring import BEST_HAND, heels, score_hand, total
from cribbage.coach.reasons import keeps, trades
from cribbage.coach.reasons.discards import worth_of_keep
from cribbage.coach.reasons.keeps import Keeps, by_rank
from cribbage.coach.reasons.voice import any_of, ranks_name
from cribbage.engine.choices import SolitaireChoice, SolitairePlayChoice
from cribbage.language.words import paragraph, sentence, short_rank, suited, symbol
from cribbage.rules.positions import SolitairePosition, deals_after, unseen_in

_CLEARLY_MORE = 1.3  # Times as many cards.
_LAST_DEAL = 7  # Cards unseen by Hand 1: those of Hand 2, and the starter.
_FEW_RANKS = 4


def line_reason(best: SolitairePlayChoice, other: SolitairePlayChoice | None = None) -> str:
    """The play hides nothing, so the reason is the best order itself."""
    order = "-".join(map(short_rank, best.line))
    line = f"Laid in the order {order}, the two hands peg {best.pegging:.0f} from here"
    if other is None:
        return f"{line}, and no order pegs more."
    return f"{line}. Starting with {symbol(other.cards[0])}, the most is {other.pegging:.0f}."


def solitaire_reason(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    both = Keeps(position.hand, best.keep, other.keep, unseen_in(position))
    if len(both.starters) == 1:
        return _last_discard(position, both, best, other)
    edges = _edges(position, both, best, other)
    if trades.pays(edges):
        return paragraph(_still_to_come(both), trades.weighed(edges))
    if position.crib:
        big = _big_deal(position, both, best, other)
    else:
        big = keeps.big_hand(both, range(int(best.hand), BEST_HAND))
    if not big and trades.chief(edges).points > 0:
        return trades.weighed(edges)
    need = position.form.to_beat + 1 - position.total
    when = "from the deals left" if deals_after(position) else "from this deal"
    aim = f"You need {need} {when}, so the chance of a big score matters more than the average."
    return paragraph(aim, big and sentence(big))


def solitaire_merit(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    both = Keeps(position.hand, best.keep, other.keep, unseen_in(position))
    balance = trades.balanced(_edges(position, both, best, other))
    worth = f"{worth_of_keep(both, best)} The crib should make about {best.crib:.1f}."
    return paragraph(_still_to_come(both), balance or worth)


def _still_to_come(both: Keeps) -> str | None:
    is_last = len(both.starters) == _LAST_DEAL
    return f"Only {ranks_name(both.starters)} are still to come." if is_last else None


def _edges(
    position: SolitairePosition, both: Keeps, best: SolitaireChoice, other: SolitaireChoice
) -> list[trades.Edge]:
    hand, crib, play = best.hand - other.hand, best.crib - other.crib, best.pegging - other.pegging
    # What Hand 2 does best to keep depends on what is in the crib already.
    in_hand_2 = trades.Edge(
        round(best.points - other.points - hand - crib - play, 1),
        "sending {} lets Hand 2 keep about {{}} points more than {}".format(*both.sent_names),
        lambda: "Hand 2 need not break up its cards to suit the crib",
        "gains {} in Hand 2",
        "the {} lost in Hand 2",
    )
    return [
        trades.in_hand(both, hand),
        trades.in_own_crib(both, crib, "the crib")._replace(
            why=lambda: _in_the_crib(position, both)
        ),
        trades.in_the_play(both, play, lambda: _in_the_play(position, both, best, other)),
        in_hand_2,
    ]


def _in_the_crib(position: SolitairePosition, both: Keeps) -> str | None:
    """Hand 2 can see the two cards that it is joining. Late on, what is left to come decides."""
    crib = position.crib
    more, fewer = (by_rank(crib + x) for x in (both.sent, both.not_sent))
    if crib and more > fewer:
        joined = f"with the {ranks_name(crib)} already there it makes {more} before the cut"
        return f"{joined}, against {fewer or 'nothing'}"
    if len(both.starters) == _LAST_DEAL and (filled := _best_filling(both)):
        return filled
    gift = keeps.feeds_a_crib(both.sent, both.not_sent)
    if not (position.seen or crib):
        return gift
    helped, fewer_helped = (_helping(crib + x, both.starters) for x in (both.sent, both.not_sent))
    if len(helped) <= len(fewer_helped) * (_CLEARLY_MORE if gift else 1):
        return gift
    unseen = f"{len(helped)} of the {len(both.starters)} cards not yet seen"
    ranks = set(ranks_of(helped))
    named = f" ({any_of(ranks)})" if len(ranks) <= _FEW_RANKS else ""
    return f"{unseen}{named} would add to it, against {len(fewer_helped) or 'none'}"


def _best_filling(both: Keeps) -> str | None:
    """The two cards to come that do most for the crib, if they do more for the better discard."""
    twos = list(combinations(sorted(both.starters), 2))
    (more, two), (fewer, _) = (
        max((by_rank(sent + two), two) for two in twos) for sent in (both.sent, both.not_sent)
    )
    if more <= fewer:
        return None
    return (
        f"Hand 2 may add {ranks_name(two)} to make {more} before the cut, against {fewer} at best"
    )


def _helping(cards: Cards, unseen: Cards) -> Cards:
    """Those that would each add points to these."""
    return tuple([card for card in unseen if by_rank((*cards, card)) > by_rank(cards)])


def _in_the_play(
    position: SolitairePosition, both: Keeps, best: SolitaireChoice, other: SolitaireChoice
) -> str | None:
    if len(both.starters) == _LAST_DEAL:
        good, poor = (
            sum(abs(card.rank - other.rank) <= 2 for card in keep for other in both.starters)
            for keep in (both.good, both.poor)
        )
        return "it is closer to those cards, for runs and pairs" if good > poor else None
    if not position.kept:
        closer = keeps.has_closer_cards(both)
        return closer.words if closer else None
    order = f"the best order with {ranks_name(position.kept)}"
    return f"{order} makes {best.pegging:.0f}, against {other.pegging:.0f}"


def _big_deal(
    position: SolitairePosition, both: Keeps, best: SolitaireChoice, other: SolitaireChoice
) -> str | None:
    """Hand 2 knows all but the starter, so it can count the cuts that make a big deal."""

    def with_cut(choice: SolitaireChoice, starter: Card) -> int:
        hands = [total(score_hand(keep, starter)) for keep in (position.kept, choice.keep)]
        crib = total(score_hand(position.crib + choice.cards, starter, crib=True))
        return sum(hands) + crib + total(heels(starter)) + round(choice.pegging)

    good, poor = ([with_cut(choice, x) for x in both.starters] for choice in (best, other))
    reach = [(sum(n >= x for n in good), sum(n >= x for n in poor), x) for x in set(good)]
    outs, fewer, points = max(reach, key=lambda each: (each[0] > each[1], each[2]))
    if outs <= fewer:
        return None
    sent, not_sent = both.sent_names
    deal = f"sending {sent} makes this deal {points} or more with {both.cuts(outs)}"
    return f"{deal}, and {not_sent} with {both.cuts(fewer)}"


def _last_discard(
    position: SolitairePosition, both: Keeps, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    most, fewer = (position.total + round(choice.points) for choice in (best, other))
    keep, rival = both.names
    finishes, does = ("can finish", "can") if position.form.pegs else ("finishes", "does")
    compared = f"and so {does} {rival}" if most == fewer else f"and {rival} on {fewer}"
    return (
        f"The starter must be {suited(both.starters)}, the only card not yet seen. "
        f"Keeping {keep} {finishes} on {most}, {compared}."
    )
