"""A class of invented learners with some work behind them, for looking round."""

from random import Random
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string

from lessons.models import LessonDone
from quizzes.kinds.base import Problem
from quizzes.kinds.formats import RIGHT, Given
from quizzes.kinds.registry import SKILLS
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs import membership
from tutor.clubs.models import Club, Member, Teacher
from tutor.teaching import flags, papers, shortcuts, sittings
from tutor.teaching.models import Assignment, Flag, Sitting

_LEARNERS = (
    *("Aiko", "Ben", "Carla", "Dmitri", "Elif", "Femi", "Greta", "Hugo", "Ines"),
    *("王小明", "陳美玲", "山田 花子"),
)
_NOTICE = """**(Sample)** We play on Thursday at seven. Before then, look at this wait: `23456m`.
Which three tiles complete it? The [lesson on waits](/lessons/waits/) shows how to find them."""
_INSTRUCTIONS = """(Sample) Read both lessons first. For each hand:

1. Set aside the finished sets, such as `234p`.
2. Look at what is left, and only then answer."""
_DOUBTS = ("(Sample) I am not sure why this is so.", "(Sample) Could you go through this one?")
_REPLY = "(Sample) Good question. I will lay this hand out on Thursday, and we can go through it."


class Sample(NamedTuple):
    club: Club
    username: str
    password: str
    logins: list[membership.Login]


@transaction.atomic
def make_sample(rng: Random) -> Sample:
    username = f"sample-{get_random_string(4, codes.ALPHABET).lower()}"
    password = codes.new_code(12).lower()
    teacher = User.objects.create_user(username, password, name="Sample teacher")
    club = Club.objects.create(name="Sample class", is_sample=True)
    Teacher.objects.create(club=club, user=teacher, is_owner=True)
    logins = membership.enrol(club, [f"{name} (sample)" for name in _LEARNERS])
    members = [login.member for login in logins]
    abilities = {member: rng.uniform(0.65, 1.05) for member in members}

    past = _assign(club, rng, kinds=["riichi", "kan"], count=12)
    lessons = ["waits", "counting-han"]
    current = _assign(
        club, rng, kinds=["waits", "han"], lessons=lessons, instructions=_INSTRUCTIONS
    )
    # The first learner has it all still to do, so that there is something to try.
    for assignment in (shortcuts.assign_path(club, "first-night", rng), past, current):
        sat = [
            _sit(member, assignment, abilities[member], rng)
            for member in rng.sample(members[1:], len(members) - 3)
        ]
    answered, _waiting = (
        sitting.flags.create(position=1, comment=doubt)
        for sitting, doubt in zip(sat, _DOUBTS, strict=False)
    )
    flags.reply(answered, _REPLY)
    Flag.objects.filter(pk=answered.pk).update(is_settled=True)
    past.due = timezone.now()  # Those who have not done it are missing a mark.
    past.save()
    club.notices.create(author=teacher, text=_NOTICE, posted=past.due, changed=past.due)
    User.objects.filter(memberships__in=members[1:]).update(last_seen=timezone.now())
    return Sample(club, username, password, logins)


def _assign(club: Club, rng: Random, **choices: object) -> Assignment:
    return papers.save_with_new_blueprint(
        Assignment(club=club, due=papers.a_week_from_now(), **choices), rng
    )


def _sit(member: Member, assignment: Assignment, ability: float, rng: Random) -> Sitting:
    for lesson in assignment.chosen_lessons:
        if rng.random() < ability:
            LessonDone.objects.get_or_create(user=member.user, lesson=lesson.slug)
    sitting = sittings.start(member, assignment, rng)
    assert sitting is not None
    for answer in sitting.attempt.answers.select_related("question").order_by("position"):
        chance = ability - 0.25 * (SKILLS[answer.skill].level - 1)
        sittings.submit(sitting, answer, _given(answer.question.problem, chance, rng))
    return sitting


def _given(problem: Problem, chance: float, rng: Random) -> Given:
    """The right answer, or one of the two that are offered next to it."""
    key, offered = problem.solution.key[0], list(problem.solution.format.samples())
    place = offered.index(key) if key in offered else 0
    nearest = sorted(offered, key=lambda each: abs(offered.index(each) - place))
    wrong = [each for each in nearest if problem.mark(each) < RIGHT][:2]
    return rng.choice(wrong) if wrong and rng.random() > chance else key
