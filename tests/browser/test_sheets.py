import re

import pytest
from playwright.sync_api import expect

from quizzes.kinds.base import LEVELS
from quizzes.kinds.registry import KINDS
from quizzes.rules import PRESETS
from tests.browser.checks import assert_accessible, assert_fits

PAPERS = ("A4", "Letter")
# What the margins leave of the narrower paper's width and the shorter one's height, in pixels.
PRINTABLE = {"width": int(186 * 96 / 25.4), "height": int(259 * 96 / 25.4)}
EVERY_KIND = "&".join(f"kinds={kind}" for kind in KINDS)
SHEET = f"/sheets/worksheet/?{EVERY_KIND}&levels=2&levels=3&rules=ema2025&versions=1&seed=1"


def pages(page, paper):
    # Tiles' faces take no room of their own, and most of the time that printing takes.
    page.evaluate("document.documentElement.style.setProperty('--faces', 'none')")
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_teacher_makes_a_worksheet_on_a_phone(phone):
    phone.goto("/sheets/")
    assert_accessible(phone)
    phone.locator("[name=kinds][value=riichi]").check()
    phone.get_by_label("Number of questions", exact=True).fill("1")
    phone.get_by_role("button", name="Make a worksheet").click()
    phone.wait_for_url(re.compile("seed="))
    assert_fits(phone)
    assert_accessible(phone)
    # Two versions and their two keys, each starting a page.
    assert [pages(phone, paper) for paper in PAPERS] == [4, 4]


def test_every_question_fits_whole_on_a_page(desktop):
    desktop.set_viewport_size(PRINTABLE)
    desktop.emulate_media(media="print")
    desktop.goto(f"{SHEET}&count=30")
    assert_fits(desktop)
    items = desktop.locator(".worksheet .item").evaluate_all(
        "items => items.map(item => [item.offsetHeight, getComputedStyle(item).breakInside])"
    )
    assert len(items) == 30
    assert all(height < PRINTABLE["height"] and rule == "avoid" for height, rule in items)


@pytest.mark.parametrize("level", LEVELS)
def test_ten_furiten_questions_take_three_pages(desktop, level):
    mix = f"kinds=furiten&levels={level}&rules=tenhou&count=10&versions=1"
    desktop.goto(f"/sheets/worksheet/?{mix}&seed=1&part=questions")
    assert [pages(desktop, paper) for paper in PAPERS] == [3, 3]
    # This is what makes a browser print the sheet's number and the name line on each page.
    head = desktop.locator(".running-head", has_text=re.compile(r"Sheet 1\b.*Name", re.DOTALL))
    expect(head).to_have_css("display", "table-header-group")
    expect(head).to_have_css("break-inside", "avoid")


@pytest.mark.parametrize("language", ["en", "ja"])  # the two longest
def test_the_yaku_sheet_is_one_page(new_phone, language):
    phone = new_phone(locale=language, viewport={"width": 320, "height": 568})
    phone.goto("/yaku/sheet/")
    assert_fits(phone)
    assert [pages(phone, paper) for paper in PAPERS] == [1, 1]


@pytest.mark.parametrize("rules", PRESETS)
def test_the_table_card_is_one_page(phone, rules):
    phone.goto(f"/sheets/card/?rules={rules}")
    assert_fits(phone)
    assert [pages(phone, paper) for paper in PAPERS] == [1, 1]


def test_the_table_card_is_accessible(desktop):
    desktop.goto("/sheets/card/")
    assert_accessible(desktop)
