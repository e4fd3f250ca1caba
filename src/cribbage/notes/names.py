"""Who the players are, and which game they played, where the notes say so only in passing."""

import re
from collections.abc import Iterator

from cribbage.notes.columns import Lines, by_cell
from cribbage.notes.entries import THEM, YOU
from cribbage.notes.pronouns import PLACES, THE_OTHER, WRITER
from cribbage.notes.vocabulary import GAME, PLAYER, UNKNOWN
from cribbage.notes.words import Names, folded, kinds_of, words_in
from cribbage.records.lines import Field, Header
from cribbage.records.players import one_line, seated_in
from cribbage.records.record import SEAT_LABELS, SHORT_LABELS
from cribbage.rules.variants import TWO_PLAYER, VARIANTS

_GAMES = {
    "three-player": "3|three",
    "four-player": "4|four|doubles|partners",
    "five-card": "5|five",
}
# Where an unknown word is a name: it deals or has cards; or it is an owner; or a rival.
_SUBJECT = re.compile(
    r"(?<![^-,.:/(&)nNco])x(?=:?(?:[dr]|[lgtkuhbseEmLW]:?w?a?[cnN]))|(?<=[rbd][:=])x|(?<=r)x"
)
_OWNER = re.compile("x(?=[bhs])")
_RIVAL = re.compile(r"(?<=v)x|(?<![^-,.:/(&)nNco])x(?=:?@?[cnN])|(?<=[cn]\()x(?=\))|(?<=wN)x")
_LISTED = re.compile(r"vx(?:[,&]x)+")
_OWNS = re.compile(r"\w+['’][sS]|[a-z]+s")
_NO_NAMES = re.compile(r"we|who|not?|good|bad|badly|cribbage|[a-z]+days?")
_COURT = ("jack", "queen", "king", "ace")


def names_in(header: Header) -> Names:
    """A name that is also a word of the game, or another player's, names nobody."""
    if not any(label in header for label in SEAT_LABELS):
        called = dict.fromkeys(WRITER, YOU) | dict.fromkeys(THE_OTHER, THEM)
        given = [one_line(header[x].text) if x in header else "" for x in ("player", "opponent")]
    else:
        seats = [label for label in SEAT_LABELS if label in header]
        reader = header["reader"].text.lower() if "reader" in header else seats[0]
        writer = seats.index(reader) if reader in seats else YOU
        called = dict.fromkeys(WRITER, writer) | {x: SEAT_LABELS.index(x) for x in seats}
        given = [player.name or "" for player in seated_in(header, seats_in(header))]
    own = [folded(name).rstrip(".") for name in given]
    for seat, name in enumerate(own):
        is_free = kinds_of(words_in(name))[:1] == UNKNOWN or name.partition(" ")[0] in _COURT
        if is_free and own.count(name) == 1 and name not in (*SHORT_LABELS, *SEAT_LABELS):
            called[name] = seat
            is_initial = [each[:1] for each in own].count(name[0]) == 1 and name[
                0
            ] not in "aijkqtvwn"
            called |= {name[0]: seat} if is_initial and name[0].isalpha() else {}
    return tuple(called.items())


def seats_in(header: Header) -> int:
    game = header["game"].text if "game" in header else ""
    return len(VARIANTS.get(game, TWO_PLAYER).layout.seats)


def note_game(header: Header, lines: Lines) -> None:
    for number, line in lines:
        for word in words_in(line):
            if word.kind == GAME:
                said = folded(line[word.start : word.end])
                game = next(name for name, start in _GAMES.items() if re.match(start, said))
                header.setdefault("game", Field(number, game))


def note_players(header: Header, lines: Lines) -> None:
    """One who writes "I" means the others by any names. They sit as they are first listed."""
    seats = seats_in(header)
    if seats < 2 or any(key in header for key in ("opponent", *SEAT_LABELS)):
        return
    known = names_in(header)
    lines = list(by_cell(lines, known))
    is_own = "player" in header or any(_in_first_person(line, known) for _, line in lines)
    mentions = [(number, name) for number, line in lines for name in _named(line, known, seats)]
    if seats == 2 and is_own and mentions:
        initials = {name[0] for _, name in mentions if name[1:]}
        mentions = [(number, name) for number, name in mentions if name not in initials]
        times = [folded(name) for _, name in mentions]
        # A phone's "bills crib" is Bill's.
        times += [name.removesuffix("s") for name in times]
        number, name = max(mentions, key=lambda x: (times.count(folded(x[1])), -len(x[1])))
        header["opponent"] = Field(number, name)
    elif seats > 2 and is_own:
        others = list(dict.fromkeys([name for _, name in mentions]))[: seats - 1]
        if len(others) < seats - 1 or set(others) <= set(PLACES[seats]):
            others = list(PLACES[seats])
        you = header.pop("player", Field(0, "")).text
        for label, name in zip(SEAT_LABELS, [you, *others], strict=False):
            header[label] = Field(header["game"].line, f"person {name}" if name else "empty")


def _in_first_person(line: str, names: Names) -> bool:
    """One who names only whom the game was against is its other player."""
    words = words_in(line, names)
    against = re.match("[Gbl]*vx", kinds_of(words))
    return bool(against) or any(word.kind == PLAYER and word.value == YOU for word in words)


def _named(line: str, names: Names, seats: int) -> Iterator[str]:
    words = words_in(line, names)
    kinds, texts = kinds_of(words), [line[word.start : word.end] for word in words]
    places = {found.start() for found in _SUBJECT.finditer(kinds)}
    places |= {x.start() for x in _OWNER.finditer(kinds) if _OWNS.fullmatch(texts[x.start()])}
    # In lower case, such a word is likelier to be a slip of the pen.
    places |= {x.start() for x in _RIVAL.finditer(kinds) if texts[x.start()][0].isupper()}
    # As in "opponent Carl".
    called = [x.end() - 1 for x in re.finditer("wx", kinds) if words[x.start()].value == THEM]
    places |= {at for at in called if texts[at].istitle()}
    if seats > 2 and (listed := _LISTED.search(kinds)):
        places |= set(range(listed.start() + 1, listed.end(), 2))
    for at in sorted(places):
        name = re.sub("['’][sS]$", "", texts[at])
        if name.isalpha() and not _NO_NAMES.fullmatch(name.lower()):
            yield name if name.istitle() else name.title()
