import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.test_teaching import press, sign_in
from tests.browser.wifi import Wifi
from tests.tutor.classroom import Classroom, right, sit
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs import membership


def check(page):
    assert_fits(page)
    assert_accessible(page)


def fill(page, button, **fields):
    check(page)
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    page.locator("main").get_by_role("button", name=button).click()


def test_sign_up_on_a_phone_recover_on_a_desktop_and_leave(phone, desktop):
    phone.goto("/account/sign-in/?next=/account/")
    check(phone)
    phone.get_by_role("link", name="Create an account").click()
    fill(phone, "Create an account", username="Mei", password="short")
    expect(phone.get_by_text("too short")).to_be_visible()
    fill(phone, "Create an account", password="four concealed triplets")
    code = phone.locator(".secret-code").inner_text()
    check(phone)
    phone.get_by_role("link", name="I have saved it").click()
    expect(phone.get_by_text("Signed in as mei")).to_be_visible()
    check(phone)

    desktop.goto("/account/recover/?next=/account/")
    fill(desktop, "Change password", username="mei", code=code, new_password="thirteen orphans")
    desktop.get_by_role("link", name="I have saved it").click()
    with desktop.expect_download() as download:
        desktop.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["accounts.user"][0]["username"] == "mei"
    desktop.get_by_role("link", name="Delete my data").click()
    fill(desktop, "Delete my data", password="thirteen orphans")
    expect(desktop.get_by_text("Your data has been deleted.")).to_be_visible()


def start_to_join(phone, room, name):
    phone.goto(f"/join/?code={room.club.code}")
    phone.get_by_label("Your name").fill(name)


@pytest.mark.parametrize("way_on", ["I have saved it", "Riichi Tutor"])
def test_a_code_survives_a_reload_but_back_does_not_show_it(phone, way_on):
    start_to_join(phone, Classroom.start(), "Ann")
    press(phone, "Join")
    code = phone.locator(".secret-code").inner_text()
    phone.reload()
    expect(phone.locator(".secret-code")).to_have_text(code)
    phone.get_by_role("link", name=way_on).first.click()
    expect(phone).not_to_have_title("Save this code · Riichi Tutor")
    phone.go_back()
    expect(phone.get_by_text("A code is shown only once")).to_be_visible()
    assert code not in phone.content()


def test_two_taps_on_join_while_the_reply_is_late_give_one_login_and_its_code(phone):
    room, wifi = Classroom.start(), Wifi(phone)
    start_to_join(phone, room, "Ann")
    wifi.hold()
    phone.get_by_role("button", name="Join").evaluate(
        "join => { setTimeout(() => join.click()); setTimeout(() => join.click(), 1000) }"
    )
    wifi.wait_until_heard(2)
    wifi.release()
    code = phone.locator(".secret-code").inner_text()
    assert codes.guest_with_code(code) == room.club.members.get().user


@pytest.mark.parametrize("then", ["reload", "scan again"])
def test_joining_whose_reply_is_lost_still_shows_the_code(phone, page_errors, then):
    room, wifi = Classroom.start(), Wifi(phone)
    start_to_join(phone, room, "Ann")
    address = phone.url
    wifi.drop()
    press(phone, "Join")
    phone.wait_for_url("chrome-error://**")
    wifi.release()
    page_errors.clear()
    if then == "reload":
        phone.reload()
    else:
        phone.goto(address)
    code = phone.locator(".secret-code").inner_text()
    assert codes.guest_with_code(code) == room.club.members.get().user
    press(phone, "I have saved it")
    expect(phone.get_by_text("You are in this class as Ann")).to_be_visible()


def test_a_page_that_the_browser_keeps_for_back_holds_no_code(phone):
    """Playwright turns the back-forward cache off, so the test sends its events."""
    start_to_join(phone, Classroom.start(), "Ann")
    press(phone, "Join")
    code = phone.locator(".secret-code").inner_text()
    phone.wait_for_load_state()  # A browser sends these only to a page that has loaded.
    phone.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    assert code not in phone.content()
    with phone.expect_navigation():
        phone.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")


@pytest.mark.parametrize("link", ["/code/?next=/classes/#code={}", "/code/?code={}&next=/classes/"])
def test_a_scanned_card_signs_in_and_leaves_no_code_behind(phone, link):
    ((_, code),) = membership.enrol(Classroom.start().club, ["Ann"])
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(link.format(code))
    expect(phone.get_by_label("Personal code")).to_have_value(code)
    press(phone, "Sign in")
    expect(phone.get_by_text("You are in this class as Ann")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_label("Personal code")).to_have_value("")
    assert not any(code in url for url in [phone.url, *asked[1:]])


def test_a_second_card_scanned_into_the_same_tab_replaces_the_first(phone):
    for _, code in membership.enrol(Classroom.start().club, ["Ann", "Bob"]):
        phone.goto(f"/code/#code={code}")
        expect(phone.get_by_label("Personal code")).to_have_value(code)


def test_signing_up_on_a_classmates_phone_asks_whose_progress_it_is(phone):
    room = Classroom.start()
    start_to_join(phone, room, "Ann")
    press(phone, "Join")
    press(phone, "I have saved it")
    phone.goto("/account/sign-up/")
    fill(phone, "Create an account", username="bob", password="four concealed triplets")
    expect(phone.get_by_role("radio").first).to_be_focused()
    phone.get_by_label("No: I am someone else").check()
    press(phone, "Create an account")
    expect(phone.get_by_text("Recovery code")).to_be_visible()
    assert room.club.members.get().user.is_guest


def test_a_teacher_restores_a_removed_learner_and_moves_their_results_to_a_card(desktop, phone):
    room = Classroom.start()
    ann = membership.join(room.club, User.objects.create_guest(), "Ann")
    sit(ann, room.assign(count=1), right)
    sign_in(desktop, room.teacher)
    desktop.on("dialog", lambda dialog: dialog.accept())
    desktop.goto(room.url("clubs:member", ann))
    press(desktop, "Remove from the class")
    expect(desktop.get_by_role("heading", name="No longer in the class")).to_be_visible()
    check(desktop)
    press(desktop, "Restore Ann")
    press(desktop, "Edit Ann")
    press(desktop, "Move their results to a new card")
    code = desktop.locator(".card-code").inner_text()
    desktop.reload()
    expect(desktop.locator(".card-code")).to_have_text(code)
    assert codes.guest_with_code(code) != ann.user

    phone.goto(f"/code/?next=/classes/#code={code}")
    press(phone, "Sign in")
    expect(phone.get_by_text("Passed: 100%")).to_be_visible()
