"""Questions on accidents and standings fit a phone."""

from playwright.sync_api import expect

from quizzes.kinds import tournament
from tests.browser.checks import assert_accessible, assert_answerable


def test_every_answer_is_in_view_or_cued(phone):
    for skill in (skill for kind in tournament.KINDS for skill in kind.skills):
        phone.goto(f"/practice/{skill.kind}/?skill={skill.slug}")
        assert_answerable(phone, skill.slug)
    expect(phone.locator(".scoreboard dd")).to_have_count(4)
    expect(phone.locator(".scoreboard .own")).to_contain_text("You")
    assert_accessible(phone)
