"""The practice table: start a game, and play all of it at one address."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from quizzes import grading
from quizzes.display.say import say
from quizzes.kinds.formats import ParseError
from quizzes.table import forms, guidance, listing, playing, results, screens
from quizzes.table.access import with_latest_hand
from quizzes.table.game import SeatedHand
from quizzes.table.guided import GuidedHand
from quizzes.table.models import PracticeHand
from quizzes.table.moves import Move
from quizzes.table.review import summaries
from quizzes.web.http import HtmxRequest, require_safe_or_post
from quizzes.web.learners import learner
from quizzes.web.preferences import ruleset_of
from quizzes.web.receipts.forms import safe_to_repeat
from quizzes.web.throttle.limits import Limit

LAST_HAND = "hand"  # The first release's cookie, which names a hand that has no owner.
DEALING = Limit("table", per_target=200, per_address=5000)


@require_safe_or_post
@never_cache
def index(request: HtmxRequest) -> HttpResponse:
    user = request.user if request.user.is_authenticated else None
    last = user.practice_games.order_by("started").last() if user else None
    posted = request.POST if request.method == "POST" else None
    form = forms.StartForm(posted, initial=forms.choices_like(last))
    status = 400 if form.errors else 200
    if form.is_valid() and DEALING.reached(request):
        form.add_error(None, DEALING.message)
        status = 429
    if form.is_valid():
        DEALING.record(request)
        rules = form.cleaned_data["rules"] or ruleset_of(request)
        options = form.options()
        if last:
            options["calls"] = last.calls
        return redirect(playing.start_game(learner(request), rules, **options))
    context = {
        "form": form,
        "unfinished": (listing.unfinished_games(user) if user else []) + _in_cookie(request),
        "finished": listing.finished_games(user) if user else [],
    }
    return render(request, "table/index.html", context, status=status)


def _in_cookie(request: HtmxRequest) -> list[listing.Row]:
    token = request.COOKIES.get(LAST_HAND, "")
    hand = playing.latest_hand(token) if token and token.isprintable() else None
    if not hand or hand.game.user_id or hand.game.finished or hand.play.table.result:
        return []
    return [listing.unfinished_row(hand.game, hand.standing)]


@safe_to_repeat
@require_safe_or_post
@never_cache
@with_latest_hand
def play(request: HtmxRequest, hand: PracticeHand) -> HttpResponse:
    if request.method != "POST":
        return _screen(request, hand)
    act, moves = request.POST.get("act", ""), hand.game.moves
    if act not in forms.ACTS:
        return _screen(request, hand, gettext("That is not a move at this table."), 400)
    notice = ""
    if request.POST.get("moves") == str(moves):
        try:
            hand = _carry_out(request, hand, act)
        except ParseError as complaint:
            return _screen(request, hand, say(complaint.fact), 422)
    elif request.POST.get("moves") != str(moves - 1):  # One behind is a second tap, or a retry.
        notice = gettext("This game has gone on in another window. Here it is as it stands.")
    return _screen(request, hand, notice) if request.htmx else redirect(request.path)


def _carry_out(request: HtmxRequest, hand: PracticeHand, act: str) -> PracticeHand:
    """Returns the game's latest hand afterwards, whichever request has moved it on."""
    if act == forms.COUNT:
        _mark_han_count(request, hand)
    elif act == forms.NEXT and not results.awaits_count(hand):
        playing.deal_next_hand(hand)
    elif act == forms.LEAVE:
        playing.leave(hand.game)
    elif not hand.game.was_left and _make_move(hand, act):
        return hand
    return playing.latest_hand(hand.game.token) or hand


def _make_move(hand: PracticeHand, act: str) -> bool:
    play = hand.play
    if act in forms.CALLS and isinstance(play, GuidedHand) and not play.table.result:
        calls = forms.CALLS[act]
        return playing.save_move(hand, replace(play, calls=calls), calls=calls)
    if act in forms.TIMED and not hand.game.guided:
        return playing.save_move(hand, play, timed=forms.TIMED[act])
    move = _move_named(act, play)
    return move is not None and play.allows(move) and playing.save_move(hand, play.after(move))


def _move_named(act: str, play: SeatedHand) -> Move | None:
    if act == forms.INSIST and play.last_move_refused:
        return replace(play.refused_moves[-1].move, insist=True)
    return forms.MOVES.get(act)


def _mark_han_count(request: HtmxRequest, hand: PracticeHand) -> None:
    problem = results.han_problem(hand.play)
    if problem and not hand.count_id and not results.turning_ura(hand.play):
        given = grading.parse(problem, request.POST)
        playing.record_count(hand, learner(request), problem, given)


def _screen(
    request: HtmxRequest, hand: PracticeHand, error: str = "", status: int = 200
) -> HttpResponse:
    name, context = _screen_of(hand, with_hint="hint" in request.GET)
    context |= {"game": hand.game, "hand": hand, "error": error}
    return render(request, f"table/{name}.html", context, status=status)


def _screen_of(hand: PracticeHand, with_hint: bool) -> tuple[str, dict[str, Any]]:
    play = hand.play
    if not play.table.result:
        if hand.game.was_left:
            return "left", {}
        if isinstance(play, GuidedHand):
            return "guided", guidance.playing(play, with_hint)
        return "real", screens.playing(play)
    if ura := results.turning_ura(play):
        return "ura", ura
    if results.awaits_count(hand):
        return "count", {"problem": results.han_problem(play)}
    return "result", _result_of(hand) | {"is_latest": True}


def _result_of(hand: PracticeHand) -> dict[str, Any]:
    review, again = summaries.after_hand(hand), forms.choices_like(hand.game)
    return results.after_hand(hand) | {"review": review, "again": again}


@require_safe
@never_cache
@with_latest_hand
def result(request: HtmxRequest, latest: PracticeHand, number: int) -> HttpResponse:
    if not 1 <= number <= latest.number:
        raise Http404
    if number == latest.number:
        return redirect(latest.game)
    hand = latest.game.hands.get(number=number)
    context = _result_of(hand) | {"game": hand.game, "hand": hand, "error": "", "is_latest": False}
    return render(request, "table/result.html", context)


@require_safe
@never_cache
@with_latest_hand
def scores(request: HtmxRequest, latest: PracticeHand) -> HttpResponse:
    game = latest.game
    if game.is_one_hand or results.awaits_count(latest):  # The scores would give the han away.
        return redirect(game)
    hands = list(game.hands.order_by("number"))
    context = results.scores(game, hands) | {
        "game": game,
        "again": forms.choices_like(game),
        "review": summaries.after_game(game, [hand for hand in hands if hand.finished]),
    }
    return render(request, "table/scores.html", context)
