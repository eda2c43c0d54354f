import re

import pytest
from playwright.sync_api import expect

from quizzes.rules import tiles
from tests.browser.checks import assert_accessible, assert_fits

QUEUE = 30_000  # milliseconds for a run of taps, which are sent one at a time


def tap(page, some):
    for each in tiles(some):
        page.locator(f'.keypad [value="{each}"]').click()


def test_tapping_in_a_disputed_kan(phone):
    phone.goto("/desk/")
    assert_accessible(phone)
    keypad = phone.locator(".keypad").bounding_box()
    tap(phone, "19234m444555666p")
    expect(phone.locator("#id_hand")).to_have_value("19234m444555666p", timeout=QUEUE)
    assert phone.locator(".keypad").bounding_box() == pytest.approx(keypad, abs=1)
    phone.locator("#hand-1").click()
    expect(phone.locator("#id_hand")).to_have_value("1234m444555666p")
    tap(phone, "4p")
    phone.get_by_role("radio", name="Own discards").check()
    tap(phone, "1z")
    expect(phone).to_have_url(re.compile(r"/desk/\?hand=1234m4445556664p&river=1z$"))

    phone.get_by_role("button", name="Rule on it").first.click()
    ruling = phone.locator("#kan-4p")
    expect(phone.locator(".keypad")).to_be_hidden()
    expect(ruling.locator(".cells")).to_be_in_viewport(ratio=1)
    expect(ruling.locator(".cell .said")).to_have_text(["No", "No", "No", "Yes", "Yes"])
    ruling.locator("summary").click()
    expect(ruling).to_contain_text("must be a triplet in every reading")
    assert_fits(phone)
    assert_accessible(phone)
    phone.reload()
    expect(ruling.locator(".differs")).to_have_count(2)


def test_taps_that_outrun_the_server_all_count(phone):
    phone.goto("/desk/")
    phone.evaluate("document.querySelectorAll('.keypad [value$=p]').forEach((key) => key.click())")
    expect(phone.locator("#id_hand")).to_have_value("1234567890p", timeout=QUEUE)


def test_a_mistake_is_marked_and_kept(phone):
    phone.goto("/desk/")
    phone.fill("#id_hand", "123萬 456 789s 東東 23p")
    phone.keyboard.press("Enter")
    expect(phone.locator("#mistakes mark")).to_have_text("456")
    expect(phone.locator("#id_hand")).to_have_value("123萬 456 789s 東東 23p")
    assert_accessible(phone)


def test_answers_follow_the_options_on_a_wide_screen(desktop):
    desktop.goto("/desk/?hand=344556m24678s66z")
    expect(desktop.locator("#ron-3s .said")).to_have_text("No yaku")
    desktop.get_by_text("Riichi, winds, wall and more").click()
    desktop.get_by_role("checkbox", name="Riichi", exact=True).check()
    expect(desktop.locator("#ron-3s .said")).to_have_text("1,300")
    desktop.get_by_text("Riichi or stay silent?").click()
    expect(desktop.get_by_role("img", name=re.compile(r"0 han: \d"))).to_be_visible()
    assert_accessible(desktop)


def test_the_narrowest_phone_in_the_dark(new_phone):
    page = new_phone(viewport={"width": 320, "height": 640}, color_scheme="dark")
    for url in ("/rules/", "/desk/?hand=234m34p34567888s&wall=3&open=weighing&edit=1"):
        page.goto(url)
        assert_fits(page)
        assert_accessible(page)
    assert page.locator("#trays").bounding_box()["height"] < 3 * 52
    for key in page.locator(".keypad button, .tray-hand button").all():
        box = key.bounding_box()
        assert min(box["width"], box["height"]) >= 44
