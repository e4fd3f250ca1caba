"""How a game looks in the terminal: what has happened, and what there is to choose from."""

import shutil
import textwrap
from collections.abc import Callable

import click

from cribbage.cards.scoring import count_of
from cribbage.cli.printing import echo_table, show_card, show_cards, styled
from cribbage.cli.terminal.pegboard import pegboard
from cribbage.language.calls import calls, near_misses
from cribbage.language.naming import Naming
from cribbage.language.narration import narrate, verdict
from cribbage.language.prompts import sides_from, standing
from cribbage.language.words import text_of
from cribbage.records.record import Record
from cribbage.rules import events as e
from cribbage.rules.terms import Part, Phase, Seat


def say(text: str, **style: object) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    click.echo(styled(textwrap.fill(text, width, break_on_hyphens=False), **style))


def tell(
    record: Record, reader: Seat, since: int, pause: Callable[[], None] = lambda: None
) -> None:
    """`pause` is called wherever a new deal would push the show off the screen."""
    naming = record.naming(reader)
    for event in record.seen_by(reader, since):
        if isinstance(event, e.NewDeal) and event.number > 1:
            pause()
        sentence = text_of(narrate(event, naming))
        match event:
            case e.Dealt():
                pass
            case e.CountEnded():
                say(sentence, dim=True)
            case e.NewDeal():
                click.echo()
                say(sentence, bold=True)
            case e.Discarded(seat, _, cards) if seat == reader:
                click.echo(f"You send {show_cards(cards)} to the crib.")
            case e.StarterTurned(_, card):
                click.echo(f"The starter is {show_card(card)}.")
            case e.Played(seat, card, count, part):
                click.echo(f"{naming.lays(seat, part)} {show_card(card)}: {count}.")
            case e.Pegged(score=score):
                say(f"  {sentence} That makes {score}.", fg="green")
            case e.Shown(seat, part, cards, starter):
                name = naming.cards_of(seat, part)
                click.echo(f"\n{name}: {show_cards(cards)} | {show_card(starter)}")
            case e.Counted():
                _tell_count(event, naming)
            case e.Uncounted(cards=cards):
                click.echo(f"{sentence} It was {show_cards(cards)}.")
            case e.Won() | e.Finished():
                click.echo()
                say(sentence, bold=True)
            case _:
                say(sentence)


def _tell_count(counted: e.Counted, naming: Naming) -> None:
    rows = [(f"  {call.words}", show_cards(call.cards)) for call in calls(counted.items)]
    if rows:
        echo_table(rows, "<<")
    for miss in near_misses(counted.cards, counted.starter, crib=counted.part is Part.CRIB):
        say(f"  {miss}", dim=True)
    points = counted.worth
    said = verdict(counted, naming)
    say(f"  Worth {points or 'nothing'}.{said} That makes {counted.score}.", fg="green")


def show_board(record: Record, reader: Seat) -> None:
    game, naming = record.game, record.naming(reader)
    click.echo("\n".join(["", *pegboard(game, reader), "", standing(game, reader, naming)]))


def at_a_glance(record: Record, reader: Seat) -> str:
    """For the prompt: the score, and the starter once it is turned."""
    scores = "-".join([str(record.game.scores[seat]) for seat in sides_from(record.game, reader)])
    starter = record.game.view(reader).starter
    return f"[{scores}, starter {starter}]" if starter else f"[{scores}]"


def show_choice(record: Record, reader: Seat) -> None:
    """The cards that bear on the next move."""
    if record.game.phase not in (Phase.DISCARD, Phase.PLAY):
        return
    view, naming = record.game.view(reader), record.naming(reader)
    if view.kept and record.game.phase is Phase.DISCARD:
        click.echo(f"Hand 1 kept {show_cards(view.kept[0])}, and sent {show_cards(view.crib)}.")
    if view.other_hand:
        click.echo(f"The other hand holds {show_cards(view.other_hand)}.")
    pile = f"Pile: {show_cards(view.pile)} = {count_of(view.pile)}    " if view.pile else ""
    click.echo(f"{pile}{naming.cards_of(reader, view.part)}: {show_cards(view.hand)}")
