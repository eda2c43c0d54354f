"""A situation with a teacher's own prompt, answers and marks: "What would you do?"

No rule gives these answers, so this is not one of the registry's kinds. It is never dealt or
solved again, and tests no skill.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from quizzes.kinds.base import Problem, Solution
from quizzes.kinds.formats import Choice, Key, Option, option
from quizzes.kinds.hands.posing import impossible
from quizzes.kinds.situation import Arrival, Situation
from quizzes.rules import Basis, Fact, Ruleset, Tile, fact
from quizzes.rules.possible import check_hand

DISCARD, CHOICE = SKILLS = ("view.discard", "view.choice")


class Mark(StrEnum):
    FULL = "full"
    PART = "part"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Marked:
    """One of the teacher's answers: a tile in its notation, or their own words."""

    text: str
    mark: Mark


def pose_discard(situation: Situation, answers: Sequence[Marked], rules: Ruleset) -> Problem:
    """Every tile of the hand is offered. One that the teacher did not mark earns nothing."""
    if situation.arrival is Arrival.DISCARDED:
        raise impossible("not_your_discard")
    check_hand(situation.whole, 14, rules, situation.on_table.tiles)
    held = {str(each): each for each in sorted(situation.whole.tiles)}
    options = tuple(Option(token, fact("option.tile", [each])) for token, each in held.items())
    marks = _marks_of(answers)
    marked: dict[Mark, list[Tile]] = {mark: [] for mark in Mark}
    for token, mark in marks.items():
        if token not in held:
            raise impossible("not_a_discard", marked_tile=token)
        marked[mark].append(held[token])
    facts = [fact(f"view.discard.{mark}", tiles) for mark, tiles in marked.items() if tiles]
    return _problem(DISCARD, situation, rules, options, marks, facts)


def pose_choice(situation: Situation, answers: Sequence[Marked], rules: Ruleset) -> Problem:
    """The choices are offered in the order written."""
    may_have_drawn = situation.tile is not None or situation.held.size > 13
    check_hand(situation.whole, 14 if may_have_drawn else 13, rules, situation.on_table.tiles)
    by_text = _marks_of(answers)
    if len(by_text) < 2:
        raise impossible("too_few_choices")
    tokens = {text: f"choice-{number}" for number, text in enumerate(by_text, 1)}
    options = tuple(option(token, "view.words", prose=text) for text, token in tokens.items())
    marks = {tokens[text]: mark for text, mark in by_text.items()}
    facts = [
        fact(f"view.choice.{mark}", prose=text)
        for mark in Mark
        for text in by_text
        if by_text[text] is mark
    ]
    return _problem(CHOICE, situation, rules, options, marks, facts)


def _marks_of(answers: Sequence[Marked]) -> dict[str, Mark]:
    marks: dict[str, Mark] = {}
    for answer in answers:
        if marks.setdefault(answer.text, answer.mark) is not answer.mark:
            raise impossible("two_marks", text=answer.text)
    if Mark.FULL not in marks.values():
        raise impossible("no_full_mark")
    return marks


def _problem(
    skill: str,
    situation: Situation,
    rules: Ruleset,
    options: tuple[Option, ...],
    marks: dict[str, Mark],
    facts: Sequence[Fact],
) -> Problem:
    """The prompt is the situation's `ask`, so two questions on one hand are two situations."""

    def earning(mark: Mark) -> Key:
        return tuple((token,) for token in marks if marks[token] is mark)

    solution = Solution(
        skills=(skill,),
        prompt=fact("view.words", prose=situation.ask) if situation.ask else fact(f"ask.{skill}"),
        format=Choice(options),
        key=earning(Mark.FULL),
        near_misses=earning(Mark.PART),
        facts=tuple(facts),
        basis=Basis.VIEW,
    )
    return Problem(skill, rules, situation, solution)
