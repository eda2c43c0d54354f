"""What a learner knows, how it has gone, and their past mistakes."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from quizzes.mastery import history
from quizzes.mastery.levels import begun_by_group
from tutor.home import chart
from tutor.home.days import daily, in_own_zone
from tutor.home.next_step import next_step
from tutor.home.study import study_of

MISTAKES_SHOWN = 10


@require_safe
@never_cache
@in_own_zone
def progress(request: HttpRequest) -> HttpResponse:
    study = study_of(request)
    context: dict[str, object] = {
        "step": next_step(study),
        "daily": daily(request),
        "goal": study.goal,
        "placement": study.placement,
    }
    if study.memories:
        context |= {
            "groups": begun_by_group(study.memories, study.rules),
            "points": chart.points(history.recent_days(request.user)),
            "mistakes": history.recent_mistakes(request.user, MISTAKES_SHOWN),
        }
    return render(request, "home/progress.html", context)


@require_safe
@never_cache
@in_own_zone
def past_answer(request: HttpRequest, pk: int) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Http404
    answer = get_object_or_404(history.marked_answers(request.user), pk=pk)
    context = {"answer": answer, "problem": answer.question.problem}
    return render(request, "home/past-answer.html", context)
