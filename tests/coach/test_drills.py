import random
from functools import cache
from itertools import chain, islice

import pytest

from cribbage import engine
from cribbage.cards import from_code, from_codes
from cribbage.cards.scoring import score_hand, total
from cribbage.coach.drills import progress as progresses
from cribbage.coach.drills.difficulty import CLEAR, HARDEST, level_of_count, obvious
from cribbage.coach.drills.finding import Found, deals, find
from cribbage.coach.drills.marking import answers_to, mark
from cribbage.coach.drills.progress import LONGEST, Asked, Progress, Source
from cribbage.coach.drills.questions import Drill, Show, Topic, read_question, write_question
from cribbage.coach.grades import NOISE
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat, described
from tests.coach.habits import HABITS, asked_from, share_right

COUNTING, MISTAKES = Topic(Drill.COUNT), Topic()


@cache
def questions(drill):
    return [found.question for deal in islice(deals(Topic(drill), "test"), 24) for found in deal]


def ranks(choice):
    return sorted(card.rank for card in choice.cards)


@pytest.mark.parametrize("drill", [Drill.DISCARD, Drill.PLAY])
def test_a_choice_has_one_clear_answer_and_it_is_not_the_obvious_one(drill):
    assert len(questions(drill)) > 2
    for position in questions(drill):
        best, *others = ranked = engine.rank(position)
        assert all(best.win - each.win > NOISE for each in others if ranks(each) != ranks(best))
        plain = obvious(position, ranked)
        assert best.win - plain.win >= CLEAR
        right, wrong = mark(position, best.move), mark(position, plain.move)
        assert (right.right, wrong.right) == (True, False)
        assert wrong.why.startswith(right.why)


@pytest.mark.parametrize("drill", HABITS)
def test_no_habit_passes_for_skill(drill):
    """A player goes up a level only by getting more than two in three right."""
    for level in (1, 2):  # So few deals have too few of the hardest to judge by.
        found = [*chain.from_iterable(islice(deals(Topic(drill), "habits", level), 300))]
        asked = asked_from(found, Topic(drill), level)
        shares = {name: share_right(habit, asked) for name, habit in HABITS[drill].items()}
        assert max(shares.values()) <= 0.55, (level, shares)


@pytest.mark.parametrize("level", [1, 2])
def test_rules_of_thumb_pass_over_few_discards_of_the_level_that_is_wanted(level):
    def found_for(wanted):
        found = chain.from_iterable(islice(deals(Topic(Drill.DISCARD), "few", wanted), 200))
        return {each for each in found if each.level == level}

    some, every = found_for(level), found_for(HARDEST)
    assert some <= every
    assert len(some) > 2 / 3 * len(every)


def test_a_count_has_one_right_answer():
    assert len(questions(Drill.COUNT)) > 2
    for show in questions(Drill.COUNT):
        right = [move.number for move in answers_to(show) if mark(show, str(move)).right]
        assert right == [total(score_hand(show.hand, show.starter, crib=show.crib))]


def test_the_obvious_move_shows_the_most_points_or_follows_the_rules_of_thumb():
    def plain(position):
        return obvious(position, engine.rank(position)).move

    assert (
        plain(by_seat(DiscardPosition(from_codes("2C 5H 5D 9S JC QD"), False))) == "discard 2C 9S"
    )
    known = from_codes("QC QD"), from_code("AS")
    hand, [seven] = from_codes("3C 5H 8D KS"), from_codes("7H")
    assert plain(by_seat(PlayPosition(hand, *known, (), (), False))) == "play 3C"
    assert (
        plain(by_seat(PlayPosition(hand, *known, ((seven, False),), (seven,), True))) == "play 8D"
    )


@pytest.mark.parametrize(
    ("cards", "level"),
    [
        ("5H KD KC 8S QH", None),
        ("2H 4D 9C KS QH", 1),
        ("2H 3D 4C 4S QH", 2),
        ("4H 5D 5C 6S 6H", 3),
    ],
)
def test_a_count_is_as_hard_as_there_are_things_to_miss(cards, level):
    *hand, starter = from_codes(cards)
    assert level_of_count(Show(tuple(hand), starter, crib=False)) == level


