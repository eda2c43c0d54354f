"""What the first release got wrong is put right on upgrading."""

import gzip
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from quizzes.mastery.models import Mastery
from quizzes.mastery.records import mastery_of, rebuild
from quizzes.models import Answer
from tutor.operations.backups.restore import restore
from tutor.teaching.models import Assignment, Sitting

FIRST_RELEASE = Path(__file__).parents[2] / "site/stored/first-release.jsonl"


@pytest.fixture
def old(transactional_db, tmp_path):
    """The first release's data, not migrated yet: `old("teaching.Sitting").update(...)`."""
    backup = tmp_path / "backup"
    backup.write_bytes(gzip.compress(FIRST_RELEASE.read_bytes()))
    restore(backup)
    loader = MigrationLoader(connection)
    apps = loader.project_state(list(loader.applied_migrations)).apps
    yield lambda model: apps.get_model(model).objects
    call_command("migrate", verbosity=0)


def test_stored_strengths_are_rebuilt(old):
    assert old("mastery.Mastery").update(strength=0.123)
    call_command("migrate", verbosity=0)
    assert Mastery.objects.exists()
    users = set(Answer.objects.values_list("user", flat=True))
    migrated = mastery_of(users)
    rebuild(users)
    assert mastery_of(users) == migrated


def test_an_attempt_with_every_question_void_loses_its_100(old):
    length = len(old("teaching.Sitting").get().attempt.plan)
    old("teaching.Sitting").update(voided=list(range(1, length + 1)), percent=100)
    call_command("migrate", verbosity=0)
    assert Sitting.objects.get().percent is None


@pytest.mark.parametrize(("feedback", "days"), [("at-end", 1), ("after-due", 2), ("at-once", None)])
def test_an_open_attempt_hides_what_its_assignment_hides(old, feedback, days):
    now = timezone.now()
    old("teaching.Assignment").update(feedback=feedback, due=now + timedelta(days=2))
    old("teaching.Sitting").update(ends=now + timedelta(days=1))
    old("quizzes.Attempt").update(sealed_until=None, finished=None)
    call_command("migrate", verbosity=0)
    sitting = Sitting.objects.get()
    assert sitting.attempt.sealed_until == (days and now + timedelta(days=days))
    assert not sitting.is_final


def test_stored_namesakes_are_numbered(old):
    assignments = old("teaching.Assignment")
    stored = assignments.first()
    made = [
        assignments.create(club_id=stored.club_id, rules=stored.rules, **choices).pk
        for choices in ({"kinds": ["furiten"]}, {"lessons": ["furiten"]}, {"kinds": ["kan"]})
    ]
    call_command("migrate", verbosity=0)
    names = [str(Assignment.objects.get(pk=pk)) for pk in made]
    assert names == ["Furiten", "Furiten (2)", "May you kan?"]
