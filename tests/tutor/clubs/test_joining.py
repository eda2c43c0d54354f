import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.tutor.answers import answer_once
from tests.tutor.classroom import Classroom, browser_of
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs import membership
from tutor.operations.expiry import tidy

CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b(?=</p>)")


def join(client, room, name, **options):
    return client.post(f"/join/?code={room.club.code}", {"name": name}, follow=True, **options)


def test_a_name_is_all_that_joining_takes(client, db):
    room = Classroom.start(rules="tenhou~open_riichi.1")
    page = join(client, room, "  山田　花子 ")
    member = room.club.members.get()
    assert member.name == "山田 花子"
    assert codes.guest_with_code(CODE.search(page.text)[0]) == member.user
    assert client.cookies["rules"].value == "tenhou~open_riichi.1"
    assert "You are in this class as <b>山田 花子</b>" in client.get("/classes/").text


def test_the_code_may_be_typed_loosely(client, room):
    room.club.code = "AB23CD"
    room.club.save()
    assert "Your name" in client.get("/join/", {"code": " ａb2-3cd "}).text


def test_a_name_alone_never_opens_an_account(client, room):
    room.add("Ann Lee")
    page = join(client, room, "ANN  lee")
    assert (page.status_code, "already has that name" in page.text) == (400, True)
    assert "_auth_user_id" not in client.session


def test_a_guest_keeps_their_progress(room, guest):
    answer = answer_once(guest)
    page = join(browser_of(guest), room, "Ann")
    assert room.club.members.get().user == answer.user
    assert codes.guest_with_code(CODE.search(page.text)[0]) == guest


def test_the_next_person_on_a_shared_phone_gets_their_own_login(client, room):
    join(client, room, "Ann")
    page = client.post(f"/join/?code={room.club.code}&new=1", {"name": "Bob"}, follow=True)
    ann, bob = room.club.members
    assert ann.user != bob.user == codes.guest_with_code(CODE.search(page.text)[0])
    assert "as <b>Bob</b>" in client.get("/classes/").text


@pytest.mark.parametrize("change", ["close", "change"])
def test_a_closed_or_changed_code_lets_nobody_in(client, room, change):
    room.teacher.post(room.url("clubs:invite"), {change: ""})
    assert "No open class has that code" in join(client, room, "Ann").text
    assert not room.club.members


@pytest.mark.parametrize("is_open", [True, False])
def test_changing_the_code_neither_opens_nor_closes_joining(room, is_open):
    old_code = room.club.code
    room.teacher.post(room.url("clubs:invite"), {} if is_open else {"close": ""})
    room.teacher.post(room.url("clubs:invite"), {"change": ""})
    room.club.refresh_from_db()
    assert room.club.is_open == is_open
    assert room.club.code != old_code


def test_guessing_is_stopped_but_the_room_still_gets_in(room):
    guesser = Client()
    guesser.cookies["csrftoken"] = "a" * 32
    statuses = [guesser.get("/join/?code=222222").status_code for _ in range(11)]
    assert statuses == [400] * 10 + [429]
    assert join(guesser, room, "Eve").status_code == 429
    assert join(Client(), room, "Ann").status_code == 200


@pytest.mark.parametrize("name", ["", " \u200b", "a\x00b", "a\x07b", "x" * 81])
def test_a_bad_name_is_refused(client, room, name):
    assert join(client, room, name).status_code == 400
    assert not room.club.members


def test_a_full_class_says_so(client, room, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 1)
    room.add("Ann")
    assert "at most 1 learners" in join(client, room, "Bob").text


def test_the_qr_code_uses_the_public_address(room, settings):
    settings.PUBLIC_URL = "https://mahjong.example"
    page = room.teacher.get(room.url("clubs:invite")).text
    assert f"https://mahjong.example/join/?code={room.club.code}" in page


def test_members_never_expire(room, guest):
    member = room.add("Ann")
    tidy(timezone.now() + timedelta(days=4000))
    assert list(User.objects.filter(is_guest=True)) == [member.user]


def test_a_card_that_a_teacher_saw_does_not_open_a_second_class(room):
    ((member, card),) = membership.enrol(room.club, ["Ann"])
    nosy, phone = browser_of(member.user), browser_of(member.user)
    other = Classroom.start("ito")
    assert "Your login card will stop working" in phone.get(f"/join/?code={other.club.code}").text
    page = join(phone, other, "Ann")
    assert "no longer works, even if it is on a login card" in page.text
    assert codes.guest_with_code(card) is None
    assert codes.guest_with_code(CODE.search(page.text)[0]) == member.user
    assert "Ito" in phone.get("/classes/").text
    assert "Ito" not in nosy.get("/classes/").text


def test_a_code_that_no_teacher_saw_opens_a_second_class_too(client, room):
    code, other = CODE.search(join(client, room, "Ann").text)[0], Classroom.start("ito")
    page = client.get(f"/join/?code={other.club.code}").text
    assert "Signed in as <b>Ann</b>" in page
    assert "will stop working" not in page
    join(client, other, "Ann")
    assert codes.guest_with_code(code) == other.club.members.get().user


def test_a_personal_code_typed_as_a_class_code_is_pointed_to_its_own_page(client, db):
    page = client.get("/join/", {"code": codes.new_code(codes.PERSONAL_LENGTH)})
    assert "That looks like a personal code" in page.text
