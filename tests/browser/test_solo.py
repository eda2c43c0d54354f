from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.wifi import Wifi
from tests.quizzes.solo.test_solo import SEED, best, played

START = f"/solo/play/?deal={SEED}&rules=ema2025"
# Taps a tile twice, and says whether a tap at the moment of the reply would hit the new hand.
SECOND_TAP_LANDS = """(tile) => new Promise((resolve) => {
  const { x, y } = tile.getBoundingClientRect();
  document.addEventListener("htmx:afterSettle", () => {
    resolve(Boolean(document.elementFromPoint(x + 20, y + 20).closest("button")));
  });
  tile.click();
  tile.click();
})"""


def at_turn(page, number):
    expect(page.get_by_text(f"Turn {number} of 18")).to_be_visible()
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")


def test_a_whole_run_on_the_narrowest_phone(new_phone):
    page = new_phone(viewport={"width": 320, "height": 568})
    page.goto(START)
    hand = page.locator(".discardable").bounding_box()
    for button in page.locator(".discardable button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    discards = played(best).discards
    for number, discard in enumerate(discards, 1):
        at_turn(page, number)
        assert page.locator(".discardable").bounding_box() == hand
        if number == 2:
            expect(page.locator(".choice h2")).to_be_in_viewport(ratio=1)
            assert_fits(page)
            assert_accessible(page)
        page.locator(f'.discardable button:has([data-tile="{discard}"])').first.click()
    expect(page.locator("h1")).to_have_text(f"Ready on turn {len(discards)}")
    assert_fits(page)
    assert_accessible(page)
    page.go_back()
    at_turn(page, len(discards))


def test_a_phone_on_its_side_shows_the_mark_beside_the_hand(new_phone):
    page = new_phone(viewport={"width": 750, "height": 340})
    page.goto(START)
    page.locator(".drawn").click()
    at_turn(page, 2)
    for part in (".discardable", ".choice h2"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_and_a_lost_reply_each_discard_once(phone, page_errors):
    phone.goto(START)
    drawn = phone.locator(".drawn")
    assert not drawn.evaluate(SECOND_TAP_LANDS)
    phone.reload()
    at_turn(phone, 2)

    wifi = Wifi(phone, "GET")
    wifi.drop()
    drawn.click()
    expect(phone.locator("#request-failed")).to_be_visible()
    wifi.release()
    phone.get_by_role("button", name="Retry").click()
    at_turn(phone, 3)
    page_errors.clear()
