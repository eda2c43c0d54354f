"""A class's course, and its weeks. A week's homework is an ordinary assignment."""

import secrets
from datetime import timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from lessons import catalog
from quizzes.web.names import MAX_NAME_LENGTH
from tutor.clubs.models import Club
from tutor.courses.ready_made import COURSES, OUTLINES, Outline, plan_of
from tutor.teaching.models import Assignment
from tutor.teaching.papers import askable
from tutor.teaching.taught import skills_in

MAX_COURSES = 20  # in a class
MAX_WEEKS = 30  # in a course
MAX_QUIZ_LENGTH = 20
MAX_PLAN_LENGTH = 6000
# An evening counts as the next one for this long after it starts, since the teacher is using it.
EVENING = timedelta(hours=6)


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


class CourseManager(models.Manager["Course"]):
    def latest_course(self) -> "Course | None":
        """The one whose last evening is latest. It is the running course, if there is one."""
        return self.alias(last=models.Max("weeks__starts")).order_by("last", "pk").last()


class Course(models.Model):
    """It always has at least one week."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="courses")
    origin = models.CharField(max_length=30)  # a key of `ready_made.COURSES`
    known = models.JSONField(default=list)  # the lessons that it takes for granted
    # Rises with each change, so that of two changes made from one page only the first happens.
    step = models.PositiveIntegerField(default=0)

    objects = CourseManager()

    def __str__(self) -> str:
        return str(COURSES[self.origin].title)

    def get_absolute_url(self) -> str:
        return reverse("courses:course", args=[self.club_id, self.pk])

    @cached_property
    def schedule(self) -> list["Week"]:
        """Its weeks in order, read once. Each has this object as its course."""
        return list(self.weeks.select_related("homework").order_by("starts", "pk"))

    @property
    def next_week(self) -> "Week | None":
        return next((week for week in self.schedule if not week.is_over), None)

    @property
    def weeks_to_come(self) -> list["Week"]:
        return [week for week in self.schedule if week.starts > timezone.now()]

    @property
    def known_lessons(self) -> list[catalog.Lesson]:
        return catalog_order(self.known)


class Week(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="weeks")
    origin = models.CharField(max_length=30, blank=True)  # a key of `ready_made.OUTLINES`
    starts = models.DateTimeField()  # its evening
    # While these two are blank, the ready-made ones are shown in the reader's language.
    title = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    plan = models.TextField(blank=True)
    lessons = models.JSONField(default=list)
    handouts = models.JSONField(default=list)  # keys of `ready_made.HANDOUTS`
    # The live quiz and the worksheet. With no skills, they are on the week's lessons.
    skills = models.JSONField(default=list)
    quiz_length = models.PositiveSmallIntegerField(default=8)
    seed = models.PositiveIntegerField(default=new_seed)  # deals the worksheet
    homework = models.OneToOneField(Assignment, models.SET_NULL, null=True, related_name="week")

    def __str__(self) -> str:
        words = gettext("Week %(number)d: %(title)s")
        return words % {"number": self.number, "title": self.shown_title}

    def get_absolute_url(self) -> str:
        return reverse("courses:week", args=[self.course.club_id, self.pk])

    @property
    def outline(self) -> Outline | None:
        return OUTLINES.get(self.origin)

    @property
    def shown_title(self) -> str:
        return self.title or (self.outline.title if self.outline else "")

    @property
    def ready_made_plan(self) -> str:
        return plan_of(self.origin) if self.outline else ""

    @property
    def shown_plan(self) -> str:
        return self.plan or self.ready_made_plan

    @property
    def earlier(self) -> list["Week"]:
        return [week for week in self.course.schedule if week.starts < self.starts]

    @property
    def later(self) -> list["Week"]:
        return [week for week in self.course.schedule if week.starts > self.starts]

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_over(self) -> bool:
        return self.starts + EVENING <= timezone.now()

    @property
    def chosen_lessons(self) -> list[catalog.Lesson]:
        return catalog_order(self.lessons)

    @property
    def lessons_so_far(self) -> list[str]:
        """What the class knows by the end of this week."""
        earlier = (slug for week in self.earlier for slug in week.lessons)
        return [*self.course.known, *earlier, *self.lessons]

    def taught_of(self, skills: list[str]) -> list[str]:
        """Those of these skills that can be asked by now, under the class's rules, each once."""
        taught = skills_in(self.lessons_so_far)
        found = [skill for skill in dict.fromkeys(skills) if skill in taught]
        return askable(found, self.course.club.ruleset)

    @property
    def quiz_skills(self) -> list[str]:
        return self.taught_of(self.skills) or self.taught_of(checked_in(self.lessons))


def catalog_order(slugs: list[str]) -> list[catalog.Lesson]:
    return [lesson for slug, lesson in catalog.course().items() if slug in slugs]


def checked_in(lessons: list[str]) -> list[str]:
    """The skills that these lessons' own checks ask."""
    return [skill for lesson in catalog_order(lessons) for skill in lesson.check_skills]
