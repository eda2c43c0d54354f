"""Stepping through a run of play."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_answerable


def test_the_table_steps_back_and_forward_on_a_swapped_question(phone):
    phone.goto("/practice/ippatsu/?level=1")
    phone.get_by_label("Yes", exact=True).check()
    phone.get_by_role("button", name="Check").click()
    phone.get_by_role("link", name="Next").click()
    expect(phone.get_by_text("Question 2 of 10")).to_be_visible()

    view, current = phone.locator(".play-view"), phone.locator(".play-log [aria-current]")
    last = view.inner_html()
    phone.get_by_label("No", exact=True).check()
    phone.get_by_role("button", name="Replay from the start").click()
    expect(current).to_have_text("We join the hand here.")
    assert view.inner_html() != last
    for _ in range(phone.locator(".play-log li").count() - 1):
        phone.get_by_role("button", name="Step forward").click()
        expect(current).to_be_in_viewport()
    assert view.inner_html() == last
    expect(phone.get_by_role("button", name="Replay from the start")).to_be_focused()
    expect(phone.get_by_label("No", exact=True)).to_be_checked()

    phone.get_by_role("button", name="Step back").click()
    expect(phone.locator(".board-says")).to_have_count(0)
    assert_accessible(phone)


def test_the_whole_story_is_shown_and_a_line_shows_its_step(phone):
    phone.goto("/practice/ippatsu/?level=3")
    assert_answerable(phone)
    assert phone.get_by_role("button", name="Step back").bounding_box()["width"] >= 44
    second = phone.locator(".play-log li").nth(1)
    second.click()
    expect(second).to_have_attribute("aria-current", "step")
    expect(phone.get_by_role("button", name="Step forward")).to_be_visible()
