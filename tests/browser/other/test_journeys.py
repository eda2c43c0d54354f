"""The main ways through the site, in WebKit and in Firefox."""

from urllib.parse import urlsplit

import pytest
import segno

from quizzes.live import rooms
from quizzes.live.models import Phase
from tests.browser.projector import FAULTS, LEAST, answer_variously, hardest_of, teachers_problems
from tests.quizzes.live.people import RIGHT, Host, Phone
from tests.rounds import answer_at
from tests.tutor.classroom import Classroom
from tutor.accounts import codes

pytestmark = [
    pytest.mark.slow,
    # Selenium's WebKit driver calls Selenium in a way that Selenium has deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

CUT_OFF = """
const isOutside = ({ left, right, width }) => width && (left < -1 || right > innerWidth + 1);
const spills = (each) => each.matches(".chip, button") && each.scrollWidth > each.clientWidth + 1;
return [...document.querySelectorAll("main :is(.tile, .chip, button, h1, p, li)")]
  .filter((each) => isOutside(each.getBoundingClientRect()) || spills(each))
  .map((each) => each.outerHTML);
"""
SHOWS_THE_LAST_FACT = """
const box = (selector) => document.querySelector(selector).getBoundingClientRect();
const [fact, frame] = [box(".reveal .facts > :last-child"), box(".explanation")];
return fact.left >= frame.left && fact.right <= frame.right && fact.bottom <= frame.bottom;
"""


def assert_readable(window, what=""):
    assert not window.run(f"return ({FAULTS})(arguments[0])", LEAST), what


def assert_whole(window):
    assert window.run("return document.documentElement.scrollWidth <= innerWidth")
    assert not window.run(CUT_OFF)


def choose(window, problem, given):
    for name, tokens in problem.solution.format.as_form(given).items():
        for token in tokens:
            window.click(f'main [name="{name}"][value="{token}"]')


def test_a_lesson(window):
    window.open("/lessons/")
    assert_whole(window)
    window.press("Declaring, in order")
    window.click("input[value=yes]")
    window.click(".follow-up input[value='7m']")
    assert_whole(window)
    window.press("Check")
    window.sees("main .notice.right")
    window.click(".actions a", "Next")
    window.sees("h1", "Three acts, one order")
    for act in ("Say", "Turn the tile"):
        window.press(act)
        window.until(lambda act=act: not window.shown("main button", act), f"{act} to be done")
    window.press("Place the stick")
    window.sees(".at-bottom .board-plate", "29,000")
    assert_whole(window)


def test_a_drill_with_a_follow_up_and_a_term(window):
    window.open("/practice/kan/?level=2")
    window.sees("main", "Question 1 of 10")
    assert not window.shown(".follow-up")
    window.click("[name=a][value=no]")
    window.sees(".follow-up")
    assert_whole(window)
    problem = answer_at(urlsplit(window.driver.current_url).path).question.problem
    choose(window, problem, problem.solution.key[0])
    window.press("Check")
    window.sees(".verdict.right")
    assert_whole(window)
    term = 'getComputedStyle(document.querySelector(".explanation .term"))'
    assert window.run(f"return {term}.textDecorationLine") == "underline"
    window.click(".explanation .term")
    window.sees("main [popover]")
    window.escape()
    window.until(lambda: not window.shown("main [popover]"), "the term to close")
    window.click(".actions a", "Next")
    window.sees("main", "Question 2 of 10")


def test_joining_a_class(window):
    club = Classroom.start().club
    window.open(f"/join/?code={club.code}")
    window.fill("name", "Ann")
    assert_whole(window)
    window.click("main button.primary", "Join")
    code = window.sees(".secret-code").text
    assert codes.guest_with_code(code) == club.members.get(name="Ann").user
    assert_whole(window)


def test_joining_a_room_and_answering(window):
    host = Host()
    window.open("/live/")
    window.fill("code", host.room.code)
    window.click(".code-form button", "Join")
    window.fill("name", "Ann")
    window.click("main button.primary", "Join")
    window.sees("main", "You are in")
    host.advance()
    choose(window, host.problems[0], RIGHT)
    assert_whole(window)
    window.press("Send")
    window.sees("main", "Answer received")
    host.advance(2)
    window.sees(".verdict.right")
    assert_whole(window)
    assert host.room.players.get().points == 100


def modules_in(picture, count):
    """A QR code's squares, read from the middle of each: true where it is dark."""
    grey = picture.convert("L")
    middles = [int((place + 0.5) * grey.width / count) for place in range(count)]
    return [[grey.getpixel((x, y)) < 128 for x in middles[1:-1]] for y in middles[1:-1]]


def test_the_projectors_qr_code(window):
    host = Host()
    window.resize(1280, 720)
    window.sign_in(host.client)
    window.open(host.room.get_absolute_url())
    code = segno.make_qr(window.origin + host.room.join_path, mask=2)
    wanted = [[bool(each) for each in row] for row in code.matrix_iter(border=2)]
    assert modules_in(window.picture_of(".way-in img"), len(wanted) + 2) == wanted
    assert_readable(window)
    window.enter()
    window.click(".show-join")
    window.sees("#way-in img")
    window.escape()
    window.enter()
    window.sees(".at-spread")


def test_the_projectors_questions(window):
    host = Host([teachers_problems()[0], *hardest_of(["referee", "danger", "sticks"])])
    phones = [Phone(host, f"Player {number}") for number in range(7)]
    window.resize(1280, 720)
    window.sign_in(host.client)
    for problem in host.problems:
        for phase in (Phase.QUESTION, Phase.SPREAD, Phase.EXPLANATION):
            rooms.move(host.room, phase)
            if phase is Phase.QUESTION:
                answer_variously(phones, problem)
            window.open(host.room.get_absolute_url())
            assert_readable(window, f"{problem.skill}, {phase}")

    assert not window.run(SHOWS_THE_LAST_FACT)
    while window.shown("[data-turn='1']"):
        window.press("Read on")
    assert window.run(SHOWS_THE_LAST_FACT)
    window.enter()
    window.sees("h1", "Final standings")
    assert_readable(window)
