"""The answers of `cribbage score`, apart from click so that a plain call need not load it."""

import sys
from collections.abc import Iterable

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
from cribbage.text import tidied

_RANKS_ONLY = "Ranks only: flush and nobs are not counted."


def count_one(text: str, *, crib: bool, as_json: bool) -> None:
    count = count_hand(text, crib=crib)
    if as_json:
        echo_json(_json(count, crib))
    else:
        _explain(count, crib)


def _explain(count: HandCount, crib: bool) -> None:
    echo(f"{_cards(count)}\n")
    rows = [(call.words, show_cards(call.cards), str(call.points)) for call in calls(count.items)]
    echo_table([*rows, ("Total", "", styled(str(count.total), bold=True))], "<<>")
    notes = [*near_misses(count.hand, count.starter, crib=crib), *[_RANKS_ONLY] * count.ranks_only]
    if notes:
        echo("\n".join(["", *notes]))


def count_lines(lines: Iterable[str], *, crib: bool, as_json: bool) -> int:
    """Answers each line as it comes, and returns the exit status."""
    status = 0
    for number, line in enumerate(lines, 1):
        if len(line) <= MAX_LENGTH and not tidied(line).strip():
            continue
        try:
            count = count_hand(line, crib=crib)
        except CribbageError as error:
            _refuse_line(number, error, as_json)
            status = BAD_INPUT
            continue
        if as_json:
            echo_json({**_json(count, crib), "line": number})
        else:
            note = f". {_RANKS_ONLY}" * count.ranks_only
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
        **({"note": _RANKS_ONLY} if count.ranks_only else {}),
    }
