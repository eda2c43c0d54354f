import json

import pytest
from django.core.exceptions import ValidationError
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.models import LessonDone
from quizzes import signals
from quizzes.live.models import Player, Room
from quizzes.models import Answer, Attempt
from tests.tutor.accounts.conftest import PASSWORD, sign_in, who
from tests.tutor.answers import answer_once
from tutor.accounts import codes, urls
from tutor.accounts.models import User

pytestmark = pytest.mark.django_db


def test_signing_in_brings_a_guests_answers_along(client, guest, account):
    answers = {answer_once(guest), answer_once(account)}
    client.force_login(guest)
    sign_in(client)
    assert set(account.answers.all()) == answers
    assert account.attempts.count() == 2
    assert list(User.objects.all()) == [account]


def test_what_both_have_done_is_kept_once(client, guest, account):
    for user, lesson in [(guest, "waits"), (guest, "furiten"), (account, "waits")]:
        LessonDone.objects.create(user=user, lesson=lesson)
    client.force_login(guest)
    sign_in(client)
    done = LessonDone.objects.values_list("user", "lesson")
    assert sorted(done) == [(account.pk, "furiten"), (account.pk, "waits")]


def test_a_hosts_export_holds_nothing_of_their_players(client, guest, account):
    room = Room.objects.create(host=account, code="123456", length=1)
    Player.objects.create(room=room, user=guest, attempt=answer_once(guest).attempt, name="Ken")
    client.force_login(account)
    assert set(client.get("/account/export/").json()) == {"accounts.user", "live.room"}


def test_one_account_is_never_merged_into_another(client, account):
    other = User.objects.create_user("ken", PASSWORD)
    answer_once(other)
    client.force_login(other)
    sign_in(client)
    assert other.answers.count() == 1


def test_an_export_holds_my_rows_and_no_secrets(client, guest, account):
    mine = answer_once(account)
    answer_once(guest)
    codes.issue_recovery_code(account)
    client.force_login(account)
    text = client.get("/account/export/").text
    tables = json.loads(text)
    assert [row["username"] for row in tables["accounts.user"]] == ["mei"]
    assert [(row["id"], row["score"]) for row in tables["quizzes.answer"]] == [(mine.pk, 1)]
    assert account.password not in text
    assert account.recovery_code_hash not in text
    assert "quizzes.question" not in tables  # It holds the key of a question still open.


def test_an_app_may_withhold_rows_from_an_export(client, account):
    shown, hidden = answer_once(account), answer_once(account)

    def withhold(user, **kwargs):
        return [Answer.objects.filter(pk=hidden.pk)]

    signals.exporting.connect(withhold)
    client.force_login(account)
    tables = client.get("/account/export/").json()
    signals.exporting.disconnect(withhold)
    assert [row["id"] for row in tables["quizzes.answer"]] == [shown.pk]


def test_deleting_needs_the_password_and_takes_only_my_rows(client, guest, account):
    answer_once(account)
    theirs = answer_once(guest)
    client.force_login(account)
    assert client.post("/account/delete/", {"password": "a guess"}).status_code == 400
    client.post("/account/delete/", {"password": PASSWORD})
    assert who(client) is None
    assert list(User.objects.all()) == [guest]
    assert list(Attempt.objects.all()) == [theirs.attempt]


def test_an_app_may_refuse_a_deletion_with_a_reason(client, guest):
    def refuse(user, **kwargs):
        raise ValidationError("Hand over your class first.")

    client.force_login(guest)
    signals.leaving.connect(refuse)
    assert "Hand over your class first." in client.post("/account/delete/").text
    signals.leaving.disconnect(refuse)
    assert who(client) == guest


def test_a_new_password_signs_out_only_the_other_devices(client, account):
    other = Client()
    other.force_login(account)
    client.force_login(account)
    client.post("/account/password/", {"password": PASSWORD, "new_password": "thirteen orphans"})
    assert who(client).check_password("thirteen orphans")
    assert who(other) is None


def test_a_guest_can_get_a_code_for_another_phone_and_is_told_of_expiry(client, guest):
    client.force_login(guest)
    assert "deleted after a year" in client.get("/account/").text
    code = client.post("/account/replace-code/", follow=True).context["code"]
    other = Client()
    other.post("/code/", {"code": code})
    assert who(other) == who(client) == guest


def test_a_name_stays_text(client, guest):
    client.force_login(guest)
    client.post("/account/", {"name": "<i>Mei"})
    codes.issue_personal_codes([guest])
    for url in ("/account/", "/account/sign-in/"):
        assert "&lt;i&gt;Mei" in client.get(url).text
        assert "<i>Mei" not in client.get(url).text


JUNK = st.text() | st.sampled_from(["\0", "9" * 5000, "/\\x", "//[", "/\n", "mei", PASSWORD])
FIELDS = ["username", "password", "new_password", "name", "code", "same_person", "language", "next"]


@pytest.mark.parametrize("path", [f"/{url.pattern}" for url in urls.urlpatterns] + ["/language/"])
def test_junk_never_breaks_a_page(path, account):
    @settings(max_examples=15)
    @given(st.fixed_dictionaries(dict.fromkeys(FIELDS, JUNK)), st.booleans())
    def check(fields, as_guest):
        client = Client()
        client.force_login(
            User.objects.create_guest() if as_guest else User.objects.create_user(None)
        )
        assert client.get(path, fields).status_code < 500
        assert client.post(path, fields, query_params={"next": fields["next"]}).status_code < 500

    check()
