"""Keep each learner's memories up to date, and read them.

A memory is the replay, in the order given, of the answers whose marks the learner may see.
`Answer.uncounted` says which answers it lacks. They are counted in batches: when an attempt ends
with enough of them waiting, every hour, and before anything is read. Where that would take an
answer out of its turn, or a counted mark has been withheld again, the skill is replayed instead.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from quizzes.kinds import teachers_view
from quizzes.kinds.formats import RIGHT
from quizzes.mastery.batches import in_batches
from quizzes.mastery.memory import Memory, after_answer
from quizzes.mastery.models import Mastery
from quizzes.models import Answer, unsealed

Memories = dict[str, Memory]  # by skill

BATCH = 25  # answers of one learner; counting them costs little more than counting one
# Rows sort by the first two.
_FIELDS = ("answered", "id", "user", "skill", "score", "guessable", "just_missed")


def mastery_of(user_ids: Collection[Any]) -> dict[Any, Memories]:
    """Each of these users' memories, in a fixed number of queries. Only tried skills have one."""
    count_new(user_ids)
    return _stored(user_ids)


def memories_of(user: Any) -> Memories:
    """Empty for a visitor who is not signed in."""
    return mastery_of([user.pk])[user.pk] if user.is_authenticated else {}


def strengths_of(user_ids: Collection[Any]) -> dict[Any, dict[str, float]]:
    """The strengths alone, which for a whole class is several times quicker."""
    count_new(user_ids)
    found: dict[Any, dict[str, float]] = {user: {} for user in user_ids}
    rows = Mastery.objects.filter(user__in=user_ids).values_list("user", "skill", "strength")
    for user, skill, strength in rows:
        found[user][skill] = strength
    return found


@transaction.atomic
def rebuild(user_ids: Collection[Any]) -> None:
    """Work these users' memories out afresh, as after answers have moved between them."""
    _lock(user_ids)
    _replay(user_ids)


@contextmanager
def changing_marks(answers: QuerySet[Answer]) -> Iterator[None]:
    """A transaction in which to change these answers' scores. The memories follow.

    An answer with no score is void.
    """
    with transaction.atomic():
        users: set[Any] = set()
        # A guest may sign in while this waits for their lock, which gives an answer a new owner.
        while (owners := _owners_of(answers.exclude(user=None))) != users:
            _lock(owners)
            users = owners
        yield
        _replay(users, skill__in=set(answers.values_list("skill", flat=True)))


def count_new(user_ids: Collection[Any]) -> None:
    _count_owners_of(
        _released().filter(user__in=user_ids), _withheld_again().filter(attempt__user__in=user_ids)
    )


def note_answer(answer: Answer, **kwargs: Any) -> None:
    """At the end of an attempt, count the learner's answers if a batch of them is waiting."""
    is_last = answer.position >= len(answer.attempt.plan) and not answer.attempt.sealed_until
    if is_last and Answer.objects.filter(uncounted=True, user=answer.user_id).count() >= BATCH:
        _count([answer.user_id])


def catch_up(**kwargs: Any) -> None:
    """Count what has been released or left half done, so that no page has much to count."""
    _count_owners_of(_released())


def fold_in_guest(guest: Any, account: Any, **kwargs: Any) -> None:
    _lock([guest.pk, account.pk])
    Answer.objects.filter(user=guest).update(user=account)
    _replay([guest.pk, account.pk])


def withheld_from(user: Any, **kwargs: Any) -> list[QuerySet[Answer]]:
    count_new([user.pk])  # The memories are exported too.
    return [Answer.objects.filter(attempt__user=user, attempt__sealed_until__gt=timezone.now())]


def _released() -> QuerySet[Answer]:
    return Answer.objects.filter(unsealed(), uncounted=True)


def _withheld_again() -> QuerySet[Answer]:
    """Counted answers whose attempt has since been sealed, as by a teacher's edit."""
    counted = Answer.objects.filter(uncounted=False, answered__isnull=False)
    return counted.filter(attempt__sealed_until__gt=timezone.now())


