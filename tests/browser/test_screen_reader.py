"""What is said: everything that comes into a live region, in order."""

import re

from playwright.sync_api import expect

from tests.browser import prepared

_LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const element = target.closest ? target : target.parentElement;
      if (!element?.closest("[role=log], [role=status]")) continue;
      for (const node of type === "childList" ? addedNodes : [target]) heard.push(node.textContent);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
PROMPTS = {
    "discard": r"Choose two cards",
    "cut": r"^Cut the pack",
    "cut-for-deal": r"cut again",
    "play": r"^(Your lead|The count is \d+)\.$",
    "claim": r"^Count your (hand|crib)",
    "reading": r"^(Next deal|Next count|See the result), when you are ready",
    "over": r"win",
}


def listen_after(player, words):
    expect(player.page.get_by_role("log")).to_contain_text(words)
    player.page.evaluate(_LISTEN)


def heard(player):
    return [words for words in player.page.evaluate("heard.splice(0)") if words]


def test_a_whole_game_is_spoken_with_each_score_and_each_prompt(player):
    player.open(prepared.seeded(target=61, counting="muggins"))
    listen_after(player, "Cut for deal")
    score, asked = [0, 0], set()
    while player.waiting_for != "over":
        player.act()
        lines = heard(player)
        assert re.search(PROMPTS[player.waiting_for], lines[-1]), lines
        assert lines.count(lines[-1]) == 1
        asked.add(player.waiting_for)

        for spoken in re.findall(r"You (\d+), Computer (\d+)\.", " ".join(lines)):
            score = [int(points) for points in spoken]
        assert score == player.scores()

        if player.waiting_for == "discard":
            hand = player.playable.evaluate_all("cards => cards.map(card => card.ariaLabel)")
            assert re.search(".*".join(hand), " ".join(lines))
    assert asked >= PROMPTS.keys() - {"cut-for-deal"}


def test_keys_count_along_the_hand_as_it_was_spoken_and_each_choice_is_said(player):
    player.open(prepared.dealt("AS AH AD AC KH KD", "QS TC 9D 9H 2S 2D"))
    listen_after(player, "Choose two cards")
    dealt = player.page.get_by_role("log").text_content()
    assert re.search("ace of clubs.*ace of diamonds.*ace of hearts.*ace of spades", dealt)
    for key in "1414":
        player.page.keyboard.press(key)
    assert heard(player) == [
        "Chosen: ace of clubs.",
        "Chosen: ace of clubs and ace of spades.",
        "Chosen: ace of spades.",
        "No card chosen.",
    ]


def test_the_first_deal_and_the_first_lesson_come_after_their_live_region_has(player):
    player.open(prepared.richest_solitaire(), stop_clock=True, speed="instant")
    player.page.evaluate("localStorage['fifteen-two:1:guide:solitaire'] = '[]'")
    player.page.reload()
    narration = player.page.get_by_role("log")
    player.page.wait_for_load_state()
    player.page.clock.run_for(200)  # The page asks for its game once it has been painted.
    expect(narration).to_be_empty()
    player.page.evaluate(_LISTEN)
    player.page.clock.resume()
    expect(narration).to_contain_text("The pack lasts four deals")
    assert re.search("5 of hearts.*The pack lasts", " ".join(heard(player)))


def test_an_undo_is_spoken(player):
    player.open(prepared.richest_solitaire())
    player.act()
    listen_after(player, "Hand 2 for your crib")
    player.press(player.button("Undo"))
    player.moved()
    assert heard(player)[-2:] == [
        "Taken back. Total 0.",
        "Choose two cards from Hand 1 for your crib.",
    ]
