from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from quizzes import rules

PICTURED_HAND = rules.hand("345m 567p 78s 11z 777z")


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {"pictured_hand": PICTURED_HAND, "waits": sorted(rules.waits(PICTURED_HAND))}
    return render(request, "home/welcome.html", context)


@require_safe
def tile_guide(request: HttpRequest) -> HttpResponse:
    context = {"honours": rules.tiles("1234567z")}
    return render(request, "home/tile-guide.html", context)
