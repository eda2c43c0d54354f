"""Assignments, and each learner's sittings of them. Questions and answers are `quizzes.models`."""

from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from lessons.catalog import Lesson, course
from quizzes.kinds.registry import KINDS, SKILLS
from quizzes.models import Attempt, Question
from quizzes.rules import Ruleset, ruleset
from quizzes.table.models import PracticeGame
from quizzes.wording.say import kind_title, skill_title
from tutor.clubs.models import Club, Member
from tutor.teaching.paths import TITLES

MAX_ASSIGNMENTS = 500  # in a class
MAX_QUESTIONS = 50  # dealt for an attempt; a teacher may add as many of their own
USUAL_QUESTIONS = 10
MAX_HANDS = 20  # to play, in an assignment
MAX_ATTEMPTS = 100  # "unlimited"
MAX_NOTICES = 100  # in a class
NEVER = datetime(9000, 1, 1, tzinfo=UTC)


class Feedback(models.TextChoices):
    AT_ONCE = "at-once", _("After each question")
    AT_END = "at-end", _("At the end of the attempt")
    AFTER_DUE = "after-due", _("After the due time")


def first_levels() -> list[int]:
    return [1, 2]


class Assignment(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=80, blank=True)  # if blank, made in the reader's language
    origin = models.CharField(max_length=30, blank=True)  # a key of `paths.TITLES`
    number = models.PositiveIntegerField(default=1)  # among those of its class with its name
    instructions = models.TextField(blank=True, default="")  # Markdown
    # What the teacher chose: slugs, and levels.
    lessons = models.JSONField(default=list)
    kinds = models.JSONField(default=list)
    skills = models.JSONField(default=list)
    levels = models.JSONField(default=first_levels)
    count = models.PositiveSmallIntegerField(default=USUAL_QUESTIONS)
    same_paper = models.BooleanField(default=False)
    hands = models.PositiveSmallIntegerField(default=0)  # to play at the practice table
    # The blueprint drawn up from that: a skill for each question, and the rules that it is for.
    plan = models.JSONField(default=list)
    rules = models.TextField()

    opens = models.DateTimeField(null=True)
    due = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(null=True, default=3)
    minutes = models.PositiveSmallIntegerField(null=True)
    pass_mark = models.PositiveSmallIntegerField(default=70)
    feedback = models.CharField(max_length=10, default=Feedback.AT_ONCE.value)
    certificate = models.BooleanField(default=False)

    NAMED_BY = ("title", "origin", "lessons", "kinds", "skills", "hands")

    def __str__(self) -> str:
        return self.name if self.number == 1 else f"{self.name} ({self.number})"

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None:
            self.number = self._number_among_namesakes()
        elif not set(fields).isdisjoint(self.NAMED_BY):
            self.number = self._number_among_namesakes()
            options["update_fields"] = [*fields, "number"]
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("teaching:assignment", args=[self.club_id, self.pk])

    def _number_among_namesakes(self) -> int:
        """It is stored, so that a heading stays the same when another assignment is deleted."""
        name = self.name
        alike = Assignment.objects.filter(club=self.club_id, title__in=["", name])
        numbers = {
            each.pk: each.number
            for each in alike.only("number", *self.NAMED_BY)
            if each.name == name
        }
        return numbers.get(self.pk) or max(numbers.values(), default=0) + 1

    @property
    def name(self) -> str:
        if self.title or self.origin in TITLES:
            return self.title or str(TITLES[self.origin])
        # A skill's title would give away the answers to its questions, so its kind stands for it.
        kinds = [*self.kinds, *(SKILLS[slug].kind for slug in self.skills if slug in SKILLS)]
        drills = [kind_title(slug) for slug in dict.fromkeys(kinds) if slug in KINDS]
        names = [lesson.title for lesson in self.chosen_lessons] or drills
        if self.hands:
            play = ngettext("Play %(count)d hand", "Play %(count)d hands", self.hands)
            names = [*names, play % {"count": self.hands}]
        if len(names) > 1:
            return gettext("%(title)s + %(count)d more") % {
                "title": names[0],
                "count": len(names) - 1,
            }
        return names[0] if names else gettext("Your teacher's questions")

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.rules)

    @property
    def chosen_lessons(self) -> list[Lesson]:
        return [lesson for slug, lesson in course().items() if slug in self.lessons]

    @property
    def topics(self) -> list[str]:
        """For teachers only."""
        kinds = [kind_title(slug) for slug in self.kinds if slug in KINDS]
        return kinds + [skill_title(slug) for slug in self.skills if slug in SKILLS]

    @property
    def length(self) -> int:
        """How many questions a new attempt has. Prefetch `items` when listing assignments."""
        fixed = sum(not item.is_void for item in self.items.all())
        return fixed + (0 if self.same_paper else len(self.plan))

    @property
    def has_shared_hands(self) -> bool:
        """Whether it has a question that is the same for every learner and attempt."""
        has_shared_paper = self.same_paper and bool(self.plan)
        return has_shared_paper or any(item.is_own for item in self.items.all())

    @property
    def is_reading_only(self) -> bool:
        """Such an assignment is passed by finishing its lessons, and any hands to play."""
        return not self.plan and not self.has_shared_hands

    @property
    def is_upcoming(self) -> bool:
        return self.opens is not None and self.opens > timezone.now()

    @property
    def feedback_words(self) -> str:
        return str(Feedback(self.feedback).label)

    def hands_progress(self, left: int) -> str:
        words = ngettext(
            "%(played)d of %(count)d hand", "%(played)d of %(count)d hands", self.hands
        )
        return words % {"played": self.hands - left, "count": self.hands}

    def is_passed_with(self, percent: int | None) -> bool:
        return percent is not None and percent >= self.pass_mark

    def lock(self) -> None:
        """Read it afresh, and keep others from changing it until the transaction ends."""
        self.refresh_from_db(from_queryset=Assignment.objects.select_for_update(no_key=True))


