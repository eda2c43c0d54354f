"""Keep each learner's memories up to date, and read them."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from quizzes.mastery.memory import Memory, after_answer, could_be_a_guess
from quizzes.mastery.models import Mastery, Withheld
from quizzes.models import Answer, unsealed

Memories = dict[str, Memory]  # by skill


def note_answer(answer: Answer, **kwargs: Any) -> None:
    if answer.attempt.sealed_until:
        Withheld.objects.create(answer=answer, user_id=answer.user_id)
    else:
        _count([answer], _stored([answer.user_id], skill=answer.skill))


def mastery_of(user_ids: Collection[Any]) -> dict[Any, Memories]:
    """Each of these users' memories, in a fixed number of queries. Only tried skills have one."""
    _count_released(user_ids)
    return _stored(user_ids)


def strengths_of(user_ids: Collection[Any]) -> dict[Any, dict[str, float]]:
    """The strengths alone, which for a whole class is several times quicker."""
    _count_released(user_ids)
    found: dict[Any, dict[str, float]] = {user: {} for user in user_ids}
    rows = Mastery.objects.filter(user__in=user_ids).values_list("user", "skill", "strength")
    for user, skill, strength in rows:
        found[user][skill] = strength
    return found


def _count_released(user_ids: Collection[Any]) -> None:
    released = Withheld.objects.filter(unsealed("answer__attempt"), user__in=user_ids)
    if released.exists():
        with transaction.atomic():
            waiting = released.select_for_update(of=("self",)).select_related("answer__question")
            rows = list(waiting.order_by("answer__answered"))
            _count([row.answer for row in rows], _stored(user_ids))
            Withheld.objects.filter(pk__in=[row.pk for row in rows]).delete()


def memories_of(user: Any) -> Memories:
    """None for a visitor who is not signed in."""
    return mastery_of([user.pk])[user.pk] if user.is_authenticated else {}


@transaction.atomic
def rebuild(user_ids: Collection[Any], skills: Collection[str] | None = None) -> None:
    """Work memories out afresh, after marks have changed. An answer with no score is void."""
    chosen: dict[str, Any] = {"user__in": user_ids}
    if skills is not None:
        chosen["skill__in"] = skills
    Mastery.objects.filter(**chosen).delete()
    withheld = Withheld.objects.filter(user__in=user_ids).values("answer")
    answers = Answer.objects.filter(**chosen).exclude(pk__in=withheld).select_related("question")
    _count(answers.order_by("answered").iterator(), {user: {} for user in user_ids})


def fold_in_guest(guest: Any, account: Any, **kwargs: Any) -> None:
    for model in (Answer, Withheld):
        model.objects.filter(user=guest).update(user=account)
    rebuild([account.pk])


def withheld_from(user: Any, **kwargs: Any) -> list[QuerySet[Answer]]:
    return [Answer.objects.filter(attempt__user=user, attempt__sealed_until__gt=timezone.now())]


def _stored(user_ids: Collection[Any], **chosen: str) -> dict[Any, Memories]:
    found: dict[Any, Memories] = {user: {} for user in user_ids}
    rows = Mastery.objects.filter(user__in=user_ids, **chosen)
    for user, skill, *memory in rows.values_list("user", "skill", *Memory._fields):
        found[user][skill] = Memory(*memory)
    return found


def _count(answers: Iterable[Answer], known: dict[Any, Memories]) -> None:
    changed = {}
    for answer in answers:
        if answer.score is None or answer.answered is None:
            continue
        memories = known[answer.user_id]
        guess = could_be_a_guess(answer.question.problem.solution.format, answer.given or ())
        memory = after_answer(memories.get(answer.skill), answer.score, guess, answer.answered)
        changed[answer.user_id, answer.skill] = memories[answer.skill] = memory
    Mastery.objects.bulk_create(
        [
            Mastery(user_id=user, skill=skill, **memory._asdict())
            for (user, skill), memory in changed.items()
        ],
        update_conflicts=True,
        unique_fields=["user", "skill"],
        update_fields=Memory._fields,
    )
