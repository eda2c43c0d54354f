from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.catalog import course
from quizzes import rules
from quizzes.tiles.layout import RiverTile
from tutor.home.days import daily, in_own_zone
from tutor.home.next_step import next_step
from tutor.home.study import study_of
from tutor.home.unfinished import unfinished

PICTURED_HAND = rules.hand("345m 567p 78s 11z 777z")
PICTURED_RIVER = (
    *map(RiverTile, rules.tiles("4z 9m 1p 5z 8m")),
    RiverTile(rules.tile("2p"), turned=True),
)


@require_safe
@in_own_zone
def index(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _own_home(request)
    context = {
        # Linked to directly: a redirect would cost a slow line half a second.
        "first_lesson": next(iter(course().values())),
        "pictured_hand": PICTURED_HAND,
        "pictured_river": PICTURED_RIVER,
        "waits": rules.waits(PICTURED_HAND, rules.EMA_2025),
    }
    return render(request, "home/welcome.html", context)


@never_cache
def _own_home(request: HttpRequest) -> HttpResponse:
    study = study_of(request)
    step = next_step(study)
    context = {
        "step": step,
        "daily": daily(request),
        "goal": study.goal,
        "placement": study.placement,
        "has_finished_a_lesson": bool(study.finished),
        "is_in_a_class": study.user.memberships.filter(is_removed=False).exists(),
        "unfinished": unfinished(study, besides=step),
    }
    return render(request, "home/own.html", context)


@require_safe
def tile_guide(request: HttpRequest) -> HttpResponse:
    context = {"honours": rules.tiles("1234567z")}
    return render(request, "home/tile-guide.html", context)
