"""The grammar of notes, for the few words that a command or a field of the board is given."""

import re

from cribbage.cards import RANKS, SUITS, Card
from cribbage.cards.given import as_typed
from cribbage.cards.notation import MAX_LENGTH, parse_play
from cribbage.errors import CribbageError, UnreadableError
from cribbage.notes.columns import by_cell
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.hands import play_in
from cribbage.notes.laying import Laid, require_notes_fit
from cribbage.notes.names import names_in
from cribbage.notes.parsing import entries_in
from cribbage.text import quoted, require_short, tidied

_TAPPED = re.compile(f"(?:(?:[{RANKS}][{SUITS}]?|go)(?: |$)){{1,64}}")


def read_play(text: str) -> list[Laid]:
    """Cards in the order laid, with any gos, counts, points and players."""
    require_short(text, MAX_LENGTH, "cards")
    if _TAPPED.fullmatch(text):  # As the board writes them, where only some need have suits.
        return play_in(map(_tapped, text.split()))
    try:
        names = names_in({})
        entries = [
            x for _, line in by_cell([(0, tidied(text))], names) for x in entries_in(line, names)
        ]
    except CribbageError as error:
        if "one card or two" in str(error):
            raise
        entries = [Entry(Verb.REMARK)]
    if not all(entry.cards or entry.verb is Verb.GO for entry in entries):
        return [Laid(card) for card in as_typed(parse_play(text))]
    if other := [x for x in entries if x.verb not in (Verb.PLAY, Verb.CARDS, Verb.FIGURE, Verb.GO)]:
        raise UnreadableError(
            f"{quoted(other[0].text)} has no place in the play: give the cards in the order laid"
        )
    play = play_in(map(_as_played, entries))
    require_notes_fit(play)
    return play


def _tapped(word: str) -> Entry:
    if word == Verb.GO:
        return Entry(Verb.GO)
    return Entry(Verb.PLAY, cards=(Card(RANKS.index(word[0]) + 1, word[1:]),))


def _as_played(entry: Entry) -> Entry:
    if entry.verb is Verb.GO:
        return entry
    are_cards = entry.numbers == tuple([card.rank for card in entry.cards])
    return entry._replace(verb=Verb.PLAY, numbers=() if are_cards else entry.numbers)
