"""The host's screen, as the back of a room sees it."""

import pytest
from playwright.sync_api import expect

from quizzes.kinds.registry import KINDS
from quizzes.live import players, rooms
from quizzes.live.models import Phase
from tests.browser.checks import assert_accessible
from tests.browser.projector import FAULTS, LEAST, answer_variously, hardest_of, teachers_problems
from tests.browser.test_live import press, sign_in
from tests.quizzes.live.people import Host, Phone

FULLEST = ["referee", "danger", "points", "standings"]


@pytest.fixture
def show(new_page, live_server):
    def open_screen(host, width=1280, height=720, **options):
        size = {"width": width, "height": height}
        page = new_page(viewport=size, reduced_motion="reduce", **options)
        sign_in(page, host.client, live_server)
        page.goto(host.room.get_absolute_url())
        return page

    return open_screen


def assert_readable(page, what=""):
    page.wait_for_function(
        "() => [...document.querySelectorAll('main link')].every(link => link.sheet)"
    )
    assert not page.evaluate(FAULTS, LEAST), what


def move_on(page, host, phase):
    """The button waits half a second between presses, and the poll a whole one."""
    rooms.move(host.room, phase)
    page.evaluate("htmx.ajax('GET', location.href, {target: '#stage', swap: 'outerHTML'})")
    page.locator(f".at-{phase}").wait_for()


def play_through(page, host):
    phones = [Phone(host, f"Player {number}") for number in range(7)]
    for problem in host.problems:
        for phase in (Phase.QUESTION, Phase.SPREAD, Phase.EXPLANATION):
            move_on(page, host, phase)
            assert_readable(page, f"{problem.skill}, {phase}")
            if phase is Phase.QUESTION:
                answer_variously(phones, problem)


@pytest.mark.parametrize(
    ("kinds", "width", "height", "locale"),
    [(KINDS, 1280, 720, "en"), (FULLEST, 1920, 1080, "ja"), (FULLEST, 1024, 768, "zh-TW")],
    ids=["1280", "1920", "1024"],
)
def test_every_kind_is_whole_and_large_enough(show, kinds, width, height, locale):
    host = Host(hardest_of(kinds))
    play_through(show(host, width, height, locale=locale), host)


def test_a_teachers_longest_words_are_shown(show):
    host = Host(teachers_problems())
    page = show(host)
    play_through(page, host)
    expect(page.locator(".question-head")).to_contain_text("Teacher’s view")
    expect(page.locator(".comment strong").first).to_be_in_viewport()


def test_a_crowd_fits_the_lobby_and_the_standings(show, django_user_model, settings):
    settings.PUBLIC_URL = "http://192.168.100.100:8000"
    host = Host()
    for number in range(70):
        players.seat(host.room, django_user_model.objects.create_guest(), f"{number:W>24}")
    page = show(host)
    expect(page.locator(".names")).to_contain_text("+41")
    assert_readable(page)
    move_on(page, host, Phase.STANDINGS)
    expect(page.locator(".tied")).to_contain_text("+10")
    assert_readable(page)
    for points, player in enumerate(host.room.players.all()[:7], 1):
        player.points = 100 * points
        player.save()
    move_on(page, host, Phase.FINISHED)
    expect(page.locator(".leaders li")).to_have_count(8)
    assert_readable(page)


def test_enter_turns_every_page_of_an_explanation_before_it_moves_on(show):
    host = Host(hardest_of(["sticks", "kan"]))
    host.advance(3)
    page = show(host)
    assert_accessible(page)
    facts, last = page.locator(".reveal .facts > li"), page.locator(".reveal .facts > li").last
    expect(last).not_to_be_in_viewport()
    count = int(page.locator("#page-number").inner_text().removeprefix("1 / "))
    for number in range(2, count + 1):
        page.keyboard.press("Enter")
        expect(page.locator("#page-number")).to_have_text(f"{number} / {count}")
    expect(last).to_be_in_viewport(ratio=0.99)
    expect(facts.first).not_to_be_in_viewport()
    page.keyboard.press("Enter")
    page.locator(".at-standings").wait_for()


def test_enter_moves_on_once_escape_has_closed_the_qr_code(show):
    host = Host()
    host.advance()
    page = show(host)
    page.locator(".show-join").click()
    expect(page.locator("#way-in img")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    expect(page.locator("#way-in")).to_be_hidden()
    page.locator(".at-spread").wait_for()


def test_the_host_downloads_the_results(show):
    host = Host()
    Phone(host, "Ann")
    page = show(host)
    press(page, "Options")
    page.get_by_role("link", name="Full results").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == f"Club night {host.room.code}.csv"
    assert '"Ann",1,0' in download.value.path().read_text(encoding="utf-8-sig")
