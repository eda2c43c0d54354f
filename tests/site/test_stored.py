"""What earlier releases stored still migrates, renders and keeps its grades.

Each file in `stored/` is a backup, unzipped. None is ever edited or made again: a release that
adds a kind adds a file, with `riichi-tutor backup` and `gunzip`.
"""

import gzip
import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command
from django.urls import reverse
from django.utils.html import escape, strip_tags

from lessons import progress
from lessons.catalog import course
from quizzes.kinds import teachers_view
from quizzes.kinds.registry import KINDS
from quizzes.models import Answer, outcome_of
from tests.tutor.classroom import browser_of
from tutor.accounts.models import User
from tutor.clubs.models import Club
from tutor.courses.models import Week
from tutor.operations.backups.restore import restore
from tutor.teaching import sittings
from tutor.teaching.models import Sitting

FILES = sorted((Path(__file__).parent / "stored").glob("*.jsonl"))


def tables_in(path):
    """Each model's rows as they were written, read without the site's code."""
    tables = defaultdict(list)
    for record in map(json.loads, path.read_bytes().splitlines()[1:-1]):
        if isinstance(record, dict):
            heading = record
        else:
            tables[heading["model"]].append(dict(zip(heading["fields"], record, strict=True)))
    return tables


def test_every_kind_and_every_outcome_is_stored():
    answers = [row for path in FILES for row in tables_in(path)["quizzes.answer"]]
    assert {row["skill"].partition(".")[0] for row in answers} >= set(KINDS)
    assert {outcome_of(row["score"]) for row in answers} == {"right", "partly", "wrong"}


def test_each_sort_of_a_teachers_work_is_stored():
    every = [tables_in(path) for path in FILES]
    assert all(any(tables[model] for tables in every) for model in TEACHERS_WORK)
    questions = [row for tables in every for row in tables["quizzes.question"]]
    assert {row["skill"] for row in questions} >= set(teachers_view.SKILLS)
    assert any("comment_rules" in json.loads(row["solution"]) for row in questions)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_stored_data_migrates_renders_and_keeps_its_grades(path, transactional_db, tmp_path):
    backup = tmp_path / "backup"
    backup.write_bytes(gzip.compress(path.read_bytes()))
    restore(backup)
    call_command("migrate", verbosity=0)

    tables = tables_in(path)
    for row in tables["quizzes.answer"]:
        check_answer(row)
    for row in tables["teaching.sitting"]:
        check_sitting(row)
    for row in tables["lessons.stepdone"]:
        user = User.objects.get(pk=row["user_id"])
        assert row["step"] in progress.steps_done(user, course()[row["lesson"]])
    for row in tables["lessons.lessondone"]:
        assert row["lesson"] in progress.finished_lessons(User.objects.get(pk=row["user_id"]))
    for row in tables["accounts.user"]:
        check_user(row, tables)
    for model, check in TEACHERS_WORK.items():
        for row in tables[model]:
            check(row)


def opened(client, name, *parts):
    response = client.get(reverse(name, args=parts))
    assert response.status_code == 200, (name, parts)
    return response.text


def check_words(markdown, page):
    """A teacher's text is on the page, as far as its first markup."""
    assert escape(re.split(r"[`*\n]", markdown)[0]) in strip_tags(page)


def owner_of(club):
    return browser_of(club.teachers.get(is_owner=True).user)


def check_answer(row):
    answer = Answer.objects.get(pk=row["id"])
    assert (answer.given, answer.score) == (row["given"], row["score"])
    assert answer.question.problem.mark(tuple(row["given"])) == row["score"]
    client = browser_of(answer.user)
    place = ("home:past-answer", answer.pk)
    if answer.question.problem.is_teachers_view:  # It is no part of the learner's progress.
        sitting = answer.attempt.sitting
        place = ("teaching:question", sitting.member.club_id, sitting.pk, answer.position)
    for language, _ in settings.LANGUAGES:
        client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
        page = opened(client, *place)
        assert f"notice {outcome_of(row['score'])} verdict" in page
        check_words(answer.question.problem.solution.comment, page)


def check_sitting(row):
    sitting = Sitting.objects.get(pk=row["id"])
    assert sitting.percent == row["percent"]
    sittings.update_percent(sitting)
    assert sitting.percent == row["percent"]
    member, club = sitting.member, sitting.member.club
    teacher = owner_of(club)
    assert escape(member.name) in opened(teacher, "teaching:gradebook", club.pk)
    opened(teacher, "teaching:class", club.pk)
    opened(teacher, "teaching:answer", club.pk, sitting.pk, 1)
    page = opened(browser_of(member.user), "teaching:sitting", club.pk, sitting.pk)
    assert f"{row['percent']}%" in page


def check_user(row, tables):
    """Their own pages open, and so do those that belong to nobody."""
    client = browser_of(User.objects.get(pk=row["id"]))
    for name in ("home:progress", "home:today", "lessons:index", "teaching:my-work"):
        opened(client, name)
    for question in tables["quizzes.question"]:
        if question["share_token"]:
            opened(client, "practice:shared", question["share_token"])
    # The first release had hands with no game, each with the address that its game now has.
    for game in tables["table.practicegame"] or tables["table.practicehand"]:
        opened(client, "table:hand", game["token"])


def check_problem(row):
    teacher = browser_of(User.objects.get(pk=row["owner_id"]))
    check_words(row["comment"], opened(teacher, "bank:problem", row["id"]))
    assert escape(row["comment"]) in opened(teacher, "bank:edit", row["id"])
    exported = json.loads(opened(teacher, "bank:export"))["problems"]
    assert (row["kind"], row["comment"]) in {(each["kind"], each["comment"]) for each in exported}


def check_notice(row):
    club = Club.objects.get(pk=row["club_id"])
    learner = browser_of(club.members.first().user)
    check_words(row["text"], opened(learner, "teaching:my-notices", club.pk))


def check_flag(row):
    sitting = Sitting.objects.get(pk=row["sitting_id"])
    place = (sitting.member.club_id, sitting.pk, row["position"])
    page = opened(browser_of(sitting.member.user), "teaching:question", *place)
    check_words(row.get("reply", ""), page)


def check_week(row):
    week = Week.objects.get(pk=row["id"])
    assert (week.lessons, week.homework_id) == (row["lessons"], row["homework_id"])
    club = week.course.club
    teacher = owner_of(club)
    assert escape(row["title"]) in opened(teacher, "courses:course", club.pk, row["course_id"])
    check_words(row["plan"], opened(teacher, "courses:week", club.pk, week.pk))


TEACHERS_WORK = {
    "bank.ownproblem": check_problem,
    "teaching.notice": check_notice,
    "teaching.flag": check_flag,
    "courses.week": check_week,
}
