"""The one thing that a learner should do next. Every page that points onwards asks here."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lessons.catalog import Lesson, course
from lessons.progress import CHECK
from quizzes.kinds.base import kind_of
from quizzes.kinds.registry import KINDS
from quizzes.mastery.schedule import due_skills, level_of
from quizzes.models import Attempt
from quizzes.wording.say import kind_title
from tutor.home import certificates, probes
from tutor.home.study import Goal, Study, study_of
from tutor.teaching.paths import FIRST_NIGHT
from tutor.teaching.work import Work

TODAY = "today"  # the purpose of a review's round
_A_DAY = timedelta(days=1)


class NextStep(NamedTuple):
    title: str
    detail: str
    url: str
    is_begun: bool = False
    lesson: Lesson | None = None
    button: str = ""  # for where the title is not shown, if "Continue" would not say enough
    is_posted: bool = False  # a POST to the address starts it, with no page in between


def next_step(study: Study) -> NextStep:
    """Work set by a teacher, then a placement under way, then review, then the learner's own."""
    if study.class_work:
        return _class_step(study.class_work[0])
    placing = study.unfinished_round(probes.PURPOSE)
    if placing and not (study.last_step and study.last_step[1] > placing.started):
        return _placement_step(placing)
    review = _review_step(study)
    return review if review and not _review_can_wait(study) else own_step(study)


def own_step(study: Study) -> NextStep:
    """What is next in the learner's own study, leaving classes and review aside."""
    if goal := _goal_awaiting_check(study):
        return _goal_check_step(study, goal)
    if _is_time_for_a_first_hand(study):
        detail = _("You know enough to play. Only legal moves are offered, with a hint if you ask.")
        url = reverse("table:index")
        return NextStep(_("Your first hand"), detail, url, button=_("Play a hand"))
    if drill := _drill_step(study):
        return drill
    if lesson := _own_lesson(study):
        return _lesson_step(study, lesson)
    detail = _("You have been through the course. Try it out on a whole hand.")
    return NextStep(_("The practice table"), detail, reverse("table:index"))


def step_after(request: HttpRequest, finished: Lesson | None = None) -> NextStep:
    """For templates: where a finished lesson or assignment leads. No review breaks in."""
    study = study_of(request)
    if finished is None:
        return _class_step(study.class_work[0]) if study.class_work else own_step(study)
    for work in study.class_work:
        if finished.slug in work.assignment.lessons:
            return _lesson_step(study, work.next_lesson) if work.next_lesson else _class_step(work)
    assigned = _assigned_lesson(study)
    return _lesson_step(study, assigned) if assigned else own_step(study)


def choose_lesson(user: Any, **kwargs: Any) -> Lesson | None:
    """Receives `lessons.progress.choosing_lesson`."""
    study = Study(user)
    return _assigned_lesson(study) or _own_lesson(study)


def _assigned_lesson(study: Study) -> Lesson | None:
    return next((work.next_lesson for work in study.class_work if work.next_lesson), None)


def _own_lesson(study: Study) -> Lesson | None:
    """The goal's lessons, then those that the placement put first, then the course."""
    latest = study.last_step[0] if study.last_step else None
    in_hand = latest if latest and latest.slug not in study.finished else None
    if study.goal and not study.goal.certificate and study.goal.to_do:
        return in_hand if in_hand in study.goal.lessons else study.goal.to_do[0]
    if in_hand:
        return in_hand
    lessons = list(course().values())
    if study.placement:
        lessons = [*study.placement.first_lessons, *lessons]
    elif latest:  # Someone who jumped ahead goes on from there.
        lessons = lessons[latest.number :] + lessons[: latest.number]
    passed = study.finished | study.skippable
    return next((lesson for lesson in lessons if lesson.slug not in passed), None)


def _goal_awaiting_check(study: Study) -> Goal | None:
    goal = study.goal
    return goal if goal and not goal.certificate and not goal.to_do else None


def _is_time_for_a_first_hand(study: Study) -> bool:
    """After the first night's lessons, until the learner plays or goes on to another lesson."""
    first_night = study.towards(FIRST_NIGHT)
    if first_night.to_do or not study.last_step or study.last_step[0] not in first_night.lessons:
        return False
    if study.last_step[0].slug not in study.finished or (study.goal and study.goal.to_do):
        return False
    return not study.user.practice_games.filter(moves__gt=0).exists()


def _review_can_wait(study: Study) -> bool:
    """One review a day is enough, and none comes between a learner and what they have begun."""
    is_just_placed = study.placement and study.placement.finished > timezone.now() - _A_DAY
    if is_just_placed and not study.last_step:
        return True
    if study.last_step:
        lesson, when = study.last_step
        if _is_today(when) and lesson.slug not in study.finished:
            return True
    return any(each.purpose == TODAY and _is_today(each.finished) for each in study.rounds)


def _is_today(moment: datetime | None) -> bool:
    return moment is not None and timezone.localdate(moment) == timezone.localdate()


def _class_step(work: Work) -> NextStep:
    is_begun = bool(work.sittings or work.hands or any(done for _lesson, done in work.lessons))
    return NextStep(str(work), work.member.club.name, work.get_absolute_url(), is_begun)


def _placement_step(attempt: Attempt) -> NextStep:
    detail = _("Finish it to see where to start.")
    return NextStep(_("Placement check"), detail, resume_url(attempt), is_begun=True)


def _review_step(study: Study) -> NextStep | None:
    due = len(due_skills(study.to_review, study.rules, timezone.now(), study.missed))
    if not due:
        return None
    detail = ngettext("%(count)s skill is due.", "%(count)s skills are due.", due) % {"count": due}
    if begun := study.unfinished_round(TODAY):
        return NextStep(_("Today’s review"), detail, resume_url(begun), is_begun=True)
    return NextStep(_("Today’s review"), detail, reverse("home:today"), is_posted=True)


def _lesson_step(study: Study, lesson: Lesson) -> NextStep:
    check = study.unfinished_round(CHECK, lesson.slug)
    is_begun = bool(check or (study.last_step and study.last_step[0] == lesson))
    url = resume_url(check) if check else lesson.url
    return NextStep(lesson.title, lesson.summary, url, is_begun, lesson)


def _goal_check_step(study: Study, goal: Goal) -> NextStep:
    begun = study.unfinished_round(certificates.PURPOSE, goal.slug)
    url = resume_url(begun) if begun else reverse("home:goal", args=[goal.slug])
    detail = _("Pass it to earn your certificate for “%(title)s”.") % {"title": goal.path.title}
    return NextStep(_("Final check"), detail, url, bool(begun))


def _drill_step(study: Study) -> NextStep | None:
    """Someone who has only ever drilled goes on with their drill, and not back to lesson 1."""
    if study.last_step or study.finished or study.placement or study.goal:
        return None
    drills = (each for each in study.rounds if each.purpose == "practice")
    drill = next((each for each in drills if kind_of(each.subject) in KINDS), None)
    if drill is None:
        return None
    kind = kind_of(drill.subject)
    if drill in study.unfinished_rounds:
        return NextStep(kind_title(kind), _("Finish your round."), resume_url(drill), is_begun=True)
    level = max(level_of(kind, study.memories, study.rules), drill.level or 1)
    detail = _("Practise at level %(level)s") % {"level": level}
    url = reverse("practice:drill", args=[kind], query={"level": level})
    return NextStep(kind_title(kind), detail, url)


def resume_url(attempt: Attempt) -> str:
    """An unfinished round's summary leads to its first unanswered question."""
    return reverse("practice:summary", args=[attempt.token])
