"""A teacher writes problems, and uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_teaching import check, press, sign_in
from tests.tutor.bank.problems import ONE_OF_EACH, keep
from tests.tutor.classroom import Classroom


def test_a_teacher_adds_a_hand_of_their_own(desktop):
    room = Classroom.start()
    sign_in(desktop, room.teacher)
    desktop.goto(room.assign().get_absolute_url())
    press(desktop, "Add your own question")
    desktop.get_by_label("Question", exact=True).select_option("kan")
    desktop.get_by_label("Hand", exact=True).fill("1234m 444555666p")
    desktop.get_by_label("Drawn or winning tile").fill("4p")
    desktop.keyboard.press("Enter")
    check(desktop, "May you declare a concealed kan")
    assert not room.owner.problems.exists()
    press(desktop, "Save")
    press(desktop, "Preview")
    expect(desktop.locator(".previewed")).to_have_count(5)


def test_a_teacher_gives_a_hand_from_the_desk_their_own_answers(phone):
    room = Classroom.start()
    sign_in(phone, room.teacher)
    phone.goto("/desk/?hand=344556m24678s66z&dora=9p")
    press(phone, "Ask a class what they would do")
    phone.get_by_label("Choice 1", exact=True).fill("Riichi")
    expect(phone.get_by_label("Choice 3", exact=True)).to_be_hidden()
    phone.get_by_label("Choice 2", exact=True).fill("Stay silent")
    expect(phone.get_by_label("Choice 3", exact=True)).to_be_visible()
    press(phone, "Save")
    expect(phone.get_by_text("Give at least one answer full marks.")).to_be_in_viewport()
    phone.get_by_label("Mark for choice 1").select_option("full")
    press(phone, "Save")
    check(phone, "Question added.")
    assert room.owner.problems.get().answers == [["Riichi", "full"], ["Stay silent", "none"]]


def test_a_teacher_finds_some_problems_and_prints_them(phone):
    room = Classroom.start()
    for values in ONE_OF_EACH:
        keep(room.owner, values)
    sign_in(phone, room.teacher)
    phone.goto("/teach/problems/")
    phone.get_by_role("searchbox").fill("view")
    press(phone, "Tick all")
    phone.get_by_role("searchbox").fill("")
    phone.get_by_label("The famous kan").check()
    press(phone, "Use the ticked (3)")
    press(phone, "Print a worksheet")
    check(phone, "Patience pays.")


@pytest.mark.parametrize("submits", [True, False])
def test_a_mistake_at_the_desk_comes_into_view(phone, submits):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto("/desk/?hand=344556m24678s66z&edit=1")
    phone.get_by_text("Riichi, winds, wall and more").click()
    phone.get_by_label("Also in view", exact=True).last.fill("9z")
    phone.keyboard.press("Enter" if submits else "Tab")
    expect(phone.locator("#mistakes .notice")).to_be_in_viewport(ratio=1)
