"""Questions on real phones' screens, and from a keyboard."""

from random import Random

import pytest
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from playwright.sync_api import expect

from quizzes.kinds.base import LEVELS
from quizzes.kinds.dealing import deal, pose, skills_of, twin
from quizzes.kinds.registry import KINDS
from quizzes.kinds.situation import Situation
from quizzes.models import Question
from quizzes.practice import rounds
from quizzes.rules import EMA_2025
from quizzes.rules.hands import hand
from quizzes.rules.notation import tile
from tests.browser.checks import PHONE_SCREENS, assert_answerable, assert_fits
from tests.browser.test_live import join
from tests.browser.test_teaching import press
from tests.quizzes.live.people import Host
from tests.tutor.classroom import Classroom

USUAL, SMALL = PHONE_SCREENS


def dealt(skill):
    return deal(Random(skill), EMA_2025, skill)


def ask(page, problem):
    """Opens a round that starts with this question."""
    questions = [Question.of(problem), Question.of(problem)]
    first = rounds.start_dealt(AnonymousUser(), "practice", questions, subject=problem.kind)
    page.goto(rounds.url_of(first.attempt, 1))


def chosen(page):
    return page.locator(".answer :checked").evaluate_all("all => all.map(each => each.value)")


@pytest.mark.parametrize("level", LEVELS)
def test_every_kind_and_its_twin_can_be_read_and_answered(phone, level):
    twins = set()
    for kind in KINDS:
        skills = skills_of([kind], EMA_2025, level)
        newest = max(skills, key=lambda skill: skill.level)
        problem = dealt(newest.slug)
        ask(phone, problem)
        assert_answerable(phone, newest.slug)
        if changed := twin(problem):
            twins.add(kind)
            ask(phone, changed)
            assert_answerable(phone, f"the twin of {newest.slug}")
    assert "ippatsu" in twins


@pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES[1:]])
def test_yakuman_and_the_table_fit_in_each_language(new_phone, language):
    page = new_phone(locale=language)
    for skill in ("han.big", "sticks.carried"):
        ask(page, dealt(skill))
        assert_answerable(page, skill)


def test_melds_that_a_question_shows_are_as_large_as_a_hand(phone):
    ask(phone, dealt("accidents.false-meld"))
    expect(phone.locator(".situation .facts .hand")).to_be_visible()
    assert_answerable(phone)


def test_a_lessons_question_is_cued_too(phone):
    phone.goto("/lessons/tiles/name-one/")
    assert_answerable(phone)
    assert phone.locator(".situation .tile").bounding_box()["width"] >= 80


def test_a_live_question_is_cued_too(phone):
    host = Host([dealt("safe.two-riichi")])
    join(phone, host.room.code, "Ann")
    host.advance()
    phone.locator(".answer").wait_for()
    assert_answerable(phone)


def test_an_assigned_question_is_cued_too(phone):
    room = Classroom.start()
    assignment = room.assign(kinds=["ippatsu"], minutes=5, feedback="at-end")
    phone.goto(f"/join/?code={room.club.code}")
    phone.get_by_label("Your name").fill("Ann")
    press(phone, "Join")
    press(phone, "I have saved it")
    phone.goto(room.url("teaching:work", assignment))
    press(phone, "Start the questions")
    phone.locator(".answer").wait_for()
    assert_answerable(phone)


def test_the_cue_leads_to_the_choices_and_a_second_tap_does_not_check(new_phone):
    page = new_phone(viewport=SMALL)
    ask(page, dealt("safe.two-riichi"))
    for _question in range(2):
        cue = page.get_by_role("button", name="More below")
        cue.click()
        assert page.get_by_role("button", name="Check").is_disabled()
        expect(cue).to_have_count(0)
        expect(page.locator(".answer .chip").last).to_be_in_viewport(ratio=1)
        page.locator(".answer input").first.check()
        page.get_by_role("button", name="Check").click()
        page.get_by_role("link", name="Next", exact=True).click()


def rows_of_hand(page):
    """The tiles of each row, as a string of their ranks."""
    placed = page.locator(".situation .hand .tile").evaluate_all(
        "all => all.map(each => [each.getBoundingClientRect().bottom, each.dataset.tile ?? '#'])"
    )
    rows = {}
    for bottom, name in placed:
        rows[round(bottom)] = rows.get(round(bottom), "") + name[0]
    return list(rows.values())


def holding(held, drawn):
    return pose("basics", Situation(ask="complete", hand=hand(held), tile=tile(drawn)), EMA_2025)


def test_a_hand_breaks_between_suits_only_where_one_row_is_too_small(phone):
    for held, width, rows in [
        ("123m4567p789s115z", 390, ["1234567789", "1155"]),
        ("123m4567p789s115z", 320, ["1234567", "7891155"]),
        ("123m4567p789s115z", 568, ["12345677891155"]),
        ("1112345678999m", 320, ["1112345", "6789995"]),
        ("123m5z ankan:1111z kan:2222z pon:333z", 320, ["12355", "#11#", "2222333"]),
    ]:
        phone.set_viewport_size({"width": width, "height": 664})
        ask(phone, holding(held, "5z"))
        assert rows_of_hand(phone) == rows
        assert_fits(phone)


def test_a_learner_may_choose_one_row(new_phone):
    page = new_phone(viewport=USUAL)
    ask(page, holding("123m4567p789s115z", "5z"))
    page.locator(".menu summary").click()
    page.get_by_label("Hand on a phone").select_option("one-row")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("html.one-row")).to_be_visible()
    page.wait_for_load_state()
    assert rows_of_hand(page) == ["12345677891155"]
    assert_fits(page)


def test_a_number_is_chosen_by_typing_it(desktop):
    for skill, keys, values in [
        ("han.big", "10", ["10"]),
        ("han.big", "11", ["11"]),
        ("han.big", "13", ["13"]),
        ("han.big", "14", ["4"]),
        ("han.big", "0", ["0"]),
        ("fu.kans", "25", ["25"]),
        ("fu.kans", "30110", ["110"]),
        ("basics.name-tile", "23", ["p", "3"]),
        ("basics.name-tile", "11", ["m", "1"]),
    ]:
        ask(desktop, dealt(skill))
        desktop.keyboard.type(keys)
        assert chosen(desktop) == values


def test_digits_typed_apart_are_two_choices(desktop):
    ask(desktop, dealt("han.big"))
    desktop.keyboard.type("12", delay=1600)
    assert chosen(desktop) == ["2"]


def test_a_follow_up_shows_for_its_own_verdict_even_after_a_reload(phone):
    ask(phone, dealt("basics.name-tile"))
    prompts = phone.locator(".follow-up:visible")
    expect(prompts).to_have_count(0)
    phone.get_by_role("radio", name="Circles").check()
    phone.get_by_label("Wind or dragon").check()
    expect(prompts).to_have_attribute("data-after", "z")
    phone.reload()
    expect(prompts).to_have_attribute("data-after", "z")


def test_without_scripts_a_follow_up_comes_after_the_verdict_is_sent(new_phone):
    page, problem = new_phone(java_script_enabled=False), dealt("basics.name-tile")
    ask(page, problem)
    suit, rank = problem.solution.key[0]
    for field, value in (("a", suit), (f"a-{suit}", rank)):
        page.locator(f'[name="{field}"][value="{value}"]').check()
        page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict h2")).to_have_text("Right")
