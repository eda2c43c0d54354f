"""Questions on danger and judgement fit a phone."""

from playwright.sync_api import expect

from quizzes.kinds.registry import KINDS
from tests.browser.checks import assert_accessible, assert_answerable


def test_every_answer_is_in_view_or_cued(phone):
    for skill in (*KINDS["danger"].skills, *KINDS["judgement"].skills):
        phone.goto(f"/practice/{skill.kind}/?skill={skill.slug}")
        assert_answerable(phone, skill.slug)
    expect(phone.locator(".question-head")).to_contain_text("Advice")
    assert_accessible(phone)
