from itertools import combinations

from playwright.sync_api import expect

from quizzes.table.guided import GuidedHand
from quizzes.table.models import PracticeGame
from tests.browser.checks import PHONE_SCREENS, assert_accessible, assert_fits
from tests.browser.keys import press_enter_again_on_seeing
from tests.browser.wifi import Wifi
from tests.quizzes.table.seated import after, seated, stored


def sit(page, game, timed=False):
    page.goto(f"/table/{stored(game, timed=timed).token}/")


def tap(page, *names):
    """Press buttons by name, or discard a tile, waiting for the table's answer to each."""
    for name in names:
        moves = int(page.locator("[name=moves]").input_value())
        if name[0].isdigit():
            page.locator(f"[value='discard:{name}']").last.click()
        else:
            page.get_by_role("button", name=name).click()
        expect(page.locator(f"[name=moves][value='{moves}']")).to_have_count(0)


def test_a_clean_riichi(phone):
    sit(phone, seated(draws="9m 1z 9s"))
    assert_fits(phone)
    assert_accessible(phone)
    for button in phone.locator(".game button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= 844
    tap(phone, "Riichi", "9m", "Turn tile", "Place stick", "End turn")
    phone.reload()
    expect(phone.locator(".at-bottom .tile.turned")).to_have_count(1)
    tap(phone, "Pass", "Ron", "Turn over the ura")
    phone.locator(".chip", has_text="2").first.click()
    tap(phone, "Check")
    expect(phone.get_by_role("heading", name="You won the hand")).to_be_visible()
    expect(phone.locator(".stat")).to_have_text("+2,600")
    assert_fits(phone)
    assert_accessible(phone)


def test_a_foul(phone):
    sit(phone, seated(draws="9m 9s"))
    tap(phone, "9m", "Riichi")
    expect(phone.locator("main .notice")).to_contain_text("after discarding")
    expect(phone.locator("main .badge")).to_have_text("Dead hand")
    assert_accessible(phone)
    tap(phone, "End turn", "Ron")
    expect(phone.get_by_role("heading", name="Chombo")).to_be_visible()
    expect(phone.locator("main")).to_contain_text("Your hand is dead")


def test_the_coach_steps_in_and_the_keyboard_plays(desktop):
    sit(desktop, seated(coached=True))
    desktop.keyboard.press("8")
    expect(desktop.locator("main .notice")).to_contain_text("does not complete the hand")
    tap(desktop, "Do it anyway")
    expect(desktop.get_by_role("heading", name="Chombo")).to_be_visible()


def test_play_can_go_on_by_itself(phone):
    sit(phone, after(seated(), "discard:9m go go go"), timed=True)
    expect(phone.get_by_text("Your turn")).to_be_visible()


def test_play_goes_on_again_after_a_spell_offline(phone, page_errors):
    sit(phone, after(seated(), "discard:9m go go go"), timed=True)
    phone.context.set_offline(True)
    expect(phone.locator("#reconnecting")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_text("Your turn")).to_be_visible()
    expect(phone.locator("#reconnecting")).to_be_hidden()
    page_errors.clear()


def test_a_pass_whose_reply_is_lost_skips_no_discard(phone, page_errors):
    wifi = Wifi(phone)
    wifi.drop()
    sit(phone, after(seated(), "discard:9m go"), timed=True)
    wifi.wait_until_heard(2)
    assert PracticeGame.objects.get().moves == 1
    wifi.release()
    expect(phone.locator("[name=moves]")).to_have_value("1")
    page_errors.clear()


def test_a_ron_called_offline_is_not_passed_when_play_goes_on(phone, page_errors):
    offered = after(seated(draws="9m 9s"), "riichi discard:9m turn stick go")
    sit(phone, offered, timed=True)
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Ron").click()
    expect(phone.locator("#request-failed")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="You won the hand")).to_be_visible()
    expect(phone.locator("#request-failed")).to_be_hidden()
    page_errors.clear()


def test_two_enters_let_one_discard_go(phone):
    sit(phone, after(seated(), "discard:9m go"))
    press_enter_again_on_seeing(phone, "[name=moves][value='1']")
    phone.keyboard.press("Enter")
    expect(phone.locator("[name=moves]")).not_to_have_value("0")
    expect(phone.get_by_role("button", name="Pass")).to_be_enabled()
    assert PracticeGame.objects.get().moves == 1


SCREENS = [(390, 664), (320, 568), (750, 340), (667, 331), (768, 950), (1280, 720)]


