"""How a game looks in the terminal: what has happened, and what to do next."""

import shutil
import textwrap
from collections.abc import Iterable

import click

from cribbage.cards import DECK
from cribbage.cards.scoring import count_of, total
from cribbage.cli.printing import echo_table, show_card, show_cards, styled
from cribbage.cli.terminal.pegboard import pegboard
from cribbage.games import events as e
from cribbage.games.narration import narrate, part_name, verdict
from cribbage.games.solitaire import Solitaire
from cribbage.games.solitaire_rules import CARDS_A_DEAL, DEALS, TO_BEAT
from cribbage.games.terms import Part, Phase, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.language.calls import calls, near_misses

_DOES = {Seat.YOU: "You play", Seat.COMPUTER: "The computer plays"}


def say(text: str, **style: object) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    click.echo(styled(textwrap.fill(text, width, break_on_hyphens=False), **style))


def tell(events: Iterable[e.Event]) -> None:
    for event in events:
        match e.seen_by(Seat.YOU, event):
            case e.Dealt():
                pass
            case e.CountEnded():
                say(narrate(event), dim=True)
            case e.NewDeal():
                click.echo()
                say(narrate(event), bold=True)
            case e.Discarded(Seat.YOU, _, cards):
                click.echo(f"You send {show_cards(cards)} to the crib.")
            case e.StarterTurned(_, card):
                click.echo(f"The starter is {show_card(card)}.")
            case e.Played(by, card, count):
                click.echo(f"{_DOES[by]} {show_card(card)}: {count}.")
            case e.Pegged(score=score):
                say(f"  {narrate(event)} That makes {score}.", fg="green")
            case e.Shown(by, part, cards, starter):
                name = part_name(by, part)
                click.echo(f"\n{name.capitalize()}: {show_cards(cards)} | {show_card(starter)}")
            case e.Counted() as counted:
                _tell_count(counted)
            case e.Uncounted() as uncounted:
                click.echo(f"{narrate(uncounted)} It was {show_cards(uncounted.cards)}.")
            case e.Won() | e.Finished():
                click.echo()
                say(narrate(event), bold=True)
            case seen:
                say(narrate(seen))


def _tell_count(counted: e.Counted) -> None:
    rows = [(f"  {call.words}", show_cards(call.cards)) for call in calls(counted.items)]
    if rows:
        echo_table(rows, "<<")
    for miss in near_misses(counted.cards, counted.starter, crib=counted.part is Part.CRIB):
        say(f"  {miss}", dim=True)
    points = total(counted.items)
    said = verdict(counted.claim, points)
    say(f"  Worth {points or 'nothing'}.{said} That makes {counted.score}.", fg="green")


def show_board(game: TwoPlayer | Solitaire) -> None:
    click.echo("\n".join(["", *pegboard(game), "", _standing(game)]))


def _standing(game: TwoPlayer | Solitaire) -> str:
    if isinstance(game, TwoPlayer):
        you, computer = game.state.scores
        return f"You {you}, computer {computer}, in a game to {game.state.target}."
    state = game.state
    return (
        f"Deal {state.deal}/{DEALS}. Total {state.total}, to beat {TO_BEAT}. "
        f"This deal {state.deal_score}. Crib {len(state.crib)}/4. "
        f"Deck {len(DECK) - CARDS_A_DEAL * state.deal}."
    )


def show_choice(game: TwoPlayer | Solitaire) -> None:
    """The cards that bear on the next move."""
    hand = show_cards(game.hand(Seat.YOU))
    if isinstance(game, Solitaire) and game.phase is Phase.DISCARD:
        for kept in game.state.kept:
            click.echo(f"Hand 1 kept {show_cards(kept)}, and sent {show_cards(game.state.crib)}.")
        click.echo(f"{part_name(Seat.YOU, game.state.hand_in_play)}: {hand}")
    elif isinstance(game, TwoPlayer) and game.phase is Phase.PLAY and game.state.pile:
        pile = game.state.pile
        click.echo(f"Pile: {show_cards(pile)} = {count_of(pile)}    Your hand: {hand}")
    elif game.phase in (Phase.DISCARD, Phase.PLAY):
        click.echo(f"Your hand: {hand}")


def question(game: TwoPlayer | Solitaire) -> str:
    match game.phase:
        case Phase.CUT_FOR_DEAL | Phase.CUT:
            purpose = "the starter" if game.phase is Phase.CUT else "for deal"
            return f"Cut {purpose} (Enter, or 1 to {len(game.legal_moves)})"
        case Phase.DISCARD:
            yours = isinstance(game, Solitaire) or game.state.dealer is Seat.YOU
            return f"Two cards for {'your' if yours else 'their'} crib"
        case Phase.PLAY:
            verb = "Play" if isinstance(game, TwoPlayer) and game.state.pile else "Lead"
            return verb + " (Enter for the only card)" * (len(game.legal_moves) == 1)
        case _:
            return "Your count"
