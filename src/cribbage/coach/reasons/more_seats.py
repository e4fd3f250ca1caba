"""Reasons in the plain player's games, such as three-player and five-card, from its own sums."""

from cribbage.cards.scoring import MAX_COUNT, score_pile, total
from cribbage.coach.reasons.voice import Voice, keep_name
from cribbage.engine.choices import DiscardChoice, LookaheadChoice
from cribbage.language.calls import call_peg
from cribbage.language.words import paragraph, sentence, suited
from cribbage.rules.positions import ToDiscard, ToPlay

_WORTH_SAYING = 0.1  # Points. Less would not show in a figure to one decimal place.


def crib_name(position: ToDiscard, voice: Voice) -> str:
    if position.is_dealer:
        return f"{voice.my} crib"
    return f"{voice.my} partner's crib" if position.our_crib else "the dealer's crib"


def discard_reason(
    position: ToDiscard, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    keep, rival = keep_name(best.keep, other.keep), keep_name(other.keep, best.keep)
    hands = f"Keeping {keep} averages {best.hand:.1f}, against {other.hand:.1f} for {rival}."
    more, crib = best.crib - other.crib, crib_name(position, voice)
    if (more if position.our_crib else -more) >= _WORTH_SAYING:
        does = f"feeds {crib} {more:.1f} more" if more > 0 else f"gives {crib} {-more:.1f} less"
        return f"{hands} {'It also' if best.hand > other.hand else 'But it'} {does}."
    if best.hand - other.hand >= _WORTH_SAYING:
        return hands
    if best.pegging - other.pegging >= _WORTH_SAYING:
        return f"{hands} Its lower cards should peg more."
    return f"{hands} It suits the score on the board better."


def play_reason(
    position: ToPlay, best: LookaheadChoice, other: LookaheadChoice, voice: Voice
) -> str:
    made, instead = (score_pile(position.pile + choice.cards) for choice in (best, other))
    card, rival = suited(best.cards), suited(other.cards)
    pegs = f"{card} pegs {call_peg(made)}." if made else None
    if total(made) > total(instead):
        return paragraph(pegs)
    if other.against - best.against >= _WORTH_SAYING:
        why = (
            f"The next two cards should peg {best.against:.1f} against {voice.me} after {card}, "
            f"and {other.against:.1f} after {rival}."
        )
    elif best.back - other.back >= _WORTH_SAYING:
        side = f"{voice.my} side" if position.layout.partners(position.seat)[1:] else voice.i
        why = sentence(
            f"{side} should peg {best.back:.1f} more in this count after {card}, "
            f"and {other.back:.1f} after {rival}"
        )
    elif best.cards[0].value > other.cards[0].value:
        why = f"It keeps {rival} back, and a lower card is likelier to fit under {MAX_COUNT}."
    else:
        why = f"{card} suits the score on the board better than {rival}."
    return paragraph(pegs, why)