class Item(models.Model):
    """A question that everyone gets: the teacher's own, or one of a shared paper."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="items")
    question = models.ForeignKey(Question, models.PROTECT, related_name="+")
    is_own = models.BooleanField(default=False)
    is_void = models.BooleanField(default=False)


class Extension(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="extensions")
    due = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)  # extra
    minutes = models.PositiveSmallIntegerField(default=0)  # extra

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "member"], name="extension_once")
        ]

    @property
    def gives_more(self) -> bool:
        """Not if all it gave was a due time that the class's own has since caught up with."""
        usual = self.assignment.due
        return bool(self.attempts or self.minutes or (self.due and usual and self.due > usual))


class Sitting(models.Model):
    """A learner sitting an assignment once: what the class adds to the `Attempt` with the answers.

    Screens call it an attempt. Its questions and rules are fixed; its times follow edits.
    """

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="sittings")
    member = models.ForeignKey(Member, models.CASCADE, related_name="sittings")
    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="sitting")
    rules = models.TextField()
    # Its deadline, or when it was handed in. It is over once this has passed, so no background job
    # has to close it. See `terms.Terms`.
    ends = models.DateTimeField(default=NEVER)
    # It was handed in, followed by another attempt, or left ended by a teacher: no edit reopens it.
    is_final = models.BooleanField(default=False)
    voided = models.JSONField(default=list)  # positions
    # The mark so far, rounded down. None if every question is void.
    percent = models.PositiveSmallIntegerField(null=True, default=0)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.rules)

    @property
    def is_over(self) -> bool:
        return self.ends <= timezone.now()

    @property
    def is_sealed(self) -> bool:
        """Whether the learner may not see its marks yet."""
        until = self.attempt.sealed_until
        return until is not None and until > timezone.now()

    @property
    def is_passed(self) -> bool:
        return self.is_over and self.assignment.is_passed_with(self.percent)


class AssignedHand(models.Model):
    """A hand that was dealt for an assignment. It counts once its game has a score."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="assigned_hands")
    member = models.ForeignKey(Member, models.CASCADE, related_name="assigned_hands")
    game = models.OneToOneField(PracticeGame, models.CASCADE, related_name="+")

    keeps_games = True

    def get_absolute_url(self) -> str:
        """Its review, for a teacher."""
        return reverse("teaching:hand", args=[self.member.club_id, self.pk])

    @property
    def is_played(self) -> bool:
        return self.game.score is not None


class Flag(models.Model):
    """A learner's doubt about a question."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="flags")
    position = models.PositiveSmallIntegerField()
    comment = models.CharField(max_length=300, blank=True)
    is_settled = models.BooleanField(default=False)
    reply = models.TextField(blank=True, default="")  # a teacher's, in Markdown
    is_reply_new = models.BooleanField(default=False)  # the learner has not opened it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sitting", "position"], name="flag_once")]

    def get_absolute_url(self) -> str:
        """Its question, for a teacher."""
        place = [self.sitting.member.club_id, self.sitting_id, self.position]
        return reverse("teaching:answer", args=place)


class NoticeManager(models.Manager["Notice"]):
    def get_queryset(self) -> models.QuerySet["Notice"]:
        return super().get_queryset().select_related("author").order_by("-posted", "-pk")


class Notice(models.Model):
    """A teacher's word to a whole class. It is theirs, so it goes when their account does."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="notices")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField()  # Markdown
    posted = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)  # the same, until it is edited

    objects = NoticeManager()


class NoticesRead(models.Model):
    """A learner has been shown their class's notices as they stood at this time."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="notices_read")
    up_to = models.DateTimeField()


class Action(models.TextChoices):
    RIGHT = "right", _("Marked right")
    PARTLY = "partly", _("Marked partly right")
    WRONG = "wrong", _("Marked not right")
    VOID = "void", _("Voided")
    UNVOID = "unvoid", _("Counted again")


class Correction(models.Model):
    """Who changed a mark, how and when. Rows are only ever added."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="corrections")
    position = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=10)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made = models.DateTimeField(default=timezone.now)

    unexported = ("by",)

    @property
    def words(self) -> str:
        return str(Action(self.action).label)
