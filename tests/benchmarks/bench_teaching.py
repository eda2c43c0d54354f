"""A teacher's pages for 300 learners with 50 assignments of 20 questions, and for 30.

Then changes that reach 2,000 learners, and how long they hold up someone else's answers.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from statistics import median

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lessons.catalog import course
from lessons.models import LessonDone
from quizzes import grading
from quizzes.kinds.registry import KINDS, SKILLS
from quizzes.mastery.models import Mastery
from quizzes.mastery.records import rebuild
from quizzes.models import Answer, Attempt
from tests.benchmarks import Result, milliseconds
from tests.benchmarks.database import scratch_database
from tests.tutor.classroom import Classroom
from tutor.clubs import membership
from tutor.clubs.models import MAX_MEMBERS
from tutor.teaching import sittings
from tutor.teaching.models import Sitting

LEARNERS, ASSIGNMENTS, QUESTIONS = 300, 50, 20
PAGES = {"gradebook": "teaching:gradebook", "grid": "teaching:skills", "overview": "teaching:class"}


@transaction.atomic
def busy_class(learners):
    """Everyone has answered every question, finished every lesson and tried every skill."""
    rng, now, room = Random(1), timezone.now(), Classroom.start(f"teacher{learners}")
    logins = membership.enrol(room.club, [f"Learner {number}" for number in range(learners)])
    members = [login.member for login in logins]
    for _ in range(ASSIGNMENTS):
        assignment = room.assign(kinds=list(KINDS), count=QUESTIONS, same_paper=True)
        sit_everyone(assignment, members, rng)
    memory = {"answers": 10, "stability": 1, "difficulty": 5, "reviewed": now, "due": now}
    Mastery.objects.bulk_create(
        Mastery(user=member.user, skill=skill, strength=rng.random(), **memory)
        for member in members
        for skill in SKILLS
    )
    LessonDone.objects.bulk_create(
        LessonDone(user=member.user, lesson=slug) for member in members for slug in course()
    )
    return room


def sit_everyone(assignment, members, rng):
    now = timezone.now()
    questions = [item.question for item in assignment.items.select_related("question")]
    problems = [question.problem for question in questions]
    misses = [min(each.solution.format.samples(), key=each.mark) for each in problems]
    attempts = Attempt.objects.bulk_create(
        Attempt(user=member.user, purpose=sittings.PURPOSE, finished=now) for member in members
    )
    answers, sat = [], []
    for member, attempt in zip(members, attempts, strict=True):
        scores = [float(rng.random() < 0.7) for _ in questions]
        answers += [
            Answer(
                attempt_id=attempt.pk,
                position=position,
                question_id=question.pk,
                user_id=member.user_id,
                skill=question.skill,
                given=question.problem.solution.key[0] if score else misses[position - 1],
                score=score,
                answered=now,
            )
            for position, (question, score) in enumerate(zip(questions, scores, strict=True), 1)
        ]
        terms = {"is_final": True, "ends": now, "percent": sittings.percent_of(scores)}
        sat.append(Sitting(assignment=assignment, member=member, attempt=attempt, **terms))
    Answer.objects.bulk_create(answers)
    Sitting.objects.bulk_create(sat)


def measure(room, name):
    """The page's median time, and how many queries it takes."""
    url = room.url(name)
    taken = median(milliseconds(lambda: room.teacher.get(url), 9))
    with CaptureQueriesContext(connection) as queries:
        assert room.teacher.get(url).status_code == 200
    return taken, len(queries)


def pages():
    small, large = busy_class(LEARNERS // 10), busy_class(LEARNERS)
    for page, name in PAGES.items():
        (tenth, few), (taken, queries) = measure(small, name), measure(large, name)
        yield Result(f"{page}, 300 learners", taken, "ms", target=300)
        yield Result(f"{page}, against a tenth of the data", taken / tenth, "x", target=10)
        yield Result(f"{page}, queries (target: as for a tenth)", queries, "", target=few)


def while_answering(room, url, form):
    """How long a teacher's form takes, and the slowest answer that someone gives meanwhile."""
    problem = room.club.assignments.get().items.first().question.problem

    def post():
        (taken,) = milliseconds(lambda: replies.append(room.teacher.post(url, form)), 1)
        connection.close()
        return taken

    def answer():
        grading.record_alone(room.owner, "practice", problem, problem.solution.key[0])

    replies, waits = [], []
    with ThreadPoolExecutor(1) as pool:
        posting = pool.submit(post)
        while not posting.done():
            waits += milliseconds(answer, 1)
            time.sleep(0.02)
    taken = posting.result()
    assert replies[0].status_code == 302
    return taken, max(waits)


def changes():
    room = Classroom.start("largest")
    logins = membership.enrol(room.club, [f"Learner {number}" for number in range(MAX_MEMBERS)])
    assignment = room.assign(count=QUESTIONS, same_paper=True)
    sit_everyone(assignment, [login.member for login in logins], Random(1))
    rebuild([login.member.user_id for login in logins])
    marking = room.url("teaching:answer", assignment.sittings.first(), 1)
    hidden = {
        name: getattr(assignment, name) for name in ("kinds", "levels", "count", "same_paper")
    }
    hidden |= {"pass_mark": 70, "feedback": "after-due", "due": timezone.now() + timedelta(days=1)}
    for name, url, form in [
        ("a void", marking, {"action": "void"}),
        ("undoing a void", marking, {"action": "unvoid"}),
        ("hiding the answers", room.url("teaching:edit", assignment), hidden | {"attempts": 3}),
        ("deleting the class", room.url("clubs:delete"), {"name": room.club.name}),
    ]:
        taken, longest_wait = while_answering(room, url, form)
        yield Result(f"{name}, 2,000 learners", taken, "ms")
        yield Result(f"{name}: the slowest answer meanwhile", longest_wait, "ms", target=500)


def run():
    with scratch_database():
        yield from pages()
        yield from changes()
