"""Takes the README's pictures: `uv run python -m tests.browser.screenshots`."""

import base64
import tempfile
from pathlib import Path

from cribbage import engine
from cribbage.cards.scoring import Kind
from cribbage.rules.events import Counted, Pegged
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase
from tests.browser import prepared
from tests.browser.checks import at_rest
from tests.browser.harness import Server, chromium
from tests.browser.player import Player
from tests.driving import YOU, solitaire_game

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SEEDS_TRIED = 1000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 2}
SIDE_BY_SIDE = """<body style="margin: 0; height: 100vh; background: #e2d3b6; display: flex;
  align-items: center; justify-content: space-evenly">{}"""
FRAMED = """<img src="data:image/png;base64,{}" style="width: 390px; border: 9px solid #2b2118;
  border-radius: 30px; box-shadow: 0 10px 30px #0005">"""


def first_to_reach(moment, new_game):
    """Play seeded games well, until one comes to a moment worth a picture."""
    for seed in range(SEEDS_TRIED):
        game = new_game(seed)
        while not game.over:
            if moment(game):
                return game
            choosing = game.phase in (Phase.DISCARD, Phase.PLAY)
            game.move(engine.rank(game.position())[0].move if choosing else game.legal_moves[0])
    raise LookupError(f"no game came to {moment.__name__}")


def a_run_to_answer(game):
    last = game.events[-1] if game.events else None
    run = isinstance(last, Pegged) and any(item.kind is Kind.RUN for item in last.items)
    court = any(card.rank > 10 for card in game.hand(YOU))
    yours = game.to_move == YOU and len(game.hand(YOU)) == 3
    return run and court and yours and game.state.deal >= 5


def a_good_show(game):
    counts = [event for event in game.events[-9:] if isinstance(event, Counted)]
    calls = [len(count.items) for count in counts]
    return game.state.deal >= 4 and len(calls) == 3 and min(calls) >= 2 and sum(calls) == 8


def a_third_deal(game):
    courts = sum(card.rank > 10 for card in game.state.hand)
    return game.state.deal == 3 and game.state.kept and courts >= 2 and game.state.total > 50


def picture(browser, server, game, screen, **settings):
    context = browser.new_context(**screen)
    player = Player(context.new_page(), server)
    player.open(game, **settings)
    if game.rules.name == "solitaire":
        player.hint()
    player.page.wait_for_load_state("networkidle")
    at_rest(player.page)
    return player.page


def save(page, name):
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=88)


def main():
    play = first_to_reach(a_run_to_answer, prepared.seeded)
    show = first_to_reach(a_good_show, prepared.seeded)
    solitaire = first_to_reach(a_third_deal, lambda seed: solitaire_game(Shuffle.repeatable(seed)))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        chromium() as browser,
    ):
        server.wait_for_engine()
        save(picture(browser, server, play, DESKTOP), "two-player")
        save(picture(browser, server, solitaire, DESKTOP, theme="dark"), "solitaire")

        scenes = [(play, "light"), (show, "light"), (solitaire, "dark")]
        phones = [picture(browser, server, game, PHONE, theme=theme) for game, theme in scenes]
        shots = [base64.b64encode(phone.screenshot()).decode() for phone in phones]
        montage = browser.new_page(viewport={"width": 1380, "height": 870}, device_scale_factor=1.5)
        montage.set_content(SIDE_BY_SIDE.format("".join(map(FRAMED.format, shots))))
        save(montage, "phones")


if __name__ == "__main__":
    main()
