"""On a phone, the whole of a lesson's step is in view or cued."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lessons.catalog import course
from tests.browser.checks import PHONE_SCREENS

FIT = Path(__file__).with_name("lesson_fit.js").read_text()
ACTIVITIES = ("options", "tap", "kind", "acts", "handle")


def longest_step(activity):
    steps = [
        (lesson, step)
        for lesson in course().values()
        for step in lesson.steps
        if getattr(step, activity)
    ]
    return max(steps, key=lambda found: len(found[0].text[found[1].id].body))


def assert_in_view_or_cued(page):
    for screen in PHONE_SCREENS:
        page.set_viewport_size(screen)
        assert page.evaluate(FIT) == [], f"{page.url} at {screen}"


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_a_long_step_is_in_view_or_cued(phone, activity):
    lesson, step = longest_step(activity)
    phone.goto(lesson.url_of(step))
    assert_in_view_or_cued(phone)


def test_what_follows_an_answer_is_in_view_or_cued(phone):
    phone.goto("/lessons/ankan-after-riichi/three-conditions/")
    phone.get_by_role("button", name="No", exact=True).click()
    expect(phone.locator("main .notice.right")).to_be_visible()
    assert_in_view_or_cued(phone)


def test_the_walls_stacks_are_wide_enough_to_tap(phone):
    phone.goto("/lessons/seats-and-wall/building/")
    phone.get_by_role("button", name="West").click()
    expect(phone.locator(".pieces button")).to_have_count(8)
    assert_in_view_or_cued(phone)


def test_a_term_opens_and_closes_in_a_browser_with_no_popovers(phone):
    def as_old_browsers_read_it(route):
        css = route.fetch().text().replace("selector(:popover-open)", "selector(:unknown)")
        route.fulfill(body="[popover] { display: inline }" + css, content_type="text/css")

    phone.route("**/css/site*.css", as_old_browsers_read_it)
    phone.add_init_script(
        """delete HTMLElement.prototype.popover;
        addEventListener("click", (event) => event.preventDefault());"""
    )
    phone.goto("/lessons/waits/ready/")
    meaning = phone.locator("[popover]:visible")
    expect(meaning).to_have_count(0)
    phone.get_by_role("button", name="pair").click()
    expect(meaning).to_contain_text("Two identical tiles")
    expect(meaning).to_be_in_viewport(ratio=1)
    expect(phone.locator(":popover-open")).to_have_count(0)
    phone.get_by_role("button", name="Close").click()
    expect(meaning).to_have_count(0)


@pytest.mark.parametrize(
    "address",
    ["waits/not-ready", "dora/ura", "triplet-yaku/toitoi", "turns-and-calls/draw-and-discard"],
)
def test_a_usual_step_needs_no_scroll(phone, address):
    phone.set_viewport_size(PHONE_SCREENS[0])
    phone.goto(f"/lessons/{address}/")
    foot = phone.locator("[data-more]").bounding_box()
    assert foot["y"] + foot["height"] <= phone.locator(".actions").bounding_box()["y"]


def test_the_whole_menu_is_in_view_over_a_step(phone):
    phone.set_viewport_size(PHONE_SCREENS[0])
    phone.goto("/lessons/tiles/")
    expect(phone.get_by_role("link", name="‹ The tiles")).to_be_in_viewport(ratio=1)
    phone.locator(".menu summary").click()
    expect(phone.get_by_role("button", name="Apply")).to_be_in_viewport(ratio=1)
