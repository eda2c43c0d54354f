from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from lessons.progress import begun_lessons
from quizzes import rules
from quizzes.mastery.records import memories_of
from quizzes.tiles.layout import RiverTile
from tutor.home.next_step import next_step

PICTURED_HAND = rules.hand("345m 567p 78s 11z 777z")
PICTURED_RIVER = (
    *map(RiverTile, rules.tiles("4z 9m 1p 5z 8m")),
    RiverTile(rules.tile("2p"), turned=True),
)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "pictured_hand": PICTURED_HAND,
        "pictured_river": PICTURED_RIVER,
        "waits": rules.waits(PICTURED_HAND, rules.EMA_2025),
    }
    if request.user.is_authenticated:
        context["step"] = next_step(request, memories_of(request.user))
        context["has_begun"] = bool(begun_lessons(request.user))
    return render(request, "home/welcome.html", context)


@require_safe
def tile_guide(request: HttpRequest) -> HttpResponse:
    context = {"honours": rules.tiles("1234567z")}
    return render(request, "home/tile-guide.html", context)