def assert_playable(page):
    """The whole board, any notice and every tile and act are in view, and none covers another."""
    parts = page.locator(".board-felt, dialog[open], .game-hand, .game-acts, .game-choices").all()
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    for one, other in combinations([part.bounding_box() for part in parts], 2):
        assert is_before(one, other) or is_before(other, one)
    for button in page.locator(".game :is(button, .button)").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert_fits(page)


def is_before(one, other):
    return one["x"] + one["width"] <= other["x"] or one["y"] + one["height"] <= other["y"]


def test_every_screen_shows_the_whole_game_with_or_without_a_notice(phone):
    with_sticks = seated(way=GuidedHand, more="counters 2; sticks 1")
    addresses = [
        stored(seated()).get_absolute_url(),
        stored(after(seated(draws="9m 9s"), "discard:9m riichi")).get_absolute_url(),
        stored(with_sticks).get_absolute_url() + "?hint=1",
    ]
    for width, height in SCREENS:
        phone.set_viewport_size({"width": width, "height": height})
        for address in addresses:
            phone.goto(address)
            assert_playable(phone)


def test_the_smallest_phone_on_its_side_shows_a_whole_foul_and_every_act(new_phone):
    page = new_phone(viewport={"width": 568, "height": 270})
    sit(page, after(seated(draws="9m 9s"), "discard:9m riichi"))
    for part in (".notice-text .facts", ".game-hand", ".game-acts"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_dismissing_a_notice_gives_the_board_its_room_back_without_javascript(new_phone):
    page = new_phone(viewport=PHONE_SCREENS[0], java_script_enabled=False)
    sit(page, after(seated(draws="9m 9s"), "discard:9m riichi"))
    assert_playable(page)
    shrunk = page.locator(".board").bounding_box()
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator("dialog")).to_be_hidden()
    assert page.locator(".board").bounding_box()["height"] > shrunk["height"]


def test_guided_play_needs_no_javascript(new_phone):
    phone = new_phone(java_script_enabled=False)
    sit(phone, seated(way=GuidedHand, draws="9m 1z 2z 3z 4m 9s"))
    phone.get_by_role("link", name="Hint").click()
    expect(phone.locator("dialog")).to_contain_text("Declare riichi")
    tap(phone, "Riichi")
    expect(phone.locator(".game-hand :enabled")).to_have_count(1)
    phone.locator(".game-hand :enabled").click()
    phone.locator("[value=go]").click()
    tap(phone, "Ron")
    expect(phone.get_by_role("heading", name="You won the hand")).to_be_visible()


def test_a_guided_riichi_plays_itself_up_to_a_win_which_takes_two_taps_to_pass(phone):
    sit(phone, seated(way=GuidedHand, draws="9m 1z 2z 3z 4m 9s"))
    phone.get_by_role("link", name="Hint").click()
    expect(phone.locator(".game-hand .lit")).to_have_count(1)
    assert_fits(phone)
    assert_accessible(phone)
    tap(phone, "Riichi")
    phone.locator(".game-hand :enabled").click()
    expect(phone.get_by_role("button", name="Ron")).to_be_visible()
    tap(phone, "Pass")
    expect(phone.locator("dialog")).to_contain_text("You can win")
    tap(phone, "Do it anyway")
    expect(phone.get_by_role("button", name="Ron")).to_have_count(0)


def test_a_double_tap_discards_one_tile(phone):
    sit(phone, seated(way=GuidedHand))
    # The second tap comes as the reply is shown, and hits whatever is then under the finger.
    phone.evaluate("""() => document.addEventListener("htmx:afterSettle", () => {
        const { x, y, width, height } = document.querySelector(".drawn").getBoundingClientRect();
        document.elementFromPoint(x + width / 2, y + height / 2).click();
    }, { once: true })""")
    tap(phone, "9m")
    phone.get_by_role("link", name="Hint").click()
    expect(phone.locator("dialog")).to_be_visible()
    assert PracticeGame.objects.get().moves == 1


def test_a_guided_discard_whose_reply_is_lost_is_made_once(phone, page_errors):
    sit(phone, seated(way=GuidedHand))
    wifi = Wifi(phone)
    wifi.drop()
    phone.locator("[value='discard:1s']").first.click()
    expect(phone.locator("#request-failed")).to_be_visible()
    wifi.release()
    phone.get_by_role("button", name="Retry").click()
    expect(phone.locator(".at-bottom .river .tile")).to_have_count(1)
    assert PracticeGame.objects.get().moves == 1
    page_errors.clear()
