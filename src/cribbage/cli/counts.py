"""The answers of `cribbage score`, apart from click so that a plain call need not load it."""

import re
import sys
from collections.abc import Iterable

from cribbage.cards.columns import HandColumns, columns_in, is_blank
from cribbage.cards.notation import MAX_LENGTH
from cribbage.cli.printing import (
    BAD_INPUT,
    codes,
    complain,
    echo,
    echo_json,
    echo_table,
    items_json,
    show_card,
    show_cards,
    styled,
)
from cribbage.errors import CribbageError
from cribbage.language.calls import calls, near_misses
from cribbage.language.counts import HandCount, count_hand

_RANKS_ONLY = "Ranks only: flush and nobs are not counted."
_FIVE_CARD = "Three cards and the starter are a hand of the five-card game."
_CRIB = re.compile(
    r"\A\W*(?:(?:the|my|his|her|their) )?(?:crib|box)\b"
    r"|\b(?:(?:in|as) (?:the|a) )?(?:crib|box)\W*\Z",
    re.IGNORECASE,
)


def count_one(text: str, *, crib: bool, as_json: bool) -> None:
    count, crib = _counted(text, crib)
    if as_json:
        echo_json(_json(count, crib))
    else:
        _explain(count, crib)


def _counted(text: str, crib: bool) -> tuple[HandCount, bool]:
    """And whether as a crib, which the text may say."""
    cards, said = _CRIB.subn(" ", text, 1) if len(text) <= MAX_LENGTH else (text, 0)
    crib = crib or bool(said)
    return count_hand(cards.lstrip(" :"), crib=crib), crib


def _notes(count: HandCount) -> list[str]:
    return [_FIVE_CARD] * (len(count.hand) == 3) + [_RANKS_ONLY] * count.ranks_only


def _explain(count: HandCount, crib: bool) -> None:
    echo(f"{_cards(count)}\n")
    rows = [(call.words, show_cards(call.cards), str(call.points)) for call in calls(count.items)]
    echo_table([*rows, ("Total", "", styled(str(count.total), bold=True))], "<<>")
    notes = [*near_misses(count.hand, count.starter, crib=crib), *_notes(count)]
    if notes:
        echo("\n".join(["", *notes]))


def count_lines(lines: Iterable[str], *, crib: bool, as_json: bool) -> int:
    """Answers each line as it comes, and returns the exit status."""
    status = 0
    columns: HandColumns | None = None
    for number, line in enumerate(lines, 1):
        if len(line) <= MAX_LENGTH and is_blank(line):
            continue
        try:
            if headings := columns_in(line):
                columns = headings
                continue
            count, is_crib = _counted(columns.hand_in(line) if columns else line, crib)
        except CribbageError as error:
            _refuse_line(number, error, as_json)
            status = BAD_INPUT
            continue
        if as_json:
            echo_json({**_json(count, is_crib), "line": number})
        else:
            note = f". {' '.join(_notes(count))}" * bool(_notes(count))
            echo(f"{count.total:<2}  {_cards(count)}  {count}{note}")
    return status


def _refuse_line(number: int, error: CribbageError, as_json: bool) -> None:
    """The error takes the answer's place, so that the answers stay in step with the hands."""
    message = f"line {number}: {error}"
    if as_json:
        echo_json({"error": message, "line": number})
    elif not sys.stdout.isatty():
        echo(f"error: {message}")
    complain(message)


def _cards(count: HandCount) -> str:
    return f"{show_cards(count.hand)} | {show_card(count.starter)}"


def _json(count: HandCount, crib: bool) -> dict[str, object]:
    return {
        "total": count.total,
        "items": items_json(count.items),
        "hand": codes(count.hand),
        "starter": str(count.starter),
        "crib": crib,
        "ranks_only": count.ranks_only,
        **({"note": " ".join(_notes(count))} if _notes(count) else {}),
    }
