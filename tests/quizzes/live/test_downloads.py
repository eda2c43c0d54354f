import csv
import io
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from quizzes.kinds.dealing import deal, skills_of
from quizzes.kinds.registry import KINDS
from quizzes.live.models import Room
from quizzes.rules import EMA_2025
from tests.quizzes.live.people import PARTLY, RIGHT, WRONG, Host, Phone
from tests.tutor.bank.problems import CHOICE
from tutor.bank.files import problem_in

pytestmark = pytest.mark.django_db


def fetch(host, form):
    return host.client.get(reverse(f"live:results-{form}", args=[host.room.token]))


def workbook(host):
    return load_workbook(io.BytesIO(fetch(host, "xlsx").content))


def table(host):
    return list(csv.reader(io.StringIO(fetch(host, "csv").content.decode("utf-8-sig"))))


@pytest.fixture
def played():
    """The first question has been revealed, and the second is open."""
    host = Host(shows_standings=False)
    phones = [Phone(host, name) for name in ("=SUM(1,2)", "山田", "Cy", "Silent", "Removed")]
    host.advance()
    for phone, given in zip(phones, (WRONG, RIGHT, PARTLY), strict=False):
        phone.answer(given)
    host.post("remove", phones[-1].player.pk)
    host.advance(3)
    phones[0].answer(RIGHT)
    return host


def test_a_download_has_each_players_answer_and_mark(played):
    played.advance(2)
    sheet = workbook(played)["Players"]
    headings, *rows = sheet.values
    assert headings[3:5] == ("Question 1: answer", "Question 1: mark, of 100")
    assert [(*row[:3], *row[4::2]) for row in rows] == [
        ("=SUM(1,2)", 1, 100, 0, 100),
        ("山田", 1, 100, 100, None),
        ("Cy", 3, 50, 50, None),
        ("Silent", 4, 0, None, None),
    ]
    assert sheet["A2"].data_type == "s"
    assert table(played)[1][:5] == ["'=SUM(1,2)", "1", "100", "Yes", "0"]
    assert rows[1][3].startswith("No · ")
    assert rows[1][3] == workbook(played)["Questions"]["E2"].value != rows[2][3]


def test_a_question_is_left_out_until_its_key_is_shown(played):
    for _open_and_then_closed in range(2):
        assert {len(row) for row in table(played)} == {5}
        assert workbook(played)["Questions"].max_row == 2
        played.advance()
    assert {len(row) for row in table(played)} == {7}


def test_every_kind_can_be_downloaded():
    problems = [deal(Random(0), EMA_2025, skills_of([kind], EMA_2025)[0].slug) for kind in KINDS]
    host = Host(problems, shows_standings=False)
    phone = Phone(host, "Ann")
    for problem in problems:
        host.advance()
        phone.answer(problem.solution.key[0])
        Room.objects.update(phase="explanation")
    book = workbook(host)
    _headings, ann = book["Players"].values
    assert ann[4::2] == (100,) * len(KINDS)
    keys = [cell.value.split(" / ")[0] for cell in book["Questions"]["E"][1:]]
    assert list(ann[3::2]) == keys


def test_a_teachers_view_names_no_ruleset():
    host = Host([problem_in(CHOICE, EMA_2025).under(EMA_2025)])
    host.advance()
    Room.objects.update(phase="explanation")
    _headings, row = workbook(host)["Questions"].values
    assert row[-3:] == ("Wait for 5s", "Teacher’s view", None)


def test_more_players_take_no_more_queries(played):
    def queries():
        with CaptureQueriesContext(connection) as made:
            fetch(played, "xlsx")
        return len(made)

    before = queries()
    for name in ("Di", "Ed"):
        Phone(played, name).answer(RIGHT)
    played.advance(2)
    assert queries() <= before
