import click

from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.cards.scoring import total
from cribbage.cli.options import game_option
from cribbage.cli.printing import echo_json, echo_table, items_json, json_option, show_card, styled
from cribbage.coach.lone_play import ROLES, Pegs, peg
from cribbage.coach.standings import race_named
from cribbage.language.calls import call_peg
from cribbage.notes.spoken import read_play

_WHOLE_PLAYS = {12: "three-player", 16: "four-player"}


@click.command("peg")
@click.argument("cards", nargs=-1, required=True)
@click.option("--pone", metavar="CARDS", help="The cards that pone held, to score the gos too.")
@game_option
@json_option
def command(cards: tuple[str, ...], pone: str | None, game: str | None, as_json: bool) -> None:
    """Score the play, card by card.

    CARDS is the cards in the order laid. A card that would pass 31 starts a new count. Between
    two, the gos and each side's total are scored with all eight and --pone. With more players,
    a card that either of two could have laid is given to neither.

    \b
      cribbage peg 4 6 5
      cribbage peg "K 9 8 (27-1) go 7 7"
      cribbage peg 9S 6D 6C TH 3C 4D 2H KS --pone "9S 6C 3C 2H"
      cribbage peg 3 Q K 2 5 A --game three-player
    """
    play = read_play(" ".join(cards))
    layout = race_named(game or _WHOLE_PLAYS.get(len(play), "two-player")).layout
    plays = peg(layout, play, None if pone is None else as_typed(parse_cards_or_ranks(pone)))
    totals = {
        role: sum(total(each.items) for each in plays if each.by == role)
        for role in (ROLES[len(layout.seats)] if all(each.by for each in plays) else ())
    }
    if as_json:
        echo_json({"plays": [_json(play) for play in plays], **totals})
    else:
        _explain(plays, totals)


def _explain(plays: list[Pegs], totals: dict[str, int]) -> None:
    rows = [("By", "Card", "Count", "Pegs")]
    for play in plays:
        pegs = call_peg(play.items) if play.items else ""
        rows.append((play.by or "", show_card(play.card), str(play.running_count), pegs))
    if totals:
        echo_table(rows, "<<><", header=True)
        said = ", ".join([f"{role} {points}" for role, points in totals.items()])
        click.echo(styled(f"\n{said.capitalize()}", bold=True))
    else:
        echo_table([row[1:] for row in rows], "<><", header=True)
        if plays[0].by:
            click.echo("\nThere are no totals, since the cards do not tell who laid each.")
        elif any(play.running_count == play.card.value for play in plays[1:]):
            click.echo("\nGos are not scored without all eight cards and --pone.")


def _json(play: Pegs) -> dict[str, object]:
    return {
        "card": str(play.card),
        "count": play.running_count,
        "items": items_json(play.items),
        "points": total(play.items),
        **({"by": play.by} if play.by else {}),
    }
