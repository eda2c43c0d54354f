"""The page of every yaku, each with an example."""

import tomllib
from functools import cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from lessons import displays, prose
from lessons.spelling import spoken_beside
from lessons.texts import CONTENT, text_in
from quizzes.kinds.codec import load_situation
from quizzes.kinds.situation import Situation
from quizzes.rules import EMA_2025, Ruleset, Score, house_rules, score
from quizzes.rules.yaku import OCCASIONS, RENHOU_HAN, YAKU
from quizzes.web.preferences import ruleset_of
from quizzes.wording.names import yaku_name
from quizzes.wording.rulebook import rules_on

YAKU_FOLDER = CONTENT / "yaku"
EVERY_YAKU_ON = house_rules(EMA_2025, dict.fromkeys(rules_on("local"), True))
_LOCAL = {*rules_on("local"), "double_open_riichi", "open_riichi_fed"}
_CLOSED_HAN = {yaku.name: yaku.closed_han for yaku in YAKU} | OCCASIONS | {"renhou": RENHOU_HAN}
_OPEN_HAN = {yaku.name: yaku.open_han for yaku in YAKU}


class Entry(NamedTuple):
    name: str
    example: Situation
    score: Score
    closed_only: bool

    @property
    def han(self) -> int:
        """With a closed hand; 0 for a yakuman."""
        return _CLOSED_HAN.get(self.name, 0)

    @property
    def open_han(self) -> int:
        return _OPEN_HAN.get(self.name, self.han)

    @property
    def spoken(self) -> str:
        return spoken_beside(YAKU_FOLDER, self.name, yaku_name(self.name))

    def worth(self, rules: Ruleset) -> str:
        if self.name == "renhou":
            return prose.value("renhou", rules)
        return gettext("%(han)s han") % {"han": self.han} if self.han else gettext("Yakuman")

    @property
    def sets(self) -> dict[str, object]:
        """The example in sets, with its melds as they lie, and the tiles that make the yaku."""
        held, best = self.example.held, self.score
        laid = best.reading.laid_out(held)
        concealed = laid[: len(laid) - len(held.melds)]
        lit = [tile for line in best.yaku_lines if line.name == self.name for tile in line.tiles]
        if len(concealed) > 7:  # thirteen orphans, which would not fit as thirteen groups
            concealed = (sum(concealed, ()),)
        return {"groups": [*concealed, *held.melds], "lit": lit}

    @property
    def group(self) -> str:
        if self.name in _LOCAL:
            return "local"
        return {0: "yakuman", 1: "one", 2: "two"}.get(self.han, "more")


@cache
def entries() -> list[Entry]:
    examples = tomllib.loads((YAKU_FOLDER / "examples.toml").read_text(encoding="utf-8"))
    found = []
    for name, data in examples.items():
        closed_only = data.pop("closed_only", False) or _OPEN_HAN.get(name) == 0
        example = load_situation({"arrival": "ron"} | data)
        best = score(example.held, example.win, EVERY_YAKU_ON)
        found.append(Entry(name, example, best, closed_only))
    return found


@require_safe
def yaku(request: HttpRequest) -> HttpResponse:
    text, rules = text_in(YAKU_FOLDER), ruleset_of(request)
    groups = [
        {
            "id": name,
            "title": group.title,
            "intro": prose.block(group.body, rules),
            "entries": [
                (entry, prose.inline(group[entry.name].body, rules), entry.sets)
                for entry in entries()
                if entry.group == name
            ],
        }
        for name, group in text.parts.items()
    ]
    differing = ("renhou", "counted_yakuman", "yakuman_stack", "double_yakuman")
    context = {
        "rules": rules,
        "intro": text.body,
        "groups": groups,
        "differences": [displays.difference(name, rules) for name in differing],
    }
    return render(request, "lessons/yaku.html", context)
