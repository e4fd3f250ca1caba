from collections.abc import Sequence
from typing import Unpack

import click

from cribbage import engine
from cribbage.cards import Cards
from cribbage.cards.given import unsuited
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cli.options import StandingOptions, standing_from, standing_options
from cribbage.cli.printing import codes, echo_json, echo_table, json_option, show_cards
from cribbage.engine.choices import DiscardChoice
from cribbage.notes.pronouns import whose_crib
from cribbage.rules.positions import ToDiscard

_RANKS_ONLY = "Ranks only: the suits are taken to be mixed, with no flush in the hand."
_FIVE_CARDS = (
    "Five cards were given, so this is the five-card game. Six are dealt in the usual one, and "
    "--game three-player or --game four-player is for a game with more players."
)


@click.command("discard")
@click.argument("cards", nargs=-1, required=True)
@standing_options("As the cards are dealt.")
@json_option
def command(cards: tuple[str, ...], as_json: bool, **options: Unpack[StandingOptions]) -> None:
    """Rank every discard from a deal, best first.

    They are ranked by the chance of winning the game. Hand and crib are average points, and
    pegging is yours less theirs.

    \b
      cribbage discard 5H 5D JC QS 2C 9D --dealer
      cribbage discard A 4 6 7 8 K --score "107-97*"
      cribbage discard 5 5 7 8 K --game three-player --dealt-by left
    """
    text, my_crib = whose_crib(" ".join(cards))
    hand, ranks_only = parse_cards_or_ranks(text)
    standing = standing_from(options, "five-card" if len(hand) == 5 else "two-player", my_crib)
    position, game = standing.to_discard(hand), standing.rules.name
    choices = engine.rank(position)
    notes = [_FIVE_CARDS] * (game == "five-card" and not options["game"])
    notes += [_RANKS_ONLY] * ranks_only
    if as_json:
        note = {"note": " ".join(notes)} if notes else {}
        echo_json({**_json(position, choices, ranks_only), "game": game, **note})
        return
    _explain(position, choices, ranks_only)
    for each in notes:
        click.echo(f"\n{each}")


def _as_typed(cards: Cards, ranks_only: bool) -> Cards:
    return unsuited(sorted(cards)) if ranks_only else tuple(sorted(cards))


def _explain(position: ToDiscard, choices: Sequence[DiscardChoice], ranks_only: bool) -> None:
    whose = "your" if position.is_dealer else "your partner's" if position.our_crib else "their"
    score = "-".join(map(str, position.layout.by_side(position.scores)))
    hand = show_cards(_as_typed(position.hand, ranks_only))
    click.echo(f"{hand}, {whose} crib, at {score} in a game to {position.target}\n")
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
        "scores": position.layout.by_side(position.scores),
        "target": position.target,
        "ranks_only": ranks_only,
    }
