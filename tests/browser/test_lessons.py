"""Lessons on a phone, with real taps."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits


def press(page, name):
    page.get_by_role("button", name=name).click()


def act(page, *names):
    """Each act but the last leaves its button disabled, which says that the table has moved on."""
    for name in names[:-1]:
        press(page, name)
        expect(page.get_by_role("button", name=name)).to_be_disabled()
    press(page, names[-1])


def choose(page, *values):
    for value in values:
        page.locator(f'input[value="{value}"]:visible').check()
    press(page, "Check")


def go_on(page, heading):
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("h1")).to_have_text(heading)


def assert_sound(page):
    assert_fits(page)
    assert_accessible(page)


def test_a_whole_lesson(phone):
    phone.goto("/lessons/")
    assert_sound(phone)
    phone.get_by_role("link", name="Declaring, in order").click()
    choose(phone, "yes", "7m")
    expect(phone.locator("main .notice.right")).to_be_in_viewport()
    go_on(phone, "Three acts, one order")
    assert_sound(phone)

    press(phone, "Turn the tile")
    expect(phone.locator("main .notice.wrong")).to_contain_text("the hand is dead")
    assert_sound(phone)
    phone.get_by_role("link", name="Try again").click()
    act(phone, "Say", "Turn the tile", "Place the stick")
    expect(phone.locator(".at-bottom .board-plate")).to_contain_text("29,000")

    go_on(phone, "What a late word costs")
    act(phone, "Discard", "Say")
    expect(phone.locator(".differences")).to_contain_text("the hand is dead")
    expect(phone.locator(".differences")).not_to_contain_text("†")
    assert_sound(phone)
    go_on(phone, "What an upright tile costs")
    act(phone, "Say", "Discard upright")
    go_on(phone, "Finishing the job")
    phone.keyboard.press("1")
    expect(phone.locator("main .notice.wrong")).to_be_in_viewport()
    assert_sound(phone)
    phone.keyboard.press("2")
    go_on(phone, "Second thoughts")
    phone.reload()
    phone.get_by_role("button", name="No", exact=True).click()
    go_on(phone, "Now from memory")
    act(phone, "Say", "Turn the tile", "Place the stick")
    go_on(phone, "Remember")
    assert_sound(phone)
    press(phone, "Start the check")
    expect(phone.get_by_text("Question 1 of 5")).to_be_visible()


def test_flipping_a_reading_regroups_the_tiles(phone):
    def shown_sets():
        return phone.locator(".readings figure:visible .tile-set").evaluate_all(
            "sets => sets.map(set => [...set.children].map(tile => tile.dataset.tile[0]).join(''))"
        )

    phone.goto("/lessons/ankan-after-riichi/three-in-a-row/")
    assert shown_sets() == ["123", "44", "444", "555", "666"]
    phone.get_by_label("Reading 2").check()
    assert shown_sets() == ["123", "44", "456", "456", "456"]
    choose(phone, "no", "other_reading")
    expect(phone.locator(".lesson-kans tbody tr").first.locator(".badge")).to_have_text(
        ["No", "Yes"]
    )
    assert_sound(phone)


def test_tapping_tiles_and_terms(phone):
    phone.goto("/lessons/waits/ready/")
    phone.get_by_role("button", name="pair").click()
    expect(phone.locator(":popover-open")).to_contain_text("Two identical tiles")
    press(phone, "Close")
    expect(phone.locator(":popover-open")).to_have_count(0)
    assert_sound(phone)
    choose(phone, "3p", "6p")
    expect(phone.locator("main .notice.right")).to_be_in_viewport()


def test_the_reference_pages(phone):
    phone.goto("/yaku/")
    assert_sound(phone)
    phone.goto("/glossary/")
    phone.get_by_label("Find a term").fill("kanchan")
    expect(phone.locator(".glossary > div:visible")).to_have_count(1)
    assert_sound(phone)


def test_the_ruleset_can_be_changed_just_after_becoming_a_guest(phone):
    phone.goto("/lessons/ankan-after-riichi/three-conditions/")
    phone.get_by_role("button", name="No", exact=True).click()
    expect(phone.locator("main .notice.right")).to_be_visible()
    phone.locator(".menu summary").click()
    phone.get_by_label("Ruleset").select_option("tenhou")
    press(phone, "Apply")
    expect(phone.locator("main")).to_contain_text("need only the first two")


def switch_to_japanese(page):
    page.locator(".menu summary").click()
    page.get_by_role("button", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_another_language_keeps_a_half_made_declaration_and_then_its_explanation(phone):
    phone.goto("/lessons/declaration-order/three-acts/")
    press(phone, "Say")
    expect(phone.get_by_role("button", name="Say")).to_be_disabled()
    switch_to_japanese(phone)
    expect(phone.locator("button[value=say]")).to_be_disabled()
    phone.locator("button[value=turn]").click()
    expect(phone.locator("button[value=turn]")).to_be_disabled()
    phone.locator("button[value=stick]").click()
    expect(phone.locator("main .notice.right")).to_be_visible()
    phone.locator(".menu summary").click()
    phone.get_by_role("button", name="English").click()
    expect(phone.locator("main .notice.right h2")).to_have_text("Right")


def test_back_takes_one_press_a_step(phone):
    phone.goto("/lessons/")
    phone.get_by_role("link", name="Declaring, in order").click()
    choose(phone, "yes", "7m")
    go_on(phone, "Three acts, one order")
    press(phone, "Turn the tile")
    phone.get_by_role("link", name="Try again").click()
    act(phone, "Say", "Turn the tile", "Place the stick")
    go_on(phone, "What a late word costs")
    for heading in ("Three acts, one order", "Check before you speak"):
        phone.go_back()
        expect(phone.locator("h1")).to_have_text(heading)
        expect(phone.locator("main .notice.right")).to_be_visible()
    phone.go_back()
    expect(phone).to_have_url("/lessons/")
