from playwright.sync_api import expect

from quizzes.table.guided import GuidedHand
from quizzes.table.review.played import PlayedGame
from tests.browser.checks import assert_accessible, assert_answerable, assert_fits
from tests.quizzes.table.review.playing import play_out, record
from tests.quizzes.table.seated import after, seated, stored


def passed_up_a_ready_hand():
    game = stored(after(seated(way=GuidedHand), "discard:7s"))
    play_out(game)
    return game


def test_a_mistake_is_found_on_the_table_and_tried_again(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.goto(passed_up_a_ready_hand().get_absolute_url())
    expect(phone.locator(".review-verdict")).to_be_in_viewport()
    assert_fits(phone)
    assert_accessible(phone)
    widths = [
        tile.bounding_box()["width"] for tile in phone.locator(".remark .marked-hand .tile").all()
    ]
    assert min(widths) >= 36
    phone.get_by_role("link", name="Step through the hand").click()
    phone.get_by_role("link", name="Next finding").click()
    expect(phone.get_by_role("heading", name="A ready hand passed up")).to_be_in_viewport()
    phone.reload()
    assert_fits(phone)
    phone.get_by_role("link", name="Try it again").click()
    assert_answerable(phone)
    phone.locator("label:has([value='9m'])").click()
    phone.get_by_role("button", name="Check").click()
    expect(phone.locator(".verdict.right")).to_be_visible()


def test_a_phone_on_its_side_shows_the_table_the_hand_and_the_finding(new_phone):
    phone = new_phone(viewport={"width": 750, "height": 340})
    phone.goto(PlayedGame(passed_up_a_ready_hand()).hand(1).remarks[0].url)
    for part in (".board", ".marked-hand", ".remark h2", ".stepper-moves"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_arrow_keys_step_and_back_goes_back(desktop):
    desktop.goto(PlayedGame(passed_up_a_ready_hand()).hand(1).url_of_step(0))
    for told in ("You draw", "You discard"):
        desktop.keyboard.press("ArrowRight")
        expect(desktop.locator(".stepper-told")).to_contain_text(told)
    desktop.go_back()
    expect(desktop.locator(".stepper-told")).to_contain_text("You draw")


def test_a_game_is_uploaded_reviewed_and_deleted(phone):
    phone.goto("/review/")
    file = {"name": "club.json", "mimeType": "application/json", "buffer": record()}
    phone.get_by_label("An mjai file").set_input_files(file)
    phone.get_by_role("button", name="Upload").click()
    phone.get_by_role("button", name="Bob").click()
    expect(phone.get_by_role("heading", name="Review: Bob")).to_be_visible()
    phone.get_by_role("link", name="Your uploaded games").click()
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.get_by_role("button", name="Delete").click()
    expect(phone.get_by_text("club.json has been deleted.")).to_be_visible()
