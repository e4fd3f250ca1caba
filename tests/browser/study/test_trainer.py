import pytest
from playwright.sync_api import expect

from cribbage import count_hand
from tests.browser import prepared
from tests.browser.checks import resize
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, button, choose


@pytest.fixture
def trainer(page, player):
    player.open()
    player.open_panel("Trainer")
    return page.get_by_role("dialog")


def cards_in(part):
    part.locator(".swatch [data-card]").first.wait_for()
    return part.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def enter(page, count):
    page.keyboard.type(str(count))
    expect(button(page, f"It counts {count}")).to_be_focused()
    page.keyboard.press("Enter")
    return page.locator(".verdict").inner_text()


def true_count(page, trainer, heading):
    expect(trainer.locator(".eyebrow")).to_contain_text(heading)
    expect(trainer.locator("h3")).to_be_focused()
    crib = "crib" in trainer.locator("h3").inner_text()
    return count_hand(" ".join(cards_in(trainer)), crib=crib).total


def test_a_drill_is_five_questions_and_a_miss_outlasts_a_reload(page, player, trainer):
    button(page, "Counting").click()
    worth, missed = true_count(page, trainer, "1 of 5"), cards_in(trainer)
    assert enter(page, 19) == f"It counts {worth}, not 19."
    for number in range(2, 6):
        button(page, "Next").click()
        assert enter(page, true_count(page, trainer, f"{number} of 5")).startswith("Right")
    button(page, "Next").click()
    expect(trainer).to_contain_text("4 of 5 right")

    player.reload()
    player.open_panel("Trainer")
    button(page, "Your mistakes").click()
    assert (true_count(page, trainer, "You missed this before"), cards_in(trainer)) == (
        worth,
        missed,
    )
    enter(page, worth)
    button(page, "Next").click()
    expect(trainer).to_contain_text("All put right")


def test_a_whole_question_is_in_sight_on_a_phones_side(page, trainer):
    resize(page, (844, 390))
    button(page, "Counting").click()
    for part in (".swatch", ".keypad", ".onward .button"):
        expect(trainer.locator(part)).to_be_in_viewport(ratio=1)
    assert trainer.locator(".sheet-body").evaluate("it => it.scrollHeight === it.clientHeight")


@pytest.mark.api_errors(0, 422)
def test_the_hand_of_the_day_survives_a_cut_line_and_bad_notes_and_is_answered_once(page, trainer):
    page.evaluate("""localStorage.setItem("fifteen-two:1:settings", '{"trainer": "{damaged"}')""")
    button(page, "Hand of the day").click()
    for at in (0, 1):
        trainer.locator(".held button").nth(at).click()
    page.context.set_offline(True)
    button(page, "Send to").click()
    expect(trainer.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    button(page, "Send to").click()
    expect(trainer.get_by_role("row", name="your choice")).to_be_visible()
    verdict = trainer.locator(".verdict").inner_text()

    button(page, "Done").click()
    expect(button(page, "Hand of the day")).to_be_focused()
    page.keyboard.press("Enter")
    expect(trainer.locator(".verdict")).to_have_text(verdict, use_inner_text=True)
    assert_fit_for_a_phone(page)


def test_statistics_lead_to_the_drill_for_what_costs_most(page, player, server):
    server.seat(page.context, prepared.played_out(prepared.seeded(1, 61)))
    player.open()
    player.open_panel("Your games")
    choose(page, "Statistics")
    practise = button(page, "Practise")
    topic = practise.inner_text().removeprefix("Practise ")
    [kind] = answer_to(page, "/api/statistics")["kinds"]
    figures = kind["groups"]["regular"]
    worst = max(figures["losses"], key=lambda row: row["cost"])
    expect(page.locator(".losses mark")).to_have_text(f"{100 * max(worst['streets']):.1f}%")
    expect(page.get_by_text(f"Your best hand: {figures['best_hand']['points']}")).to_be_visible()

    practise.click()
    expect(page.locator(".question .eyebrow")).to_contain_text(topic, ignore_case=True)
    expect(page.locator(".question")).to_contain_text(
        "You deal" if worst["dealer"] else "They deal"
    )
