"""The page that prints some problems as a worksheet, and its answer key."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from quizzes.kinds.base import Problem
from quizzes.sheets.items import item_of

VERSIONS = "ABCDEF"
PARTS = ("questions", "key")


def render_worksheet(
    request: HttpRequest,
    versions: Sequence[Sequence[Problem]],
    *,
    title: str,
    number: int | str,
    back_url: str,
    back_label: str = "",
    deal_again_url: str = "",
    is_public: bool = False,
) -> HttpResponse:
    """`number` pairs a page with its key. The query's `part` picks the questions or the key.

    The page links to its own address, so that must always give the same problems.
    It offers the address for sharing only if it `is_public`.
    """
    problems = [problem for version in versions for problem in version]
    rulesets = list({problem.rules for problem in problems if not problem.is_teachers_view})
    part = request.GET.get("part")
    context = {
        "versions": dict(zip(VERSIONS, versions, strict=False)),
        "item_of": item_of,
        "title": title,
        "number": number,
        # Problems under different rules each name their own.
        "rules": rulesets[0] if len(rulesets) == 1 else None,
        "has_red_fives": any(problem.rules.red_fives for problem in problems),
        "part": part if part in PARTS else None,
        "back_url": back_url,
        "back_label": back_label,
        "deal_again_url": deal_again_url,
        "is_public": is_public,
    }
    return render(request, "sheets/worksheet.html", context)
