"""Each prepared query against the ORM's own answer."""

from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.db.models import CharField, DateTimeField
from django.forms import model_to_dict
from django.utils import timezone

from quizzes.models import Answer, Attempt, StoredRules
from quizzes.prepared import Blank, Select, Update, insert
from tests.rounds import submit

pytestmark = pytest.mark.django_db
AWKWARD = "100% '; --%s 東"


def test_a_select_gives_the_same_rows_and_relations_in_one_query(client, django_assert_num_queries):
    submit(client, client.get("/practice/kan/").url)
    rows = Answer.objects.select_related("attempt", "question", "user").order_by("position")
    select = Select(rows.filter(attempt__token=Blank("token", CharField())))

    def whole(answers):
        parts = [(each, each.attempt, each.question, each.user) for each in answers]
        return [[part and model_to_dict(part) for part in row] for row in parts]

    expected, token = whole(rows), Attempt.objects.get().token
    with django_assert_num_queries(1):
        assert whole(select(token=token)) == expected
    assert len(expected) == 10
    assert select(token=AWKWARD) == []


def test_a_blank_moment_is_compared_as_a_moment_in_any_time_zone():
    attempt = Attempt.objects.create(purpose="any")
    since = Select(Attempt.objects.filter(started__gt=Blank("when", DateTimeField())))
    started = attempt.started.astimezone(timezone.get_fixed_timezone(540))
    assert since(when=started - timedelta(seconds=1)) == [attempt]
    assert since(when=started) == []


def test_an_update_stores_each_kind_of_value_and_counts_its_rows():
    one, other = (Attempt.objects.create(purpose="any") for _ in range(2))
    unfinished = Attempt.objects.filter(token=Blank("token", CharField()), finished=None)
    update = Update(unfinished, "finished", "plan", "subject", "level")
    values = {"finished": timezone.now(), "plan": [AWKWARD], "subject": AWKWARD, "level": None}
    assert [update(token=one.token, **values) for _ in range(2)] == [1, 0]
    assert Attempt.objects.values(*values).get(pk=one.pk) == values
    assert Attempt.objects.get(pk=other.pk).finished is None


@pytest.mark.parametrize("count", [0, 1, 100])
def test_inserted_rows_get_their_own_keys(count, guest):
    rows = [Attempt(user=guest, purpose="any", plan=[n], subject=AWKWARD) for n in range(count)]
    insert(rows)
    stored = Attempt.objects.order_by("pk")
    assert [model_to_dict(each) for each in stored] == [model_to_dict(each) for each in rows]


def test_a_conflict_fails_unless_it_is_to_be_ignored():
    for values in ("first", "second"):
        insert([StoredRules("key", values)], ignore_conflicts=True)
    assert StoredRules.objects.get().values == "first"
    with pytest.raises(IntegrityError), transaction.atomic():
        insert([Attempt(token="same"), Attempt(token="same")])
