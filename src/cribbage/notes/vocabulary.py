"""The words that notes are written in, by the letter that the grammar knows each kind by.

The others are w for a player, r for a role, c for a card, n for a number that could be a card, N
for any other, L for leading, W for winning, I for winning by so many, x for an unknown word and Z
for a mistyped card.
"""

from cribbage.notes.entries import DEALER, PONE

PLAYER, CARD, RANK, NUMBER, GAME, UNKNOWN, NO_CARD, FILLER = "w", "c", "n", "N", "K", "x", "Z", ""

_KINDS = {
    # Dealing, getting, the hand, keeping, throwing, turning up, laying, pegging, and the box
    "d": "deal, deals, dealt, dealing, round, turn to deal",
    "g": "got, get, gets, had, has, have, held, hold, holds, holding, picked up, drew, cards, "
    "received, showed, shows, counted, six cards, 6 cards, pick up, picked, turns over, got "
    "dealt",
    "h": "hand, hands, show",
    "k": "keep, keeps, kept, keeping, retained, hung on to, held on to, held onto",
    "t": "discard, discards, discarded, discarding, toss, tosses, tossed, tossing, throw, "
    "throws, threw, thrown, throwing, put, puts, putting, gave, give, gives, sent, send, "
    "sends, chuck, chucked, dumped, ditched, dropped, laid away, lay away, lays away, "
    "cribbed, boxed, disc, put out, slung, bunged, binned, pitched, dump, ditch, got rid "
    "of, parted with, chucks, chucking, popped, thru",
    "u": "we cut, we turned, we turned up, we flipped, cut, cuts, starter, start card, turn, "
    "turns, turned, turn up, turn-up, turnup, turned up, turns up, turned over, flip, "
    "flips, flipped, up card, up-card, upcard, ✂, came up, cutting",
    "l": "play, plays, played, lead, leads, led, lay, lays, laid, put down, went, followed, "
    "replied, answered, opened, finished with, ended with, came back with, paired, puts "
    "down, began again with, paired it with, paired with, playing, finishes with, finish "
    "with",
    "F": "paired it, pairs it, pair it, paired that, paired her, paired him, paired me, matched it",
    "e": "peg, pegging",
    "E": "pegged, we pegged, outpegged her, outpegged him",
    "b": "crib, box, kitty",
    # The score, what cards make, and points
    "s": "score, scores, total, totals, running total, running score, board, pegs, standing, "
    "endgame, stood, standings",
    "m": "count, counts, worth, scored, made, took, take, takes",
    "P": "point, points, pt, pts, holes",
    # Calls: go, last card, pegged patterns, flush and nobs, and heels
    "o": "go, can't go, couldn't go, cannot go, can't play, couldn't play, knocked, passed, had "
    "to go",
    "z": "last",
    "y": "pair, run, pair royal, trips",
    "Y": "flush, nobs, nob, his nobs, his nob, knobs, right jack",
    "J": "heels, his heels, nibs, his nibs",
    # The game, the short game, and the kinds of game
    "G": "game, target, first to, up to, race",
    "S": "short game, once round, once around, once round the board, once around the board",
    "K": "three-handed, three handed, three-player, three player, 3-handed, 3 handed, 3-player, "
    "3 player, 3 players, three players, four-handed, four handed, four-player, four "
    "player, 4-handed, 4 handed, 4-player, 4 player, 4 players, four players, doubles, "
    "partners, five-card, five card, 5-card, 5 card",
    # After, before, and in order
    "A": "after, afterwards, afterward, end, ended, final, finished, now, leaving, leaves, that "
    "put, that puts, which put, which puts, that made it, that makes it, making it, finish, "
    "after counting, after that one, after one hand, by the end of it",
    "B": "before, start, started, starting, began, going in, picking up",
    "O": "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, next, new",
    # What is unknown, and a play that was not noted
    "U": "?, unknown, not noted, not known, not seen, forgot, forgotten, don't remember, can't "
    "remember, didn't note",
    "X": "rest not noted, no pegging",
    # Claiming, accepting, muggins and resigning
    "C": "claim, claims, claimed",
    "D": "accept, accepts, accepted",
    "M": "muggins",
    "R": "resign, resigns, resigned, conceded",
    # Words that begin a question, and words that take back or hedge what is said
    "q": "should, shouldn't, wish, what, why, did i, was it, was that, was this, is that, would, "
    "shouldve, should've, was there, is it, is there, in hindsight, how, do you, could i, "
    "could have, could've",
    "!": "not, no, never, instead, if, or, could, might, maybe, perhaps, nearly, almost, except, "
    "rather, suppose, meant, wrong, need, needs, needed, less, didn't, wasn't, without, "
    "than, fewer, left, remaining, short, spare, too many, too few, extra",
    # Small words and marks
    "f": "for, making, makes, scoring",
    "i": "to, in, into",
    "@": "at, on",
    "v": "v, v., vs, vs., versus, against, with, w, w/",
    "a": "a, an",
    "_": "of, both",
    "V": "all, each, apiece, all square, level, tied, we both, we each, both of us, we were both",
    "&": "and, n, &, plus",
    "/": "then, /, |, ;",
    ">": "->, =>, →, >",
    ".": "., !, …",
    "(": "(, [, {",
    ")": "), ], }",
    "-": "-, –, —, ‐, ‒, −",
    ":": ":",
    "*": "*",
    "+": "+",
    "=": "=",
    # Words that add nothing
    FILLER: "the, was, were, is, are, am, be, it, it's, its, that, this, so, but, just, other, "
    "again, also, only, finally, said, say, says, away, card, own, which, lol, ok, by, "
    "another, came, there, \", “, ”, ', ‘, `, as, last night, tonight, today, yesterday, "
    "okay, um, er, uh, well, oh, omg, ugh, really, actually, sequence, order, phase, "
    "stupidly, sadly, luckily, naturally, obviously, of course, decided to, chose to, "
    "had to, ended up, managed to, as usual, lovely, nice, lousy, measly, we were, "
    "we're, whose, who, favor, favour, came to, comes to, added up to, here, still, "
    "already, immediately, top, exactly, more, double, no., number, that's, total of, a total of",
}
_TO_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = _TO_TWENTY.split()
NUMBERS += [f"twenty-{unit}" for unit in NUMBERS[1:10]] + ["thirty", "thirty-one"]
VOCABULARY = {
    **{word: (kind, 0) for kind, words in _KINDS.items() for word in words.split(", ")},
    **{word: (RANK if 2 <= n <= 10 else NUMBER, n) for n, word in enumerate(NUMBERS)},
    **{word.replace("-", " "): (NUMBER, n) for n, word in enumerate(NUMBERS) if "-" in word},
    **dict.fromkeys(["nothing", "nil", "none", "nowt", "zilch"], (NUMBER, 0)),
    **dict.fromkeys(["pone", "non-dealer", "non dealer", "nondealer"], ("r", PONE)),
    **dict.fromkeys(["ahead", "up", "leading"], ("L", 1)),
    **dict.fromkeys(["behind", "down", "trailing"], ("L", -1)),
    **dict.fromkeys(["won", "win", "wins"], ("W", 1)),
    **dict.fromkeys(["lost", "lose", "loses"], ("W", -1)),
    **dict.fromkeys(["won by", "win by", "wins by", "w by"], ("I", 1)),
    **dict.fromkeys(["lost by", "lose by", "loses by", "l by"], ("I", -1)),
    "dealer": ("r", DEALER),
    ",": (",", 0),
}
