from typing import TYPE_CHECKING, Unpack

import click

from cribbage import engine
from cribbage.cards import DECK, Card
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cli.options import StandingOptions, standing_from, standing_options
from cribbage.cli.printing import echo_json, echo_table, json_option, show_card

if TYPE_CHECKING:
    from cribbage.engine.choices import PlayChoice


@click.command("advise")
@click.argument("kept", nargs=-1, required=True)
@click.option("--played", default="", metavar="CARDS", help="Everyone's cards so far, in order.")
@click.option("--starter", default="", metavar="CARD", help="The card that was cut.")
@click.option("--discarded", default="", metavar="CARDS", help="What you sent to the crib.")
@standing_options("As the pegs stand now, with all that this deal has pegged.")
@json_option
def command(
    kept: tuple[str, ...],
    played: str,
    starter: str,
    discarded: str,
    as_json: bool,
    **standing: Unpack[StandingOptions],
) -> None:
    """Rank the cards that you can play, best first.

    KEPT is all the cards that you kept, and ranks alone will do. They are ranked by the chance of
    winning the game. Pegging is yours less theirs, to the end of the play.

    \b
      cribbage advise A 4 7 K --pone
      cribbage advise 5H 6D JC QS --played KH --starter 2S --score "107*-110"
      cribbage advise 5 6 J --game five-card --dealer --played "she led a 9"
    """
    from cribbage.coach.following import position_in
    from cribbage.coach.hints import hint
    from cribbage.coach.situations import Situation, starter_in, taken_for_granted
    from cribbage.notes.pronouns import whose_crib
    from cribbage.notes.spoken import read_play
    from cribbage.views.options import AsGiven, plain_text

    text, my_crib = whose_crib(" ".join(kept))
    four = parse_cards_or_ranks(text)
    situation = Situation(
        standing_from(standing, "two-player", my_crib),
        as_typed(four),
        tuple(read_play(played)),
        starter_in(as_typed(parse_cards_or_ranks(starter))),
        as_typed(parse_cards_or_ranks(discarded)),
    )
    position = position_in(situation)
    ranked = engine.rank(position)
    given = AsGiven.all_or_none(DECK, four.ranks_only)
    options = {given.cards(choice.cards)[0]: choice for choice in given.distinct(ranked)}
    said = plain_text(given.words(hint(position, ranked).text))
    if as_json:
        listed = [_json(card, choice) for card, choice in options.items()]
        echo_json({"options": listed, "count": position.count, "reason": said})
        return
    _tabulate(options)
    click.echo(f"\n{said}")
    if taken := taken_for_granted(situation):
        click.echo(f"\n{taken}")


def _json(card: Card, choice: "PlayChoice") -> dict[str, object]:
    chances = {"win": choice.win, "skunk": choice.skunk, "skunked": choice.skunked}
    rounded = {name: round(chance, 6) for name, chance in chances.items()}
    return {"card": str(card), **rounded, "pegging": round(choice.pegging, 4)}


def _tabulate(options: "dict[Card, PlayChoice]") -> None:
    rows = [
        (show_card(card), *map("{:.1%}".format, (x.win, x.skunk, x.skunked)), f"{x.pegging:+.2f}")
        for card, x in options.items()
    ]
    echo_table([("Card", "Win", "Skunk", "Skunked", "Pegging"), *rows], "<>>>>", header=True)
