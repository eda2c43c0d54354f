import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from quizzes.rules import EMA_2025
from tests.tutor.bank.problems import CHOICE, DISCARD, KAN, ONE_OF_EACH, keep, ticked
from tests.tutor.classroom import Classroom
from tutor.bank import fields, files, forms, keeping
from tutor.bank.kinds import OWN_KINDS
from tutor.bank.models import LONGEST_TITLE, MAX_PROBLEMS, OwnProblem
from tutor.operations.backups.restore import restore

DOCS = Path(__file__).parents[3] / "docs" / "problems.md"


def file_of(*problems, **changes):
    contents = {"format": "riichi-tutor-problems", "version": 1, "problems": problems}
    return json.dumps(contents | changes).encode()


def upload(room, data):
    return room.teacher.post(reverse("bank:import"), {"file": SimpleUploadedFile("a.json", data)})


def whole(owner):
    return [(each.title, each.rules, each.fingerprint) for each in owner.problems.all()]


def test_another_teacher_gets_every_problem_whole_and_only_once(room):
    for values in ONE_OF_EACH:
        keep(room.owner, values)
    data, other = room.teacher.get(reverse("bank:export")).content, Classroom.start("ito")
    upload(other, data)
    report = upload(other, data).context["report"]
    assert whole(other.owner) == whole(room.owner)
    assert (report.added, len(report.skipped), report.refused) == ([], len(ONE_OF_EACH), {})


def test_only_the_ticked_are_exported(room):
    kan, _ = keep(room.owner, KAN), keep(room.owner, CHOICE)
    exported = room.teacher.get(ticked("bank:export", kan)).json()["problems"]
    assert exported == [KAN | {"rules": "ema2025"}]


def test_the_same_hand_with_another_comment_is_kept_too(room):
    upload(room, file_of(KAN, KAN | {"title": "Again"}, KAN | {"comment": "Another way."}))
    assert [each.comment for each in room.owner.problems.all()] == [KAN["comment"], "Another way."]


def test_the_documented_file_is_read_and_the_documented_fields_are_the_kinds(room):
    text = DOCS.read_text()
    report = upload(room, re.search(r"```json\n(.*?)```", text, re.DOTALL)[1].encode()).context[
        "report"
    ]
    assert (len(report.added), report.refused) == (3, {})
    assert all(f"`{name}`" in text for kind, used in OWN_KINDS.items() for name in (kind, *used))


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (KAN | {"key": ["yes"]}, "has no “key”"),
        (KAN | {"dora": "1z"}, "has no “dora”"),
        (KAN | {"kind": "poker"}, "“kind” is missing"),
        ("a string", "“kind” is missing"),
        (KAN | {"hand": 123}, "“hand” has the wrong sort"),
        (KAN | {"wall": 71}, "wall: Ensure this value is less"),
        (KAN | {"wall": float("nan")}, "wall: Enter a whole number"),
        (KAN | {"hand": "1234m44555666p"}, "13"),
        (KAN | {"rules": "mars"}, "rules: "),
        (KAN | {"title": "a\ud800"}, "damaged character"),
        (KAN | {"comment": "a\ud800"}, "damaged character"),
        (KAN | {"comment": "a\x00"}, "comment: "),
        (KAN | {"hand": "a\ud800"}, "hand: "),
        (CHOICE | {"offered": "no"}, "“offered” has the wrong sort"),
        (CHOICE | {"choices": [{"text": "Pon"}]}, "“choices” has the wrong sort"),
        (CHOICE | {"choices": [{"text": "Pon", "mark": "most"}]}, "A mark is"),
    ],
)
def test_a_bad_problem_is_named_with_its_cause_and_the_rest_are_taken(room, entry, reason):
    page = upload(room, file_of(DISCARD, entry, CHOICE))
    report = page.context["report"]
    assert (len(report.added), list(report.refused)) == (2, [2])
    assert reason in page.text


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"[]", "not a file of problems"),
        (file_of(KAN, format="other"), "not a file of problems"),
        (file_of(KAN, version=2), "reads version 1"),
        (file_of(KAN)[:-9], "see line 1, column"),
        (b'{"a": "\xe9"}', "not text in UTF-8"),
        (b'{"a": 1, "a": 2}', "gives “a” twice"),
        (b"9" * 5000, "number that is too long"),
        (b"[" * 100_000, "nested more than 5"),
        (file_of(KAN | {"flags": [[[]]]}), "nested more than 5"),
        (file_of(*[{}] * 501), "at most 500 problems"),
        (b" " * 2**22 + b"{}", "larger than 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(room, data, reason):
    page = upload(room, data)
    assert (page.status_code, reason in page.text) == (400, True)
    assert not OwnProblem.objects.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_is_read(room, encoding):
    text = files.write([files.problem_in(KAN | {"title": "暗槓"}, EMA_2025)])
    upload(room, text.replace("\n", "\r\n").encode(encoding))
    assert room.owner.problems.get().title == "暗槓"


def test_what_a_full_bank_has_no_room_for_is_named(room, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_PROBLEMS", 1)
    report = upload(room, file_of(CHOICE, KAN)).context["report"]
    assert report.refused == {
        2: (KAN["title"], "You can keep at most 1 problems. Delete some first.")
    }


def test_a_full_bank_of_the_longest_texts_fits_in_a_file():
    longest = CHOICE | {
        "title": "🀄" * LONGEST_TITLE,
        "prompt": "🀄" * forms.LONGEST_PROMPT,
        "comment": "🀄" * forms.LONGEST_COMMENT,
        "choices": [
            {"text": "🀄" * (fields.LONGEST_CHOICE - 1) + str(number), "mark": "full"}
            for number in range(fields.MOST_CHOICES)
        ],
    }
    text = files.write([files.problem_in(longest, EMA_2025)] * MAX_PROBLEMS)
    assert len(files.read(text.encode())) == MAX_PROBLEMS


def test_a_backup_holds_the_bank(transactional_db, tmp_path):
    room = Classroom.start()
    keep(room.owner, CHOICE)
    before = whole(room.owner)
    call_command("backup", tmp_path / "backup")
    call_command("flush", interactive=False)
    restore(tmp_path / "backup")
    assert whole(room.owner) == before
