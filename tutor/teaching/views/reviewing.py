"""What a teacher sees of one learner, down to a single answer."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from quizzes.models import Answer
from quizzes.table.review import pages
from tutor.accounts.access import signed_in_user
from tutor.clubs.access import Role, class_view
from tutor.clubs.models import Club
from tutor.clubs.views import page
from tutor.teaching import flags, marking
from tutor.teaching.assigned_hands import SeenByTeacher
from tutor.teaching.consequences import are_agreed, chose_alternative
from tutor.teaching.forms.terms import ExtensionForm
from tutor.teaching.forms.words import ReplyForm
from tutor.teaching.models import Action, AssignedHand, Extension, Flag, Sitting
from tutor.teaching.work import work_of


@class_view(Role.TEACHER)
def attempts(request: HttpRequest, club: Club, assignment_id: int, member_id: int) -> HttpResponse:
    """One learner's attempts at one assignment, and their extension."""
    assignment = get_object_or_404(club.assignments, pk=assignment_id)
    member = get_object_or_404(club.members, pk=member_id)
    work = work_of(member, assignment)
    unextended = Extension(assignment=assignment, member=member)
    form = ExtensionForm(request, work.extension or unextended)
    consequences = form.change.consequences() if form.is_valid() else {}
    if form.is_valid() and are_agreed(request, consequences):
        if chose_alternative(request):
            form.change.leave_ended()
        form.save()
        messages.success(request, _("Saved."))
        return redirect(request.path)
    sittings = assignment.sittings.filter(member=member).order_by("pk")
    return page(
        request,
        "teaching/attempts.html",
        club=club,
        work=work,
        form=form,
        consequences=consequences,
        played=[SeenByTeacher(hand) for hand in work.played_hands],
        flags={
            (flag.sitting_id, flag.position): flag
            for flag in Flag.objects.filter(sitting__in=sittings)
        },
        sittings=[
            (sitting, sorted(sitting.attempt.answers.all(), key=lambda each: each.position))
            for sitting in sittings.prefetch_related("attempt__answers")
        ],
    )


@class_view(Role.TEACHER)
@require_safe
def hand(request: HttpRequest, club: Club, hand_id: int) -> HttpResponse:
    """The review of a hand that the class set. A learner's other games are their own affair."""
    hands = AssignedHand.objects.select_related("assignment", "member", "game")
    found = get_object_or_404(hands, pk=hand_id, assignment__club=club, member__is_removed=False)
    return pages.show(request, SeenByTeacher(found))


@class_view(Role.TEACHER)
def answer(request: HttpRequest, club: Club, sitting_id: int, position: int) -> HttpResponse:
    sittings = Sitting.objects.select_related("assignment", "member", "attempt")
    sitting = get_object_or_404(
        sittings, pk=sitting_id, assignment__club=club, member__is_removed=False
    )
    found = get_object_or_404(Answer, attempt=sitting.attempt, position=position)
    flag = sitting.flags.filter(position=position).first()
    form = ReplyForm(request, flag) if flag else None
    actions = marking.actions_for(sitting, found)
    if request.method == "POST" and not (form and form.errors):
        if form:
            form.save()
        if (action := request.POST.get("action", "")) in actions:
            marking.correct(sitting, found, Action(action), signed_in_user(request))
        elif action == "keep":
            sitting.flags.filter(position=position).update(is_settled=True)
        return redirect(request.path)
    return page(
        request,
        "teaching/answer.html",
        club=club,
        sitting=sitting,
        answer=found,
        problem=found.question.problem,
        actions=actions,
        flag=flag,
        form=form,
        next_flag=flags.open_flags(club).first() if flag and flag.is_settled else None,
        is_withheld=sitting.is_sealed or not (found.answered or sitting.is_over),
        corrections=sitting.corrections.filter(position=position)
        .select_related("by")
        .order_by("pk"),
    )
