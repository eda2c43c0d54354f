"""A whole round is one page and one form, so no time is spent waiting on the line."""

from dataclasses import dataclass
from random import randrange

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from quizzes.kinds.base import Solution
from quizzes.kinds.formats import ParseError
from quizzes.practice.recall.cards import Card, deal
from quizzes.rules import Fact, Ruleset
from quizzes.web.preferences import ruleset_of

SEEDS = 10**9


class RoundForm(forms.Form):
    seed = forms.IntegerField(min_value=0, max_value=SEEDS, required=False)
    timed = forms.BooleanField(required=False)
    seconds = forms.IntegerField(min_value=0, max_value=SEEDS, required=False)  # by the browser


@dataclass(frozen=True)
class Row:
    card: Card
    solution: Solution
    field: str
    typed: list[str]
    right: bool
    complaint: Fact | None

    @property
    def answer(self) -> str:
        points = " / ".join(f"{int(each):,}" for each in self.solution.key[0])
        if self.card.dealer and self.card.tsumo:
            return gettext("%(each)s each") % {"each": points}
        return points


def _row(card: Card, field: str, request: HttpRequest, rules: Ruleset) -> Row:
    """A card with an empty box is a miss. One that is not a number is sent back."""
    solution = card.solve(rules)
    boxes = len(solution.format.options)
    typed = [*request.GET.getlist(field), *[""] * boxes][:boxes]
    try:
        given = solution.format.parse({field: [text.strip() or "0" for text in typed]}, field)
    except ParseError as error:
        return Row(card, solution, field, typed, right=False, complaint=error.fact)
    return Row(card, solution, field, typed, right=given in solution.key, complaint=None)


@require_safe
@never_cache
def drill(request: HttpRequest) -> HttpResponse:
    form, rules = RoundForm(request.GET), ruleset_of(request)
    form.is_valid()  # A value that cannot be read is left out, which starts a new round.
    seed = form.cleaned_data.get("seed")
    answered = seed is not None
    if seed is None:
        seed = randrange(SEEDS)
    rows = [_row(card, f"a{place}", request, rules) for place, card in enumerate(deal(seed))]
    context = {
        "rows": rows,
        "rules": rules,
        "seed": seed,
        "answered": answered,
        "timed": form.cleaned_data["timed"],
        "seconds": form.cleaned_data.get("seconds"),
        "right": sum(row.right for row in rows),
    }
    if any(row.complaint for row in rows):
        return render(request, "recall/round.html", context, status=422)
    return render(request, "recall/marked.html" if answered else "recall/round.html", context)
