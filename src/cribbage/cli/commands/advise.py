from typing import TYPE_CHECKING

import click

from cribbage import engine
from cribbage.cards import DECK, Card
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cli.options import standing_from, standing_options
from cribbage.cli.printing import echo_json, echo_table, json_option, show_card

if TYPE_CHECKING:
    from cribbage.engine.choices import PlayChoice


@click.command("advise")
@click.argument("kept", nargs=-1, required=True)
@click.option("--played", default="", metavar="CARDS", help="Both players' cards so far, in order.")
@click.option("--starter", default="", metavar="CARD", help="The card that was cut.")
@click.option("--discarded", default="", metavar="CARDS", help="The two that you sent to the crib.")
@standing_options
@json_option
def command(
    kept: tuple[str, ...],
    played: str,
    starter: str,
    discarded: str,
    dealer: bool,
    pone: bool,
    score: str,
    target: int,
    as_json: bool,
) -> None:
    """Rank the cards that you can play, best first.

    KEPT is all four cards that you kept, and ranks alone will do. They are ranked by the chance of
    winning the game. Pegging is yours less theirs, to the end of the play.

    \b
      cribbage advise A 4 7 K --pone
      cribbage advise 5H 6D JC QS --played KH --starter 2S --score "107*-110"
    """
    from cribbage.coach.hints import hint
    from cribbage.coach.situations import Situation, position_in, starter_in, taken_for_granted
    from cribbage.coach.transcripts import read_play
    from cribbage.views.options import AsGiven, plain_text

    four, (laid, gos) = parse_cards_or_ranks(" ".join(kept)), read_play(played)
    scores, deals = standing_from(dealer, pone, score)
    situation = Situation(
        as_typed(four),
        deals,
        laid,
        starter_in(as_typed(parse_cards_or_ranks(starter))),
        as_typed(parse_cards_or_ranks(discarded)),
        scores,
        target,
        gos,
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
    if taken := taken_for_granted(situation, position.starter, position.discarded):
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
