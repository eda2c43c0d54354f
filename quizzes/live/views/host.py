"""The projector, and the host's controls."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, retarget

from quizzes.kinds.formats import RIGHT
from quizzes.live import downloads, rooms, standings
from quizzes.live.cache import current_question
from quizzes.live.forms import OptionsForm
from quizzes.live.models import Phase, Room
from quizzes.live.spread import commonest_mistake, spread
from quizzes.live.views import devices
from quizzes.live.views.entrance import gone
from quizzes.web import spreadsheets
from quizzes.web.address import address_of
from quizzes.web.http import HtmxRequest
from quizzes.web.receipts.forms import safe_to_repeat

NAMES_SHOWN, LEADERS_SHOWN = 29, 8


def for_host(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands the view its room. To a device that never hosted it, there is no such room."""

    @never_cache
    @wraps(view)
    def guarded(request: HtmxRequest, token: str, **kwargs: Any) -> HttpResponse:
        room = rooms.open_rooms().filter(token=token).first()
        if room and room.host_id == request.user.pk:
            return view(request, room, **kwargs)
        if room and devices.has_visited(request, room.get_absolute_url()):
            return _signed_out(request, room)
        return gone(request)

    return guarded


def _signed_out(request: HtmxRequest, room: Room) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    return render(request, "live/signed_out.html", {"room": room}, status=403)


def _tally(room: Room) -> dict[str, Any]:
    players = room.present.count()
    answered = standings.current_answers(room).count() if room.phase == Phase.QUESTION else 0
    return {
        "room": room,
        "players": players,
        "answered": answered,
        "tally": f"{players}-{answered}-{room.players.count()}",
        "newest": room.present.order_by("-pk")[:NAMES_SHOWN],
        "unlisted": max(0, players - NAMES_SHOWN),
    }


def _stage(request: HtmxRequest, room: Room) -> HttpResponse:
    context: dict[str, Any] = _tally(room) | {
        "address": address_of(request, room.join_path, reverse("live:index")),
        "next": rooms.next_phase(room),
        "options": OptionsForm(initial=vars(room)),
    }
    if room.phase in (Phase.QUESTION, Phase.SPREAD, Phase.EXPLANATION):
        context["problem"] = current_question(room).problem
    if room.phase in (Phase.SPREAD, Phase.EXPLANATION):
        answers = list(standings.current_answers(room).values_list("given", "score"))
        revealed = room.phase == Phase.EXPLANATION
        rows = spread(context["problem"], (given or () for given, _score in answers), revealed)
        context |= {
            "rows": rows,
            "mistake": commonest_mistake(rows),
            "answered": len(answers),
            "right": sum(score == RIGHT for _given, score in answers),
        }
    elif room.phase in (Phase.STANDINGS, Phase.FINISHED) and room.shows_standings:
        context["leaders"] = standings.leaders(room, LEADERS_SHOWN)
    return render(request, "live/host/stage.html" if request.htmx else "live/host.html", context)


def _afterwards(request: HtmxRequest, room: Room) -> HttpResponse:
    return _stage(request, room) if request.htmx else redirect(room)


@require_safe
@for_host
def screen(request: HtmxRequest, room: Room) -> HttpResponse:
    response = _stage(request, room)
    devices.note_visit(response, room.get_absolute_url())
    return response


@require_safe
@for_host
def poll(request: HtmxRequest, room: Room) -> HttpResponse:
    """Only the count is redrawn, unless the room was moved on from another tab."""
    if request.GET.get("seen") != str(room.step):
        return retarget(_stage(request, room), "#stage")
    context = _tally(room)
    if request.GET.get("tally") == context["tally"]:
        return HttpResponse(status=204)
    return render(request, "live/host/tally.html", context)


@require_POST
@for_host
def advance(request: HtmxRequest, room: Room) -> HttpResponse:
    if request.POST.get("step") == str(room.step):
        rooms.move(room, rooms.next_phase(room))
    return _afterwards(request, room)


@require_POST
@for_host
def reopen(request: HtmxRequest, room: Room) -> HttpResponse:
    if request.POST.get("step") == str(room.step):
        rooms.reopen(room)
    return _afterwards(request, room)


@require_POST
@for_host
def finish(request: HtmxRequest, room: Room) -> HttpResponse:
    rooms.move(room, Phase.FINISHED)
    return _afterwards(request, room)


@require_POST
@for_host
def configure(request: HtmxRequest, room: Room) -> HttpResponse:
    form = OptionsForm(request.POST)
    if form.is_valid():
        rooms.configure(room, **form.cleaned_data)
    return _afterwards(request, room)


@require_safe
@for_host
def roster(request: HtmxRequest, room: Room) -> HttpResponse:
    context = {"room": room, "players": room.players.order_by("is_removed", "name")}
    return render(request, "live/roster.html", context)


@require_safe
@for_host
def results(request: HtmxRequest, room: Room) -> HttpResponse:
    return render(request, "live/results.html", {"room": room, "places": standings.places(room)})


@require_safe
@for_host
def results_csv(request: HtmxRequest, room: Room) -> HttpResponse:
    rows = downloads.player_rows(room, downloads.revealed_problems(room))
    return spreadsheets.download(spreadsheets.as_csv(rows), f"{_file_stem(room)}.csv")


@require_safe
@for_host
def results_xlsx(request: HtmxRequest, room: Room) -> HttpResponse:
    problems = downloads.revealed_problems(room)
    sheets = {
        _("Players"): downloads.player_rows(room, problems),
        _("Questions"): downloads.question_rows(problems),
    }
    return spreadsheets.download(spreadsheets.as_xlsx(sheets), f"{_file_stem(room)}.xlsx")


def _file_stem(room: Room) -> str:
    return f"{room.title or _('Live quiz')} {room.code}"


@safe_to_repeat
@require_POST
@for_host
def remove(request: HtmxRequest, room: Room, player: int) -> HttpResponse:
    room.players.filter(pk=player).update(is_removed="undo" not in request.POST)
    if request.htmx:
        return _stage(request, room)
    return redirect("live:roster", room.token)
