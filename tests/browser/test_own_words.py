"""A flag and its reply, between a learner's phone and a teacher's desktop."""

from playwright.sync_api import expect

from tests.browser.test_teaching import check, press, sign_in
from tests.tutor.classroom import Classroom, browser_of, sit


def test_flagging_keeps_a_half_made_answer_and_the_reply_comes_back(phone, desktop):
    room = Classroom.start()
    sitting = sit(room.add("Ann"), room.assign(title="Week 1"))
    sign_in(phone, browser_of(sitting.member.user))
    phone.goto(room.url("teaching:question", sitting, 1))
    choice = phone.locator(".answer input").first
    choice.check()
    phone.get_by_text("Flag this question").click()
    phone.get_by_label("What seems wrong?").fill("Which rules?")
    press(phone, "Send to your teacher")
    expect(phone.get_by_text("Flagged for your teacher")).to_be_visible()
    expect(choice).to_be_checked()
    expect(phone.get_by_text("Flagged for your teacher")).to_be_focused()

    sign_in(desktop, room.teacher)
    desktop.goto(room.url("teaching:answer", sitting, 1))
    desktop.get_by_label("Reply (optional)").fill("The club's.\nCount the `5p`.")
    press(desktop, "Keep the mark")
    check(desktop, "They have not read it yet")

    phone.goto("/classes/")
    press(phone, "Your teacher replied: Week 1, question 1")
    check(phone, "Count the")
