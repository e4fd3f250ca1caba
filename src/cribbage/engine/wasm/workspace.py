"""The room that kernels work in."""

from numpy import bool_, float32, float64, int16, int64, uint8, uint16, uint64

from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import HAND_SCORES, KEEPS, PEGS, RANKS, SIXES, SMALL_SETS, THROWS, UNITS
from cribbage.engine.wasm.more_seats import Clues, Deal, Form
from cribbage.engine.wasm.questions import PROSPECTS, SPLIT_COUNT

MOST_PEGGED = 32  # The search counts no more than this for a side, in what is left of the play.
CRIBS = 32  # The counts that a crib can have, rounded up to whole vectors.
THROW_ROW = 96  # And the throws.
MARGIN = 8  # Zeros before a row of counts, so that it can be read shifted up.
MEMORIES = 4093  # A prime, so that keys spread over them all.
_DEEPEST = 12  # The other player's cards and gos in one play.


class Entry(Struct):
    """Of the policy. One that is left from an earlier visit does not count."""

    visit: int = field(int64)
    weights: int = field(int64)


class Forecast(Struct):
    """For foreseeing a player's card."""

    holes: Array = field(int64, 2)  # Before the first card of the play.
    late: bool = field(bool_)
    habit: float = field(float32)
    sharpness: float = field(float32)  # How surely the understudy lays the card that it likes.
    visit: int = field(int64)  # To the policy, counting from 1.
    entries: Array = field(Entry, KEEPS)  # By hand.
    last_rows: Array = field(int64, 16)  # The last row found, by the length of its history.
    ranks_seen: int = field(int64)  # A bit for each row of `contexts` that is of this node.
    contexts: Array = field(int16, RANKS, UNITS)
    odds: Array = field(float32, 4)  # The result: the chance of each card of the hand.


class Liking(Struct):
    """How much one seat's understudy likes each keep and throw, at one score."""

    keeps: Array = field(float32, 2, KEEPS)  # By [flush].
    throws: Array = field(float32, THROWS)


class Leanings(Struct):
    """How often one seat makes each keep and throw, for each way that it can be dealt."""

    taste: int = field(int64)  # Which score these are for. It is kept from question to question.
    keeps: Array = field(float32, 2, KEEPS)  # By [flush].
    throws: Array = field(float32, KEEPS, THROW_ROW)  # Along with each keep.
    # What those are worked out from.
    pull_of_keeps: Array = field(float64, 2, KEEPS)
    pull_of_throws: Array = field(float64, THROWS)
    pull_of_sixes: Array = field(float64, SIXES)


class Crib(Struct):
    leaning: Array = field(float32, THROW_ROW)  # To each throw, by the other player.
    throws: Array = field(float64, THROWS)  # The chance of each, given the starter.
    by_ranks: Array = field(float32, 2, MARGIN + CRIBS)  # By [whether they threw a jack, points].
    odds: Array = field(float32, CRIBS)  # The result: the chance of each count.


class Unseen(Struct):
    cards: Array = field(int64, 52)  # 1 for each card that I have not seen.
    ranks: Array = field(int64, RANKS)


class Holding(Struct):
    """One thing that the other player may hold."""

    keep: int = field(uint16)
    hand: int = field(uint16)
    weight: float = field(float32)


class Belief(Struct):
    length: int = field(int64)
    reach: float = field(float64)  # The sum of the weights: the chance that the play comes here.
    holdings: Array = field(Holding, KEEPS)


class Show(Struct):
    """What a keep of the other player's will count."""

    points: int = field(uint8)
    nobs: float = field(float32)
    flush: float = field(float32)


class Search(Struct):
    seat: int = field(int64)
    skunk_worth: float = field(float64)
    grain: float = field(float64)
    forecast: Forecast = field(Forecast)
    belief: Belief = field(Belief)
    beliefs: Array = field(Belief, _DEEPEST, RANKS + 1)  # After each choice of theirs, by depth.
    my_points: int = field(int64)
    flush_points: int = field(int64)
    shows: Array = field(Show, KEEPS)
    # `Tables.after_show` with the crib still to come. Its corner is the holes as they are now.
    corner: Array = field(int64, 2)
    before_crib: Array = field(float32, 3, MOST_PEGGED + CRIBS, MOST_PEGGED + CRIBS)


class Pegged(Struct):
    pone: int = field(uint8)
    dealer: int = field(uint8)
    chance: float = field(float32)


class Plays(Struct):
    """How one keep's play can go."""

    pegged_out: Array = field(float64, PROSPECTS)  # The lead is the mean of all plays.
    length: int = field(int64)
    going_on: Array = field(Pegged, PEGS * PEGS)  # Those that nobody pegs out in.


class Sums(Struct):
    """For summing over all that can follow a discard."""

    hands: Array = field(float32, RANKS, HAND_SCORES + 5)  # Of its count, by starter.
    plays: Array = field(Plays, 2, SPLIT_COUNT)  # By [whether there are heels, split].
    by_gains: Array = field(float32, 3, PEGS + HAND_SCORES, 3 * CRIBS)
    by_crib: Array = field(float32, 3, CRIBS + 1)


class Memory(Struct):
    """A choice early in the play, as `Forecast.odds` had it."""

    key: int = field(int64)
    odds: Array = field(float32, 4)


class Playout(Struct):
    dice: int = field(uint64)
    pack: Array = field(int64, 52)
    likings: Array = field(Liking, 2)
    splits: Array = field(int64, 2, 6)
    crib: Array = field(int64, 4)
    shows: Array = field(int64, 3)  # Pone's hand, the dealer's, the crib.
    forecast: Forecast = field(Forecast)
    merits: Array = field(float64, SPLIT_COUNT)
    remembers: bool = field(bool_)  # Not in training, where the understudy changes its mind.
    memories: Array = field(Memory, 2, MEMORIES)  # By seat.


class SolitaireCounts(Struct):
    """They are by [split, 0 for the hand and 1 for nobs thrown, starter]."""

    mine: Array = field(int64, SPLIT_COUNT, 2, 52)
    theirs: Array = field(int64, SPLIT_COUNT, 2, 52)
    replies: Array = field(int64, SPLIT_COUNT, 6)
    starters: Array = field(int64, 52)
    places: Array = field(int64, 52)  # In the outlook before this deal's points, in 256ths.
    ranks: Array = field(float64, RANKS)
    pull: Array = field(float64, RANKS)
    shows: Array = field(float64, SPLIT_COUNT)  # By reply, summed over the starters.
    merits: Array = field(float64, SPLIT_COUNT)
    # The most that two hands peg from a new count on, once found. It is kept between questions.
    endings: Array = field(uint8, SMALL_SETS, SMALL_SETS)


class Workspace(Struct):
    unseen: Unseen = field(Unseen)
    liking: Liking = field(Liking)
    leanings: Array = field(Leanings, 2)
    crib: Crib = field(Crib)
    search: Search = field(Search)
    sums: Sums = field(Sums)
    playout: Playout = field(Playout)
    solitaire: SolitaireCounts = field(SolitaireCounts)
    form: Form = field(Form)
    deal: Deal = field(Deal)
    clues: Clues = field(Clues)
