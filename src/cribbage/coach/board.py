"""What the board asks of a player near the end of a game."""

from cribbage.coach.words import Voice, percent, sentence
from cribbage.engine.choices import Choice
from cribbage.games.positions import DiscardPosition, PlayPosition
from cribbage.scoring import score_hand, total

# A good hand and a little pegging. Closer than this, the game may well end in this deal.
WITHIN_REACH = 16


def needs(position: DiscardPosition | PlayPosition) -> tuple[int, int]:
    """Holes to go: mine, then theirs."""
    mine, theirs = position.scores
    return position.target - mine, position.target - theirs


def board_reason(position: DiscardPosition | PlayPosition, voice: Voice) -> str | None:
    """Who needs what, and who counts first. Nothing while the end is far off."""
    mine, theirs = needs(position)
    i_need = f"{voice.i} {voice.does('need')} {mine}"
    they_need = f"{voice.they} need {theirs}"
    if min(mine, theirs) > WITHIN_REACH:
        return None
    if position.dealer:
        if theirs > WITHIN_REACH:
            return sentence(f"{i_need}, with a hand and the crib to come")
        return sentence(f"{they_need} and count first; {i_need}")
    if mine > WITHIN_REACH:
        return sentence(f"{they_need}, with a hand and the crib to come; {i_need}")
    first = f"{i_need} and {voice.does('count')} first"
    if isinstance(position, DiscardPosition):
        return sentence(first)
    held = total(score_hand(position.kept, position.starter))
    if held >= mine:
        return sentence(
            f"{first}, with {held} in hand: just keep {voice.them} from pegging {theirs}"
        )
    return sentence(f"{first}, with {held} in hand: {mine - held} must come from pegging")


def wins_more(best: Choice, other: Choice) -> str:
    """The engine's last word, for when points do not explain its choice."""
    if percent(best.win) == percent(other.win):
        return "wins about as often"
    return f"wins more often, {percent(best.win)} against {percent(other.win)}"
