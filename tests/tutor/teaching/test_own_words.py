"""Instructions, notices and replies: who sees them, and when they stop being news."""

import json

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from tests.tutor.classroom import Classroom, browser_of, right, sit, wrong
from tests.tutor.teaching.test_editing import edit, in_days
from tutor.accounts import data
from tutor.teaching import shortcuts
from tutor.teaching.display import class_news
from tutor.teaching.forms import words
from tutor.teaching.models import Feedback, Flag, Notice, NoticesRead

CLASSES = "/classes/"


def post(room, text):
    assert room.teacher.post(room.url("teaching:notices"), {"text": text}).status_code == 302
    return room.club.notices.first()


def is_told(member):
    return class_news(member.user).with_notices == [member]


def flagged(room, name="Ann", **terms):
    sitting = sit(room.add(name), room.assign(title="Week 1", count=2, **terms), wrong, right)
    client = browser_of(sitting.member.user)
    client.post(room.url("teaching:flag", sitting, 1), {"comment": "Why?"})
    return sitting, client


def reply(room, sitting, text, action="keep", shown=""):
    values = {"action": action, "reply": text, "initial-reply": shown}
    return room.teacher.post(room.url("teaching:answer", sitting, 1), values)


def exported(user):
    return json.dumps(data.export(user), default=str)


def test_instructions_are_shown_before_and_during_the_work_and_copied(room):
    ann, assignment = room.add("Ann"), room.assign(count=2)
    edit(room, assignment, instructions="Read **slowly**")
    sitting = sit(ann, assignment)
    for place in [("work", assignment), ("sitting", sitting), ("question", sitting, 1)]:
        page = browser_of(ann.user).get(room.url(f"teaching:{place[0]}", *place[1:]))
        assert "Read <strong>slowly</strong>" in page.text
    copy = shortcuts.duplicate(assignment, Classroom.start("ito").club)
    assert copy.instructions == "Read **slowly**"


def test_a_notice_is_news_until_the_class_page_has_shown_it(room):
    ann, bob = room.add("Ann"), room.add("Bob")
    outsider = Classroom.start("ito").add("Cy")
    post(room, "Bring `1m`")
    assert [is_told(each) for each in (ann, bob, outsider)] == [True, True, False]
    client = browser_of(ann.user)
    first, second = client.get(CLASSES).text, client.get(CLASSES).text
    assert "New notice" in first
    assert "New notice" not in second
    assert 'data-tile="1m"' in first
    assert 'data-tile="1m"' in second
    assert [is_told(ann), is_told(bob)] == [False, True]


def test_a_changed_notice_is_news_again_and_a_deleted_one_is_not(room):
    ann, notice = room.add("Ann"), post(room, "At seven")
    client, address = browser_of(ann.user), room.url("teaching:edit-notice", notice)
    post(room, "A later one")
    client.get(CLASSES)
    room.teacher.post(address, {"text": "At seven"})
    assert not is_told(ann)
    room.teacher.post(address, {"text": "At eight"})
    assert is_told(ann)
    assert "At eight" in client.get(CLASSES).text
    room.teacher.post(address, {"text": "At nine"})
    room.teacher.post(room.url("teaching:delete-notice", notice))
    assert not is_told(ann)
    assert "At nine" not in client.get(room.url("teaching:my-notices")).text


def test_a_newcomer_sees_the_latest_notice_and_can_open_the_rest(room):
    post(room, "Long ago")
    post(room, "Welcome")
    ann = room.add("Ann")
    client = browser_of(ann.user)
    assert not is_told(ann)
    page = client.get(CLASSES).text
    assert "Welcome" in page
    assert "Long ago" not in page
    assert room.url("teaching:my-notices") in page
    assert "Long ago" in client.get(room.url("teaching:my-notices")).text


def test_a_refused_notice_keeps_its_text(room, monkeypatch):
    monkeypatch.setattr(words, "MAX_NOTICES", 1)
    post(room, "First")
    page = room.teacher.post(room.url("teaching:notices"), {"text": "One too many"})
    assert page.status_code == 400
    assert "at most 1 notices" in page.text
    assert "One too many</textarea>" in page.text


