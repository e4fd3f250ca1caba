from collections.abc import Sequence

import click

from cribbage import engine
from cribbage.cards import Cards
from cribbage.cards.given import unsuited
from cribbage.cards.notation import parse_deal
from cribbage.cli.options import standing_from, standing_options
from cribbage.cli.printing import codes, echo_json, echo_table, json_option, show_cards
from cribbage.engine.choices import DiscardChoice
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.positions import ToDiscard

_RANKS_ONLY = "Ranks only: the suits are taken to be mixed, with no flush in the hand."


@click.command("discard")
@click.argument("cards", nargs=-1, required=True)
@standing_options
@json_option
def command(
    cards: tuple[str, ...], dealer: bool, pone: bool, score: str, target: int, as_json: bool
) -> None:
    """Rank all 15 discards from six cards, best first.

    They are ranked by the chance of winning the game. Hand and crib are average points, and
    pegging is yours less theirs.

    \b
      cribbage discard 5H 5D JC QS 2C 9D --dealer
      cribbage discard A 4 6 7 8 K --score "107-97*"
    """
    hand, ranks_only = parse_deal(" ".join(cards))
    scores, deals = standing_from(dealer, pone, score)
    position = by_seat(DiscardPosition(hand, deals, scores, target))
    choices = engine.rank(position)
    if as_json:
        echo_json(_json(position, choices, ranks_only))
    else:
        _explain(position, choices, ranks_only)


def _as_typed(cards: Cards, ranks_only: bool) -> Cards:
    return unsuited(sorted(cards)) if ranks_only else tuple(sorted(cards))


def _explain(position: ToDiscard, choices: Sequence[DiscardChoice], ranks_only: bool) -> None:
    whose, (mine, theirs) = "your" if position.is_dealer else "their", position.standing
    hand = show_cards(_as_typed(position.hand, ranks_only))
    click.echo(f"{hand}, {whose} crib, at {mine}-{theirs} in a game to {position.target}\n")
    rows = [
        (
            show_cards(_as_typed(choice.cards, ranks_only)),
            show_cards(_as_typed(choice.keep, ranks_only)),
            f"{choice.win:.1%}",
            f"{choice.hand:.2f}",
            f"{choice.crib:.2f}",
            f"{choice.pegging:+.2f}",
        )
        for choice in choices
    ]
    echo_table(
        [("Discard", "Keep", "Win", "Hand", "Crib", "Pegging"), *rows], "<<>>>>", header=True
    )
    if ranks_only:
        click.echo(f"\n{_RANKS_ONLY}")


def _json(
    position: ToDiscard, choices: Sequence[DiscardChoice], ranks_only: bool
) -> dict[str, object]:
    options = [
        {
            "discard": codes(_as_typed(choice.cards, ranks_only)),
            "keep": codes(_as_typed(choice.keep, ranks_only)),
            "win": round(choice.win, 6),
            "skunk": round(choice.skunk, 6),
            "skunked": round(choice.skunked, 6),
            "hand": round(choice.hand, 4),
            "crib": round(choice.crib, 4),
            "pegging": round(choice.pegging, 4),
        }
        for choice in choices
    ]
    return {
        "options": options,
        "dealer": position.is_dealer,
        "scores": position.standing,
        "target": position.target,
        "ranks_only": ranks_only,
        **({"note": _RANKS_ONLY} if ranks_only else {}),
    }
