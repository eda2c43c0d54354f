"""From what a teacher chose to a blueprint, and from that to the questions of an attempt."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from quizzes.kinds.dealing import plan, pose, skills_of
from quizzes.kinds.registry import KINDS, SKILLS
from quizzes.models import Question
from quizzes.rules import ImpossibleError, Ruleset
from tutor.clubs.models import Club
from tutor.teaching.models import MAX_ASSIGNMENTS, Assignment, Item
from tutor.teaching.taught import deal_after, lessons_so_far


def a_week_from_now() -> datetime:
    return (timezone.localtime() + timedelta(days=7)).replace(
        hour=23, minute=59, second=0, microsecond=0
    )


def askable(skills: Sequence[str], rules: Ruleset) -> list[str]:
    return [slug for slug in skills if slug in SKILLS and SKILLS[slug].applies(rules)]


def blueprint(assignment: Assignment, rules: Ruleset, rng: Random) -> list[str]:
    """A skill for each question, shared evenly among the chosen kinds and skills, then levels."""
    picks = [kind for kind in assignment.kinds if kind in KINDS and skills_of([kind], rules)]
    picks += askable(assignment.skills, rules)
    if not assignment.kinds and not assignment.skills:
        picks = _taught(assignment, rules)
    rng.shuffle(picks)
    levels = assignment.levels
    shares: Counter[tuple[str, int]] = Counter()
    for place in range(assignment.count if picks else 0):
        lap, turn = divmod(place, len(picks))
        shares[picks[turn], levels[(lap + turn) % len(levels)]] += 1
    slugs = []
    for (pick, level), count in shares.items():
        if pick in SKILLS:
            slugs += [pick] * count
        else:
            skills = skills_of([pick], rules, level) or skills_of([pick], rules)
            slugs += plan(rng, skills, count, level)
    return slugs


def _taught(assignment: Assignment, rules: Ruleset) -> list[str]:
    """The chosen lessons' skills: those of the chosen levels, if there are any."""
    taught = {skill for lesson in assignment.chosen_lessons for skill in lesson.skills}
    skills = askable(sorted(taught), rules)
    levels = assignment.levels
    return [each for each in skills if any(SKILLS[each].weights[n - 1] for n in levels)] or skills


def paper(assignment: Assignment, rng: Random) -> list[Question]:
    """The questions for one attempt. Newly dealt ones are not saved."""
    dealt = [] if assignment.same_paper else new_hands(assignment, rng)
    return dealt + shared_hands(assignment)


def shared_hands(assignment: Assignment) -> list[Question]:
    items = assignment.items.filter(is_void=False).select_related("question")
    return [item.question for item in items.order_by("is_own", "pk")]


def new_hands(assignment: Assignment, rng: Random) -> list[Question]:
    skills = askable(rng.sample(assignment.plan, len(assignment.plan)), assignment.ruleset)
    lessons = lessons_so_far(assignment)
    return [Question.of(deal_after(lessons, rng, assignment.ruleset, skill)) for skill in skills]


def save_with_new_blueprint(assignment: Assignment, rng: Random | None = None) -> Assignment:
    """Save an assignment with a new blueprint for its class's rules, and any shared paper."""
    rng, club = rng or Random(), assignment.club
    if assignment.pk is None and club.assignments.count() >= MAX_ASSIGNMENTS:
        message = gettext("A class can have at most %(count)d assignments.")
        raise ValidationError(message % {"count": MAX_ASSIGNMENTS})
    slugs = blueprint(assignment, club.ruleset, rng)
    had_topics = assignment.kinds or assignment.skills or assignment.plan
    if assignment.count and had_topics and not slugs:
        raise ValidationError(gettext("That skill is not asked under these rules."))
    assignment.plan, assignment.rules = slugs, club.rules
    shared = new_hands(assignment, rng) if assignment.same_paper else []
    with transaction.atomic():
        assignment.save()
        assignment.items.filter(is_own=False).delete()
        Item.objects.bulk_create(
            Item(assignment=assignment, question=question)
            for question in Question.objects.store(shared)
        )
        _solve_again(assignment.items.filter(is_own=True), club.ruleset)
    return assignment


def _solve_again(items: QuerySet[Item], rules: Ruleset) -> None:
    for item in items.select_related("question"):
        item.question = solved_under(item.question, rules)
        item.save(update_fields=["question"])


def solved_under(question: Question, rules: Ruleset) -> Question:
    """The same hand, solved under other rules. If it cannot arise under them, it is unchanged.

    So is a teacher's view, which no rule decides.
    """
    problem = question.problem
    if problem.rules != rules and not problem.is_teachers_view:
        with suppress(ImpossibleError):
            solved = pose(problem.kind, problem.situation, rules)
            question = Question.of(solved.with_comment_of(problem))
            Question.objects.store([question])
    return question


def follow_rules(club: Club) -> None:
    """New attempts are under the class's new rules, where the assignment can be."""
    for assignment in club.assignments.exclude(rules=club.rules):
        if assignment.same_paper:
            _keep_hands(assignment, club)
        else:
            with suppress(ValidationError):
                save_with_new_blueprint(assignment)


@transaction.atomic
def _keep_hands(assignment: Assignment, club: Club) -> None:
    """Once someone has started a shared paper it keeps its rules too, to be the same for all."""
    assignment.lock()
    if not assignment.sittings.exists():
        _solve_again(assignment.items.all(), club.ruleset)
        assignment.rules = club.rules
        assignment.save(update_fields=["rules"])
