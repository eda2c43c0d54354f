"""Every page of a class, asked for by everyone."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.quizzes.table.review.playing import play_out
from tests.tutor.classroom import Classroom, browser_of, right, sit
from tutor.accounts.models import User
from tutor.clubs import urls as club_urls
from tutor.teaching import assigned_hands
from tutor.teaching import urls as teaching_urls

PAGES = {
    f"{urls.app_name}:{pattern.name}": pattern
    for urls in (club_urls, teaching_urls)
    for pattern in urls.urlpatterns
    if "club_id" in pattern.pattern.converters
}
OWNERS = {"clubs:archive", "clubs:delete", "clubs:add-teacher", "clubs:remove-teacher"}
MEMBERS = {"clubs:leave"} | {
    f"teaching:{name}"
    for name in ("work", "play", "certificate", "sitting", "question", "flag", "my-notices")
}


def furnish(room):
    """A value for each part of a URL."""
    member, assignment = (
        room.add("Ann"),
        room.assign(count=1, certificate=True, same_paper=True, hands=1),
    )
    helper = room.club.teachers.create(user=User.objects.create_user(f"helper{room.club.pk}"))
    play_out(assigned_hands.deal(member, assignment, guided=True))
    parts = {
        "club_id": room.club.pk,
        "member_id": member.pk,
        "teacher_id": helper.pk,
        "assignment_id": assignment.pk,
        "item_id": assignment.items.get().pk,
        "sitting_id": sit(member, assignment, right).pk,
        "hand_id": member.assigned_hands.get().pk,
        "notice_id": room.club.notices.create(author=room.owner, text="Hello").pk,
        "position": 1,
        "name": "gradebook.csv",
    }
    return parts, member.user, helper.user


def statuses(client, name, parts):
    """Of a GET and a POST, neither of which leaves a trace."""
    url = reverse(name, kwargs={part: parts[part] for part in PAGES[name].pattern.converters})
    with transaction.atomic():
        posted = {"path": "first-night", "to": parts["club_id"]}
        responses = client.get(url), client.post(url, posted)
        transaction.set_rollback(True)
    return {
        401 if "sign-in" in each.get("Location", "") else each.status_code for each in responses
    }


def test_each_page_opens_for_its_own_people_alone(room, guest):
    parts, member, helper = furnish(room)
    people = {
        "owner": room.teacher,
        "co-teacher": browser_of(helper),
        "member": browser_of(member),
        "other teacher": Classroom.start("ito").teacher,
        "guest": browser_of(guest),
    }
    for name in PAGES:
        allowed = {"owner"} if name in OWNERS else {"owner", "co-teacher"}
        for who, client in people.items():
            found = statuses(client, name, parts)
            if who in ({"member"} if name in MEMBERS else allowed):
                assert found <= {200, 302, 400, 405}, (name, who)
            else:
                assert found == {404}, (name, who)
        assert statuses(Client(), name, parts) == {401}, name


@pytest.mark.parametrize(
    "part", ["member_id", "teacher_id", "assignment_id", "sitting_id", "hand_id", "notice_id"]
)
def test_an_id_from_another_class_or_from_nowhere_opens_nothing(room, part):
    parts, member, _ = furnish(room)
    foreign, *_ = furnish(Classroom.start("ito"))
    for name, pattern in PAGES.items():
        if part in pattern.pattern.converters:
            client = browser_of(member) if name in MEMBERS else room.teacher
            for value in (foreign[part], 10**30):
                assert statuses(client, name, parts | {part: value}) - {405} == {404}, name


def test_a_classmate_cannot_open_an_attempt(room):
    parts, *_ = furnish(room)
    bob = browser_of(room.add("Bob").user)
    for name in ("teaching:sitting", "teaching:question", "teaching:flag", "teaching:certificate"):
        assert statuses(bob, name, parts) - {405} == {404}
    assert "Ann" not in bob.get("/classes/").text


def test_an_attempt_does_not_open_as_a_practice_round(room):
    ann = room.add("Ann")
    url = reverse("practice:question", args=[sit(ann, room.assign()).attempt.token, 1])
    assert browser_of(ann.user).get(url).status_code == 404
