"""The records of a race with any layout. Several cards are one number, with a bit for each."""

from math import comb

from numpy import bool_, float32, float64, int32, int64, uint8, uint64

from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import HOLES, RANKS

MOST_SEATS, MOST_DEALT, MOST_OPTIONS = 4, 8, 35
MOST_CARDS = 6  # In a keep, and in a crib.
MOST_LAID = MOST_SEATS * MOST_CARDS
_SETS = comb(RANKS + MOST_CARDS - 1, MOST_CARDS)
REACHED = 24  # No hand is hoped to count this much.
STAGES = 160  # Of the rest of a game. At each, one side may score.
MOST_MADE = 96  # By one side in one deal.
KNOWN_CHANCES = 8191  # A prime, so that keys spread over them all.
REPLIES = 61  # A prime too.
NOBODY, NOW = -1, 0
# A playout's figures are the three endings for my side, the square of the first, and points.
SQUARE, OURS, THEIRS, HAND, CRIB, FIGURES = range(3, 9)


class Chances(Struct):
    """A side's chances from some scores between deals."""

    key: int = field(int64)
    wins: float = field(float32)
    skunks: float = field(float32)
    skunked: float = field(float32)


class Form(Struct):
    """All that follows from a layout."""

    seats: int = field(int64)
    sides: int = field(int64)
    dealt: int = field(int64)
    kept: int = field(int64)
    to_crib: int = field(int64)
    one_count: bool = field(bool_)
    split_count: int = field(int64)
    splits: Array = field(uint8, MOST_OPTIONS, MOST_CARDS)  # Where in a hand the cards sent are.
    # These are by set of ranks. First fifteens, pairs and runs, by starter.
    hands: Array = field(uint8, _SETS, RANKS)
    cribs: Array = field(uint8, _SETS, RANKS)
    hand_means: Array = field(float32, _SETS)
    crib_means: Array = field(float32, _SETS)
    reaches: Array = field(uint8, _SETS, REACHED)  # The chance of each count or more, in 255ths.
    # By [the next dealer, side, need]: the chance of being still short of home, before each stage.
    short: Array = field(float32, MOST_SEATS, MOST_SEATS, HOLES + 1, STAGES + 1)
    known_chances: Array = field(Chances, KNOWN_CHANCES)  # Those worked out from that so far.


class Play(Struct):
    pile: int = field(int64)
    turn: int = field(int64)
    last: int = field(int64)  # Who laid the last card,
    last_card: int = field(int64)  # and its rank plus one. It is 0 when a count begins.
    laid: int = field(int64)
    passed: int = field(int64)  # A bit for each place that can add nothing to this count,
    emptied: int = field(int64)  # and for each that has no cards.
    winner: int = field(int64)
    over: bool = field(bool_)
    sides: Array = field(int32, MOST_SEATS)  # By place.
    held: Array = field(int32, MOST_SEATS)
    needs: Array = field(int32, MOST_SEATS)  # By side.


class Deal(Struct):
    """One way that all the cards may lie. Arrays are by place."""

    dice: int = field(uint64)
    starter: int = field(int64)
    keeps: Array = field(int64, MOST_SEATS)
    sent: Array = field(int64, MOST_SEATS)
    to_crib: int = field(int64)
    shows: Array = field(int64, MOST_SEATS)
    whims: Array = field(int64, MOST_SEATS)  # Four bits for each rank, or 0 for a player with none.
    plays: Array = field(Play, 2)  # As it stands NOW, and as a playout has it.
    # Moves that have been made with these cards, and what came before each.
    replies: Array = field(int64, REPLIES)
    histories: Array = field(int64, REPLIES)
    # What `weigh_splits` leaves.
    in_order: Array = field(int64, MOST_DEALT)
    throws: Array = field(int64, MOST_OPTIONS)
    likings: Array = field(float32, MOST_OPTIONS)
    merits: Array = field(float64, MOST_OPTIONS)


class Clues(Struct):
    """What the play so far has told of each place's cards."""

    before: Array = field(Play, MOST_LAID + 1)  # Each card that was laid, and then now.
    shown: Array = field(int64, MOST_SEATS)
    possible: Array = field(int64, MOST_SEATS)  # The cards that its gos do not rule out.
    fits: Array = field(float64, MOST_SEATS)  # How well the cards now dealt to it fit its choices.


class RaceQuestion(Struct):
    place: int = field(int64)
    sides: Array = field(int64, MOST_SEATS)  # By place.
    needs: Array = field(int64, MOST_SEATS)  # By side, as of now.
    skunk_need: int = field(int64)  # A loser who needs this many is skunked.
    skunk_worth: float = field(float64)
    next_dealer: int = field(int64)  # As `Form.short` has it.
    dealt: int = field(int64)  # To me.
    options: Array = field(int64, MOST_OPTIONS)  # The cards that each sends or lays.
    option_count: int = field(int64)
    samples: int = field(int64)  # For a discard, with each starter.
    seed: int = field(int64)
    # Only for the play.
    sent: int = field(int64)
    starter: int = field(int64)
    laid: Array = field(int64, MOST_LAID)
    laid_by: Array = field(int64, MOST_LAID)
    laid_count: int = field(int64)
    new_count: bool = field(bool_)


class RaceAnswer(Struct):
    figures: Array = field(float64, MOST_OPTIONS, RANKS, FIGURES)  # Sums, by the starter's rank.
    products: Array = field(float64, MOST_OPTIONS, MOST_OPTIONS)  # Sums, as `heats` wants them.


class PaceAnswer(Struct):
    """By [side, stage, points]: in how many deals it had made so many by then."""

    made: Array = field(int32, MOST_SEATS, MOST_LAID + MOST_SEATS + 2, MOST_MADE)
