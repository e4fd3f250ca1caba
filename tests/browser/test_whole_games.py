"""Both games from the first screen to the last."""

from playwright.sync_api import expect

from tests.browser import prepared

LOOKS = ["you", "rival"]


def reload_each_new_phase(player, check=lambda: None):
    """Play to the end. A reload must bring back the very same table."""
    reloaded = []
    while True:
        check()
        if reloaded.count(player.waiting_for) < 2:
            reloaded.append(player.waiting_for)
            before = player.sees()
            player.reload()
            assert player.sees() == before, player.waiting_for
        if player.waiting_for == "over":
            return set(reloaded)
        player.act()


def test_two_player_survives_a_reload_in_every_phase(player):
    def pegs_agree_with_scores():
        assert [player.pegs(look)[-1] for look in LOOKS] == player.scores()

    player.open(prepared.seeded(target=61, counting="practice"))
    phases = reload_each_new_phase(player, pegs_agree_with_scores)

    assert phases == {"cut-for-deal", "discard", "cut", "play", "claim", "reading", "over"}
    assert player.scores() == player.stored()["scores"]
    assert max(player.scores()) == 61


def test_solitaire_survives_a_reload_in_every_phase(player):
    starters = []

    def note_the_possible_starters():
        if player.page.get_by_text("from Hand 2").count():
            starters.append(player.page.locator(".cell:not(.gone, .mark)").count())

    player.start("solitaire", counting="practice")
    phases = reload_each_new_phase(player, note_the_possible_starters)

    assert phases == {"discard", "claim", "reading", "over"}
    assert starters == [40, 27, 14, 1]
    [total] = player.stored("solitaire")["scores"]
    deals = player.page.locator(".result .sum").all_inner_texts()
    assert sum(map(int, deals)) == total == player.scores()[0]
    expect(player.page.locator(".result .chip")).to_have_count(52)


def test_a_reload_in_the_middle_of_a_count_goes_on_from_the_same_call(player):
    player.open(prepared.richest_show(), stop_clock=True)
    player.run_until_seen(".count:nth-child(2) li:nth-child(3):not(.unsaid)")
    before = player.sees()

    player.page.reload()
    player.run_until_seen(".show")

    assert player.sees() == before
    assert player.page.locator(".count-total").all_inner_texts() == ["29", "6", ""]


def test_a_whole_game_by_keyboard_alone(player):
    page, key = player.page, player.page.keyboard.press
    player.start(target=61, counting="muggins")
    keys = {
        "discard": ["Space", "ArrowRight", "Space", "ArrowDown", "Enter"],
        "play": ["ArrowUp", "Enter"],
        "claim": ["8", "Enter"],
    }
    while player.waiting_for != "over":
        expect(page.locator(".mat button:focus")).to_have_count(1)
        # Another key comes first, or Enter would be the echo of the last one.
        for name in keys.get(player.waiting_for, ["ArrowDown", "Enter"]):
            key(name)
        player.moved()

    expect(page.get_by_role("log")).to_contain_text("win")
    loser = "you" if player.scores()[0] < 61 else "rival"
    expect(page.locator(".result header")).to_be_focused()
    key("ArrowDown")
    key("Enter")
    assert player.moved() == "discard"
    expect(page.locator(f".plate.{loser}")).to_contain_text("Dealer")


def test_the_last_screen_accounts_for_every_point_and_every_hand(player):
    game = prepared.cut_short()
    player.open(game)

    for number, seat in enumerate(LOOKS):
        *parts, total = map(int, player.page.locator(f".split .{seat} td").all_inner_texts())
        assert sum(parts) == total == game.scores[number]
    result = player.page.locator(".result")
    expect(result).to_contain_text("A double skunk! 3 match points.")
    expect(result.locator(".line")).to_have_count(1 + 3)
    for name in ("Review", "Fair deal?", "Rematch"):
        expect(player.button(name)).to_be_visible()