def test_a_seed_finds_the_same_question_on_the_topic_and_level_that_are_wanted():
    found = find(Topic(Drill.PLAY, dealer=False, street=4), 1, "again")
    assert found == find(Topic(Drill.PLAY, dealer=False, street=4), 1, "again")
    assert (found.level, found.question.is_dealer, found.question.standing[0] > 90) == (
        1,
        False,
        True,
    )


@pytest.mark.parametrize("drill", Drill)
def test_a_question_reads_back(drill):
    for question in questions(drill):
        # A question is written from its player's side, so it comes back in the first seat.
        expected = question if drill == "count" else by_seat(described(question))
        assert read_question(write_question(question)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5H 5D", "not a question"),
        ("[" * 5000, "not a question"),
        ('["count","5H 5D 5C","JS",false]', "four cards"),
        ('["count","5H 5D 5C JS","JS",false]', "twice"),
        ('["discard","5H 5D 5C JS 2C 3C",true,[121,0],121]', "0 to 120"),
    ],
    ids=range(5),
)
def test_a_bad_question_is_refused_with_its_cause(text, cause):
    with pytest.raises((UnreadableError, IllegalError), match=cause):
        read_question(text)


def test_a_move_that_is_not_open_is_refused():
    with pytest.raises(IllegalError, match="does not answer"):
        mark(questions(Drill.DISCARD)[0], "claim 4")


@pytest.fixture
def drill(monkeypatch):
    """Answers a run of questions. New ones are taken in turn from those found above."""
    fresh = iter(questions(Drill.COUNT) * 3)
    monkeypatch.setattr(progresses, "find", lambda _, level, __: Found(next(fresh), level))

    def drill(progress, marks, topic=COUNTING, mistakes=()):
        asked = []
        for right in marks:
            asked.append(progress.next_in(topic, mistakes, ""))
            progress = Progress.from_text(progress.after(asked[-1], right=right).to_text())
        return progress, asked

    return drill


def test_questions_get_harder_with_right_answers_and_easier_with_wrong(drill):
    progress, asked = drill(Progress(), [True] * 13)
    assert [each.level for each in asked] == [1] * 4 + [2] * 4 + [HARDEST] * 5
    assert progress.level(Drill.PLAY) == 1
    assert drill(progress, [False] * 2)[0].level(Drill.COUNT) == 2


def test_a_miss_comes_back_after_a_rest_until_it_is_got_right(drill):
    progress, asked = drill(Progress(), [False, *[True] * 4, False, *[True] * 7])
    again = [at for at, each in enumerate(asked) if each.source is Source.MISSED]
    assert again == [5, 9]
    assert {asked[at].question for at in again} == {asked[0].question}
    assert progress.next_in(MISTAKES, (), "") is None


def test_a_mistake_from_a_game_is_asked_in_its_own_drill_until_it_is_mended(drill):
    position = questions(Drill.DISCARD)[0]
    mistakes = [write_question(position)]
    progress, asked = drill(Progress(), [True] * 2, COUNTING, mistakes)
    assert {each.source for each in asked} == {Source.NEW}
    progress, asked = drill(progress, [False, True], MISTAKES, mistakes)
    assert asked == [Asked(position, Source.GAME), Asked(position, Source.MISSED)]
    assert progress.next_in(MISTAKES, mistakes, "") is None


def test_every_other_question_is_new_however_many_are_missed(drill):
    _, asked = drill(Progress(), [False] * 12)
    assert {each.source for each in asked[::2]} == {Source.NEW}


def test_progress_in_a_later_format_is_refused():
    with pytest.raises(UnreadableError, match="version"):
        Progress.from_text(Progress(version=2).to_text())


def test_progress_fits_in_the_settings_and_keeps_the_latest_misses():
    found = chain.from_iterable(deals(Topic(Drill.PLAY), "many"))
    questions = [each.question for each in islice(found, 50)]
    progress = Progress(met=[f"{random.Random(at).getrandbits(20):05x}" for at in range(200)])
    for question in questions:
        text = progress.after(Asked(question, Source.NEW), right=False).to_text()
        progress = Progress.from_text(text)
        assert len(text) <= LONGEST
    assert list(progress.missed)[-30:] == [write_question(each) for each in questions[-30:]]
