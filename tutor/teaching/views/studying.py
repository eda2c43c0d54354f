"""A learner's side: what is due, an attempt, and their own results."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from quizzes import grading
from quizzes.kinds.formats import Given
from quizzes.models import Answer
from quizzes.table.forms import REAL
from quizzes.table.review.played import PlayedGame
from quizzes.table.views import DEALING
from quizzes.web import preferences
from quizzes.web.http import HtmxRequest
from tutor.clubs.access import Role, class_view
from tutor.clubs.models import Member
from tutor.clubs.views import page
from tutor.teaching import assigned_hands, awards, flags, notices, sittings
from tutor.teaching.forms.words import FlagForm
from tutor.teaching.models import NEVER, Sitting
from tutor.teaching.work import Work, classes_of, work_of


@never_cache
def my_work(request: HttpRequest) -> HttpResponse:
    classes = list(classes_of(request.user))
    new_notices = {member: notices.new_to(member) for member, _to_do, _rest in classes}
    response = page(
        request,
        "teaching/my_work.html",
        classes=classes,
        new_notices=new_notices,
        replies=list(flags.unread_replies(request.user)) if classes else [],
    )
    if request.method == "GET":
        for member, shown in new_notices.items():
            notices.mark_read(member, shown)
    has_no_rules = preferences.RULES not in request.COOKIES  # as after signing in with a card
    if classes and has_no_rules and request.method == "GET":
        member, _to_do, _done = classes[0]
        preferences.remember(response, preferences.RULES, member.club.rules)
    return response


def _work(member: Member, assignment_id: int) -> Work:
    return work_of(member, get_object_or_404(member.club.assignments, pk=assignment_id))


def _sitting(member: Member, sitting_id: int) -> Sitting:
    return get_object_or_404(member.sittings.select_related("attempt", "assignment"), pk=sitting_id)


def _can_answer(sitting: Sitting) -> bool:
    return not sitting.is_over and not sitting.member.club.is_archived


def _next_url(sitting: Sitting, after: int = 0) -> str:
    """The next question that has no answer, going round to those skipped; or the summary."""
    unanswered = sittings.unanswered(sitting) if _can_answer(sitting) else []
    later = [position for position in unanswered if position > after]
    skipped = [position for position in unanswered if position < after]
    club_id = sitting.member.club_id
    if to_do := later or skipped:
        return reverse("teaching:question", args=[club_id, sitting.pk, to_do[0]])
    return reverse("teaching:sitting", args=[club_id, sitting.pk])


@class_view(Role.MEMBER)
def assignment(request: HttpRequest, member: Member, assignment_id: int) -> HttpResponse:
    work = _work(member, assignment_id)
    if request.method == "POST":
        sitting = sittings.start(member, work.assignment)
        return redirect(_next_url(sitting) if sitting else request.path)
    played = [PlayedGame(hand.game) for hand in work.played_hands]
    response = page(request, "teaching/work.html", club=member.club, work=work, played=played)
    if work.assignment.lessons:  # They are taught under the visitor's ruleset.
        preferences.remember(response, preferences.RULES, member.club.rules)
    return response


@class_view(Role.MEMBER)
@require_POST
def play(request: HttpRequest, member: Member, assignment_id: int) -> HttpResponse:
    work = _work(member, assignment_id)
    if DEALING.reached(request):
        messages.error(request, DEALING.message)
        return redirect(work)
    DEALING.record(request)
    guided = request.POST.get("way") != REAL
    return redirect(assigned_hands.deal(member, work.assignment, guided=guided) or work)


@class_view(Role.MEMBER)
def summary(request: HttpRequest, member: Member, sitting_id: int) -> HttpResponse:
    sitting = _sitting(member, sitting_id)
    if request.method == "POST":
        sittings.hand_in(sitting)
        return redirect(request.path)
    return page(
        request,
        "teaching/sitting.html",
        club=member.club,
        sitting=sitting,
        work=work_of(member, sitting.assignment),
        answers=sitting.attempt.answers.order_by("position"),
        flags={flag.position: flag for flag in sitting.flags.all()},
        sealed=sitting.is_sealed,
        onward=_next_url(sitting),
    )


@class_view(Role.MEMBER)
def question(request: HttpRequest, member: Member, sitting_id: int, position: int) -> HttpResponse:
    sitting = _sitting(member, sitting_id)
    answer = get_object_or_404(
        sitting.attempt.answers.select_related("question"), position=position
    )
    if request.method == "POST" and answer.answered:
        return redirect(request.path)
    if request.method == "POST" and sitting.is_over:
        return _too_late(request, sitting)
    given, error = grading.posted(request, answer.question.problem)
    if given is not None:
        return _submit(request, sitting, answer, given)
    sealed, is_void = sitting.is_sealed, position in sitting.voided
    is_asked = _can_answer(sitting) and not (answer.answered or is_void)
    flag = sitting.flags.filter(position=position).first()
    if flag and request.method == "GET":
        flags.mark_read(flag)
    context = {
        "club": member.club,
        "sitting": sitting,
        "answer": answer,
        "problem": answer.question.problem,
        "error": error,
        "is_asked": is_asked,
        "is_void": is_void,
        "revealed": not sealed and bool(answer.answered or sitting.is_over),
        "onward": _next_url(sitting, position),
        "seconds_left": _seconds_left(sitting),
        "flag": flag,
        "flag_form": FlagForm(),
    }
    return render(request, "teaching/question.html", context, status=422 if error else 200)


def _seconds_left(sitting: Sitting) -> int | None:
    if not _can_answer(sitting) or sitting.ends == NEVER or not sitting.assignment.minutes:
        return None
    return int((sitting.ends - timezone.now()).total_seconds())


def _submit(request: HttpRequest, sitting: Sitting, answer: Answer, given: Given) -> HttpResponse:
    if not sittings.submit(sitting, answer, given):
        return _too_late(request, sitting)
    withheld = sitting.attempt.sealed_until is not None
    return redirect(_next_url(sitting, answer.position) if withheld else request.path)


def _too_late(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    messages.warning(request, _("This attempt had ended, so that answer was not counted."))
    return redirect(_next_url(sitting))


@class_view(Role.MEMBER)
@require_POST
def flag(request: HtmxRequest, member: Member, sitting_id: int, position: int) -> HttpResponse:
    sitting = _sitting(member, sitting_id)
    answer = get_object_or_404(sitting.attempt.answers, position=position)
    form, made = FlagForm(request.POST), None
    if form.is_valid():
        made, _is_new = sitting.flags.get_or_create(position=position, defaults=form.cleaned_data)
    if request.htmx:  # Only the flag's own part is replaced, so a half-made answer stays.
        context = {"club": member.club, "sitting": sitting, "answer": answer}
        return page(request, "teaching/flag.html", flag=made, flag_form=form, **context)
    if form.errors:
        messages.error(request, str(form.errors["comment"][0]))
    return redirect("teaching:question", member.club_id, sitting.pk, position)


@class_view(Role.MEMBER)
def certificate(request: HttpRequest, member: Member, assignment_id: int) -> HttpResponse:
    work = _work(member, assignment_id)
    if not work.has_certificate:
        raise Http404
    if work.best and work.is_passed:
        award = awards.for_attempt(work.best)
    else:
        (award,) = awards.for_reading(work.assignment, [member])
    return page(request, "teaching/my_certificate.html", club=member.club, work=work, award=award)
