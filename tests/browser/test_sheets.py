import re

import pytest

from quizzes.kinds.registry import KINDS
from quizzes.rules import PRESETS
from tests.browser.checks import assert_accessible, assert_fits

PAPERS = ("A4", "Letter")
# What the margins leave of the narrower paper's width and the shorter one's height, in pixels.
PRINTABLE = {"width": int(184 * 96 / 25.4), "height": int(255 * 96 / 25.4)}
EVERY_KIND = "&".join(f"kinds={kind}" for kind in KINDS)
SHEET = f"/sheets/worksheet/?{EVERY_KIND}&levels=2&levels=3&rules=ema2025&versions=1&seed=1"


def pages(page, paper):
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


@pytest.mark.parametrize("rules", PRESETS)
def test_the_table_card_is_one_page(phone, rules):
    phone.goto(f"/sheets/card/?rules={rules}")
    assert_fits(phone)
    assert [pages(phone, paper) for paper in PAPERS] == [1, 1]


def test_the_table_card_is_accessible(desktop):
    desktop.goto("/sheets/card/")
    assert_accessible(desktop)