def _owners_of(*answers: QuerySet[Answer]) -> set[Any]:
    return {user for each in answers for user in each.values_list("user", flat=True)}


def _count_owners_of(*answers: QuerySet[Answer]) -> None:
    """With nothing to count, this only reads, and takes no write lock."""
    for batch in in_batches(_owners_of(*answers)):
        _count(batch)


def _lock(user_ids: Collection[Any]) -> None:
    """Whoever changes a user's memories or marks holds that user's row until the commit."""
    users = get_user_model().objects.filter(pk__in=user_ids).order_by("pk")
    list(users.select_for_update(no_key=True).values_list("pk"))


@transaction.atomic(savepoint=False)
def _count(user_ids: Collection[Any]) -> None:
    _lock(user_ids)
    new = list(_rows(_released().filter(user__in=user_ids)))
    known = _stored(user_ids, skill__in={row.skill for row in new})
    out_of_turn = {
        (row.user, row.skill)
        for row in new
        if row.skill in known[row.user] and row.answered <= known[row.user][row.skill].reviewed
    }
    _remember([row for row in new if (row.user, row.skill) not in out_of_turn], known)
    _set_uncounted(new, False)
    withheld = _withheld_again().filter(attempt__user__in=user_ids).values_list("user", "skill")
    if stale := out_of_turn.union(withheld):
        _replay({user for user, _ in stale}, skill__in={skill for _, skill in stale})


def _replay(user_ids: Collection[Any], **chosen: object) -> None:
    answers = Answer.objects.filter(user__in=user_ids, **chosen)
    rows = _rows(answers, "uncounted", "attempt__sealed_until")
    now = timezone.now()
    shown, withheld = [], []
    for row in rows:
        if row.attempt__sealed_until and row.attempt__sealed_until > now:
            withheld.append(row)
        else:
            shown.append(row)
    Mastery.objects.filter(user__in=user_ids, **chosen).delete()
    _remember(shown, {user: {} for user in user_ids})
    _set_uncounted([row for row in shown if row.uncounted], False)
    _set_uncounted([row for row in withheld if not row.uncounted], True)


def _rows(answers: QuerySet[Answer], *more_fields: str) -> Iterable[Any]:
    earlier_misses = Answer.objects.filter(
        attempt=OuterRef("attempt"),
        skill=OuterRef("skill"),
        answered__lt=OuterRef("answered"),
        score__lt=RIGHT,
    )
    rows = answers.annotate(just_missed=Exists(earlier_misses))
    return rows.values_list(*_FIELDS, *more_fields, named=True)


def _set_uncounted(rows: Iterable[Any], uncounted: bool) -> None:
    Answer.objects.filter(pk__in=[row.id for row in rows]).update(uncounted=uncounted)


def _stored(user_ids: Collection[Any], **chosen: object) -> dict[Any, Memories]:
    found: dict[Any, Memories] = {user: {} for user in user_ids}
    rows = Mastery.objects.filter(user__in=user_ids, **chosen)
    for user, skill, *memory in rows.values_list("user", "skill", *Memory._fields):
        found[user][skill] = Memory(*memory)
    return found


def _remember(rows: Iterable[Any], known: dict[Any, Memories]) -> None:
    changed = {}
    # Sorted here, or the database would prefer the index of a learner's whole history.
    for row in sorted(rows):
        if row.score is not None and row.skill not in teachers_view.SKILLS:
            before = known[row.user].get(row.skill)
            memory = after_answer(before, row.score, row.guessable, row.answered, row.just_missed)
            changed[row.user, row.skill] = known[row.user][row.skill] = memory
    Mastery.objects.bulk_create(
        [
            Mastery(user_id=user, skill=skill, **memory._asdict())
            for (user, skill), memory in changed.items()
        ],
        update_conflicts=True,
        unique_fields=["user", "skill"],
        update_fields=Memory._fields,
    )
