"""One printed page of yaku for beginners. Its words and examples are those of the yaku list."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from lessons import prose
from lessons.reference import YAKU_FOLDER, Entry, entries
from lessons.texts import text_in
from quizzes.rules import Ruleset
from quizzes.rules.rulesets import Renhou
from quizzes.sheets.forms import RulesForm
from quizzes.web.preferences import ruleset_of
from quizzes.wording.names import yaku_name

# Roughly as often as they win hands, with the value tiles kept together.
COMMON = (
    "riichi",
    "chun",
    "seat_wind",
    "round_wind",
    "tanyao",
    "pinfu",
    "menzen_tsumo",
    "ippatsu",
    "honitsu",
    "iipeikou",
    "sanshoku",
    "toitoi",
    "chiitoitsu",
    "ittsu",
    "chanta",
    "chinitsu",
    "sanankou",
)
RARER = (
    "houtei",
    "haitei",
    "junchan",
    "rinshan",
    "double_riichi",
    "shousangen",
    "honroutou",
    "chankan",
    "ryanpeikou",
    "sanshoku_doukou",
    "sankantsu",
)
_ANY_DRAGON = "chun"  # Its row stands for all three.


class Row(NamedTuple):
    title: str
    meaning: str
    entry: Entry


def _entry(name: str) -> Entry:
    return next(entry for entry in entries() if entry.name == name)


def _row(name: str, rules: Ruleset) -> Row:
    entry = _entry(name)
    if name == _ANY_DRAGON:
        meaning = gettext("A triplet or kan of white, green or red dragons.")
        return Row(gettext("Dragon triplet"), meaning, entry)
    meaning = prose.inline(text_in(YAKU_FOLDER)[entry.group][name].body, rules)
    return Row(yaku_name(name), meaning, entry)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    form = RulesForm(request.GET)
    rules = form.rules_or(ruleset_of(request))
    context = {
        "form": form,
        "rules": rules,
        "rows": [_row(name, rules) for name in COMMON],
        "rarer": [_entry(name) for name in RARER],
        "renhou": None if rules.renhou is Renhou.NONE else _entry("renhou"),
    }
    return render(request, "lessons/yaku_sheet.html", context, status=400 if form.errors else 200)
