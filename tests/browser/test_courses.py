"""A teacher runs a course from a phone, and prints its plans."""

import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.test_teaching import check, press, sign_in
from tests.tutor.classroom import Classroom
from tutor.courses import starting
from tutor.courses.ready_made import COURSES


def test_from_a_new_class_to_a_cancelled_evening(new_phone):
    room, phone = Classroom.start(), new_phone(viewport={"width": 320, "height": 568})
    sign_in(phone, room.teacher)
    phone.goto(room.club.get_absolute_url())
    press(phone, "Choose a course")
    phone.get_by_label("First evening").fill("2091-03-06T19:00")
    press(phone, "Start the course")
    press(phone, "Cancel or move an evening")
    phone.get_by_label("What moves").select_option(index=1)
    press(phone, "Move the evenings")
    expect(phone.locator(".weeks li").nth(1)).to_contain_text("March 20, 2091, 19:00")

    press(phone, "Open the next plan")
    press(phone, "Edit")
    phone.get_by_label("Title").fill("Welcome")
    press(phone, "Save")
    check(phone, "Week 1: Welcome")
    assert room.club.courses.get().schedule[0].plan == ""
    press(phone, "Live quiz")
    expect(phone.locator("body")).to_contain_text("Week 1: Welcome")
    assert "/weeks/" not in phone.url


@pytest.mark.parametrize("language", ["en", "ja", "zh-Hans", "zh-Hant"])
def test_every_plan_prints_on_one_page(new_page, language):
    """Letter is the shorter paper, and A4 the narrower. This sheet has the less of each."""
    page = new_page(locale=language)
    for slug in COURSES:
        room = Classroom.start(slug)
        course = starting.start(room.club, slug, timezone.now())
        sign_in(page, room.teacher)
        for week in course.schedule:
            page.goto(week.get_absolute_url())
            pdf = page.pdf(width="210mm", height="11in")
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, week
