import click

from cribbage.cards.notation import parse_cards_or_ranks, parse_play
from cribbage.cards.scoring import total
from cribbage.cli.printing import echo_json, echo_table, items_json, json_option, show_card, styled
from cribbage.language.calls import call_peg
from cribbage.rules.cribbage.lone_play import Laid, peg


@click.command("peg")
@click.argument("cards", nargs=-1, required=True)
@click.option("--pone", metavar="CARDS", help="The four that pone held, to score the gos too.")
@json_option
def command(cards: tuple[str, ...], pone: str | None, as_json: bool) -> None:
    """Score the play, card by card.

    CARDS is up to eight cards in the order laid. A card that would pass 31 starts a new count.
    With all eight and --pone, the gos and each side's total are scored too.

    \b
      cribbage peg 4 6 5
      cribbage peg "K 9 8 (27-1) go 7 7"
      cribbage peg 9S 6D 6C TH 3C 4D 2H KS --pone "9S 6C 3C 2H"
    """
    order = parse_play(" ".join(cards))
    plays = peg(order, None if pone is None else parse_cards_or_ranks(pone))
    totals = {
        side: sum(total(play.items) for play in plays if play.by == side)
        for side in (("pone", "dealer") if pone else ())
    }
    if as_json:
        echo_json({"plays": [_json(play) for play in plays], **totals})
    else:
        _explain(plays, totals)


def _explain(plays: list[Laid], totals: dict[str, int]) -> None:
    rows = [("By", "Card", "Count", "Pegs")]
    for play in plays:
        pegs = call_peg(play.items) if play.items else ""
        rows.append((play.by or "", show_card(play.card), str(play.running_count), pegs))
    if totals:
        echo_table(rows, "<<><", header=True)
        click.echo(styled("\nPone {pone}, dealer {dealer}".format(**totals), bold=True))
    else:
        echo_table([row[1:] for row in rows], "<><", header=True)
        if any(play.running_count == play.card.value for play in plays[1:]):
            click.echo("\nGos are not scored without all eight cards and --pone.")


def _json(play: Laid) -> dict[str, object]:
    return {
        "card": str(play.card),
        "count": play.running_count,
        "items": items_json(play.items),
        "points": total(play.items),
        **({"by": play.by} if play.by else {}),
    }
