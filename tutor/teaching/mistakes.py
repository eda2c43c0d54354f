"""What wrong answers to different hands have in common."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from quizzes.display.answer_fields import answer_text
from quizzes.kinds.base import Problem
from quizzes.kinds.formats import Choice, Format, Given, Several, Verdict
from quizzes.rules import Fact

_PATTERNS = {
    "high": _("The answer given was too high."),
    "low": _("The answer given was too low."),
    "short": _("A right choice was left out."),
    "extra": _("A wrong choice was added to the right ones."),
    "needless": _("Something was chosen where there was nothing to find."),
    "other": _("A wrong choice took the place of a right one."),
}


class Mistake(NamedTuple):
    """A pattern, where the tiles or numbers differ from hand to hand; or else the answer itself."""

    pattern: str = ""
    given: Given = ()
    is_particular: bool = False  # It names a tile or a number, which means nothing in another hand.

    @property
    def words(self) -> str:
        return str(_PATTERNS.get(self.pattern, ""))


def answer_by_parts(problem: Problem, given: Given) -> list[tuple[Fact | None, SafeString]]:
    """An answer in words. A later part comes with its question, without which "7" says little."""
    offered = problem.solution.format
    if not isinstance(offered, Verdict):
        return [(None, answer_text(offered, given))]
    tokens = offered.as_form(given)
    follow_ups = [
        (part.prompt, answer_text(part.format, tuple(tokens[field])))
        for field, part in offered.parts(given[0]).items()
    ]
    return [(None, answer_text(Choice(offered.options), given[:1])), *follow_ups]


def mistake_in(problem: Problem, given: Given) -> Mistake:
    offered: Format = problem.solution.format
    chosen, key = given, problem.solution.key[0]
    if isinstance(offered, Verdict):
        parts = [part.format for part in offered.parts(given[0]).values()]
        if parts and isinstance(parts[-1], Several):
            # The answer is a verdict, perhaps a reason, and then tiles, which are compared last.
            first_tile = len(parts)
            if given[:first_tile] != key[:first_tile]:
                return Mistake(given=given[:first_tile])
            offered, chosen, key = parts[-1], given[first_tile:], key[first_tile:]
    if isinstance(offered, Several) and chosen != ("none",):
        return _mistake_in_choices(set(chosen), set(key))
    if not isinstance(offered, Verdict) and all(map(_is_number, chosen + key)):
        pairs = [(int(said), int(right)) for said, right in zip(chosen, key, strict=False)]
        if all(said >= right for said, right in pairs):
            return Mistake("high")
        if all(said <= right for said, right in pairs):
            return Mistake("low")
    names_a_tile = any(label.tiles or label.groups for label in offered.describe(chosen))
    return Mistake(given=given, is_particular=names_a_tile or any(map(_is_number, chosen)))


def _is_number(token: str) -> bool:
    return token.removeprefix("-").isdecimal()


def _mistake_in_choices(chosen: set[str], key: set[str]) -> Mistake:
    if key == {"none"}:
        return Mistake("needless")
    left_out, extra = key - chosen, chosen - key
    if left_out and extra:
        return Mistake("other")
    return Mistake("short" if left_out else "extra")
