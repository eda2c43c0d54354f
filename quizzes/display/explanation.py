"""Facts laid out for a reader: each sentence, with the tiles and the figure that go with it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from quizzes.display.markdown import teacher_text
from quizzes.display.say import say_with_placeholders
from quizzes.kinds.base import COMMENTS, Problem
from quizzes.kinds.building import pictures
from quizzes.kinds.registry import SKILLS
from quizzes.rules import Fact, Tile
from quizzes.rules.blocks import Block
from quizzes.tiles import markup

_HEADINGS = {"differences.yes", "differences.no", "differences.number"}


class Line(NamedTuple):
    sentence: SafeString
    tiles: str  # markup, beside the sentence
    hand: str  # markup, beneath it
    figure: str
    is_heading: bool
    copies: dict[Tile, int] | None = None  # useful tiles, drawn beneath it
    against: dict[Tile, int] | None = None  # those that they are compared with
    blocks: tuple[Block, ...] = ()  # drawn beneath it, each with its name


def line_of(fact: Fact) -> Line:
    sentence, used = say_with_placeholders(fact)
    tiles = hand = figure = ""
    if fact.code in COMMENTS:
        text = teacher_text(str(fact.values["text"]))
        return Line(sentence, "", format_html('<div class="comment">{}</div>', text), "", True)
    if pictures.COPIES in fact.values:
        return Line(sentence, "", "", "", False, copies=pictures.copies_in(fact))
    if pictures.SHAPES in fact.values:
        return Line(sentence, "", "", "", False, blocks=pictures.blocks_in(fact))
    if fact.groups and not any(name.startswith("group") for name in used):
        if "completes" in fact.values:
            hand = markup.groups(fact.groups, lit_groups=[int(fact.values["completes"])])
        else:
            hand = markup.groups(fact.groups, lit=fact.tiles)
    elif fact.tiles and "tiles" not in used:
        tiles = markup.tiles(fact.tiles)
    if "han" in fact.values and "han" not in used:
        figure = gettext("%(han)s han") % fact.values
    elif "fu" in fact.values and "fu" not in used:
        figure = gettext("%(fu)s fu") % fact.values
    return Line(sentence, tiles, hand, figure, fact.code in _HEADINGS)


def lines_of(facts: Iterable[Fact]) -> list[Line]:
    lines: list[Line] = []
    first: Line | None = None  # of the explanation proper, which follows any comment
    for fact in facts:
        line = line_of(fact)
        if first and pictures.COMPARED in fact.values:
            line = line._replace(against=first.copies)
        if first is None and fact.code not in COMMENTS:
            first = line
        lines.append(line)
    return lines


def section_of(problem: Problem) -> str | None:
    """Where the rulebook says it, if that is known."""
    skill = SKILLS.get(problem.skill)
    return problem.asked_under.sections.get(skill.section) if skill else None
