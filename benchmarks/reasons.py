"""Reasons as a player sees them, each beside its position, for a reader to grade.

See docs/coach-measurements.md.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice

import click

from cribbage import engine
from cribbage.cards import Cards
from cribbage.coach.grades import choice_of
from cribbage.coach.hints import hint
from cribbage.coach.review.comments import comment
from cribbage.coach.review.findings import Decision, Moment
from cribbage.language.words import paragraph, symbol
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position, RacePosition, SolitairePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Discard, Play
from cribbage.rules.variants import rules_for
from cribbage.session.occupants import Bot
from cribbage.session.table import Table

# The games of every twenty reasons.
GAMES = (
    *["two-player"] * 15,
    *("three-player", "four-player", "five-card", "solitaire", "pegging-solitaire"),
)
LATE = 20  # Holes from home. A third of the reasons come from there.


@click.command(help=__doc__)
@click.option("--reasons", default=100, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--game", "kinds", multiple=True, default=GAMES, help="Only this kind of game.")
def main(reasons: int, seed: int, kinds: Sequence[str]) -> None:
    for number, text in enumerate(islice(samples(kinds, seed), reasons), 1):
        print(f"{number}. {text}\n")


def samples(kinds: Sequence[str], seed: int) -> Iterator[str]:
    """One from each game: a hint or the review of a slip, a discard or a play, early or late."""
    dice = random.Random(seed)
    for number in count():
        kind, level = kinds[number % len(kinds)], dice.choice(["casual", "club"])
        is_hint, is_play, is_late = (dice.random() < share for share in (0.5, 0.6, 1 / 3))
        wanted = [
            decision
            for decision in decisions(kind, level, f"reasons {seed} {number}")
            if decision.is_play == (is_play and kind != "solitaire")
            if is_hint or decision.grade.is_error
            if _is_late(decision.position) == is_late or "solitaire" in kind
        ]
        if not wanted:
            continue
        decision = dice.choice(wanted)
        if is_hint:
            said = f"You ask for a hint.\nCOACH: {hint(decision.position).text}"
        else:
            said = f"You chose {_cards(decision.chosen.cards)}.\nCOACH: {comment(decision, 0)}"
        yield f"{kind.capitalize()}. {_told(decision.position)} {said}"


def decisions(kind: str, level: str, key: str) -> Iterator[Decision]:
    """The real choices of the first seat, in a game at a table of one level."""
    game = Game.new(rules_for(kind), Shuffle.repeatable(key))
    bots = [Bot(partial(engine.choose, level=level, seed=key)) for _ in game.layout.seats]
    for state, step, _ in Table.of(game, *bots).settled().game.course():
        if isinstance(step, Discard | Play) and step.seat == 0:
            position = game.rules.position(state, 0)
            if len({tuple(card.rank for card in cards) for cards in position.options}) > 1:
                ranked = engine.rank(position)
                chosen = choice_of(
                    step.cards if isinstance(step, Discard) else (step.card,), ranked
                )
                yield Decision(0, Moment(0, state.deal, state.scores, 0), position, ranked, chosen)


def _is_late(position: Position) -> bool:
    return isinstance(position, RacePosition) and position.target - max(position.scores) <= LATE


def _told(position: Position) -> str:
    hand = f"You hold {_cards(position.hand)}."
    if isinstance(position, RacePosition):
        return _told_of_a_race(position, hand)
    if isinstance(position, SolitairePosition):
        return paragraph(
            f"Your total is {position.total}, and you must beat {position.form.to_beat}.",
            f"Cards seen in earlier deals: {_cards(position.seen)}.",
            f"Hand 1 kept {_cards(position.kept)} and sent {_cards(position.crib)}."
            if position.kept
            else "This is Hand 1.",
            hand,
        )
    return (
        f"The pile is {_cards(position.pile)}. {hand} The other hand is {_cards(position.other)}."
    )


def _told_of_a_race(position: RacePosition, hand: str) -> str:
    names = {
        2: ["you", "your opponent"],
        3: ["you", "the player on your left", "the player on your right"],
        4: ["you", "the player on your left", "your partner", "the player on your right"],
    }[len(position.scores)]
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(names, position.scores, strict=True)
    )
    table = f"To {position.target}: {scores}. The dealer is {names[position.dealer]}."
    if position.action is Action.DISCARD:
        return f"{table} {hand}"
    played = ", ".join(f"{symbol(card)} ({names[seat]})" for seat, card in position.played)
    return paragraph(
        table,
        f"The starter is {symbol(position.starter)}, and you sent {_cards(position.discarded)}.",
        f"Played so far: {played}." if played else None,
        f"The pile is {_cards(position.pile)}, and the count {position.count}.",
        hand,
    )


def _cards(cards: Cards) -> str:
    return " ".join(map(symbol, cards)) or "(none)"


if __name__ == "__main__":
    main()