def test_a_notice_is_its_authors_data(room):
    ann = room.add("Ann")
    post(room, "At seven")
    browser_of(ann.user).get(CLASSES)
    assert "At seven" in exported(room.owner)
    assert "teaching.noticesread" in data.export(ann.user)
    data.erase(room.owner)
    data.erase(ann.user)
    assert not Notice.objects.exists()
    assert not NoticesRead.objects.exists()


def test_what_a_guest_has_read_stays_read_when_they_sign_in(room):
    guest, account = room.add("Ann on her phone"), room.add("Ann")
    post(room, "At seven")
    browser_of(guest.user).get(CLASSES)
    data.merge(guest.user, account.user)
    assert not is_told(account)


def test_a_reply_is_news_until_its_question_is_opened(room):
    sitting, client = flagged(room)
    reply(room, sitting, "Look at `5p` again")
    assert Flag.objects.get().is_settled
    for _ in range(2):
        assert "Your teacher replied: Week 1, question 1" in client.get(CLASSES).text
    assert "Look at" in client.get(room.url("teaching:question", sitting, 1)).text
    assert "teacher replied" not in client.get(CLASSES).text
    assert "Replied" in client.get(room.url("teaching:sitting", sitting)).text
    assert "have read your reply" in room.teacher.get(room.url("teaching:answer", sitting, 1)).text
    assert "Look at" in exported(sitting.member.user)
    reply(room, sitting, "I meant `6p`", shown="Look at `5p` again")
    assert len(class_news(sitting.member.user).replies) == 1


def test_a_reply_goes_with_a_new_mark_and_a_stale_page_does_not_erase_it(room):
    sitting, _ = flagged(room)
    reply(room, sitting, "Fair enough", action="right")
    reply(room, sitting, "")
    sitting.refresh_from_db()
    assert (sitting.percent, Flag.objects.get().reply) == (100, "Fair enough")
    reply(room, sitting, "", shown="Fair enough")
    assert Flag.objects.get().reply == ""
    assert not class_news(sitting.member.user).replies


def test_a_refused_reply_changes_no_mark_and_keeps_its_text(room):
    sitting, _ = flagged(room)
    page = reply(room, sitting, "Look at `8z`", action="right")
    assert page.status_code == 400
    assert "Look at `8z`</textarea>" in page.text
    assert not sitting.corrections.exists()


@pytest.mark.parametrize("action", ["keep", "right"])
def test_a_reply_shows_nothing_that_is_withheld(room, action):
    sitting, client = flagged(room, feedback=Feedback.AFTER_DUE, due=in_days(1))
    warning = "cannot see the answer yet"
    assert warning in room.teacher.get(room.url("teaching:answer", sitting, 1)).text
    reply(room, sitting, "Wait for Friday", action)
    question = client.get(room.url("teaching:question", sitting, 1)).text
    assert "Wait for Friday" in question
    pages = question + client.get(room.url("teaching:sitting", sitting)).text
    for sign in ("changed this mark", "Not right", "Right", "explanation", "The answer", "assed"):
        assert sign not in pages


def test_news_takes_no_more_queries_as_it_grows(room):
    ann = room.add("Ann")
    client, assignment = browser_of(ann.user), room.assign(count=3)
    sitting, counts = sit(ann, assignment), []
    for position in (1, 2, 3):
        for _ in range(position):
            post(room, "News")
        sitting.flags.create(position=position, reply="Yes", is_reply_new=True)
        with CaptureQueriesContext(connection) as queries:
            client.get(CLASSES)
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_home_tells_of_news_until_it_is_read(room):
    sitting, client = flagged(room)
    post(room, "At seven")
    reply(room, sitting, "Because")
    news = ["New notice in", "Your teacher replied: Week 1, question 1"]
    assert all(each in client.get("/").text for each in news)
    client.get(CLASSES)
    client.get(room.url("teaching:question", sitting, 1))
    assert not any(each in client.get("/").text for each in news)


def test_open_flags_name_their_assignment_and_question(room, django_assert_num_queries):
    (ann, _), (bob, _) = flagged(room), flagged(room, "Bob")
    with django_assert_num_queries(1):
        listed = render_to_string("teaching/flags.html", {"club": room.club})
    assert "<b>Ann</b> · Week 1, question 1" in listed
    assert "<b>Bob</b> · Week 1 (2), question 1" in listed
    reply(room, ann, "")
    page = room.teacher.get(room.url("teaching:answer", ann, 1)).text
    assert room.url("teaching:answer", bob, 1) in page
