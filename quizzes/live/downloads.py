"""A room's full results, as rows for a spreadsheet."""

from functools import cache

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from quizzes.kinds.base import Problem
from quizzes.kinds.formats import Given
from quizzes.live import standings
from quizzes.live.models import SEALED, Room
from quizzes.models import Answer
from quizzes.rules import write
from quizzes.web.spreadsheets import Rows
from quizzes.wording.names import ruleset_title
from quizzes.wording.say import kind_title, say_plainly, words


def revealed_problems(room: Room) -> dict[int, Problem]:
    """By position. A question whose key is still hidden has no marks yet, even for the host."""
    last = room.position - 1 if room.phase in SEALED else room.position
    asked = room.questions.filter(position__lte=last).select_related("question")
    return {each.position: each.question.problem for each in asked.order_by("position")}


def player_rows(room: Room, problems: dict[int, Problem]) -> Rows:
    """Each player's answer and mark for each question. Both are empty if they gave none."""
    answers = Answer.objects.filter(attempt__player__room=room, position__in=problems)
    answered = {
        (attempt, position): (tuple(given), score)
        for attempt, position, given, score in answers.values_list(
            "attempt", "position", "given", "score"
        )
        if given is not None and score is not None
    }

    @cache
    def worded(position: int, given: Given) -> str:
        return _in_words(problems[position], given)

    headings = [_("Name"), pgettext("in the standings", "Place"), pgettext("in a quiz", "Points")]
    for position in problems:
        headings.append(_("Question %(number)s: answer") % {"number": position})
        headings.append(_("Question %(number)s: mark, of 100") % {"number": position})
    rows: Rows = [headings]
    for place in standings.places(room):
        for player in place.players:
            row: list[str | int | None] = [player.name, place.number, player.points]
            for position in problems:
                if answer := answered.get((player.attempt_id, position)):
                    given, score = answer
                    row += [worded(position, given), round(100 * score)]
                else:
                    row += [None, None]
            rows.append(row)
    return rows


def question_rows(problems: dict[int, Problem]) -> Rows:
    rows: Rows = [
        [
            _("Question"),
            _("Kind of question"),
            _("What was asked"),
            _("Hand"),
            _("The answer"),
            _("Marked as"),
            _("Ruleset"),
        ]
    ]
    for position, problem in problems.items():
        solution = problem.solution
        rows.append(
            [
                position,
                kind_title(problem.kind),
                say_plainly(solution.prompt),
                _tiles_of(problem),
                " / ".join(_in_words(problem, given) for given in solution.key),
                words(f"basis.{solution.basis}"),
                None if problem.is_teachers_view else ruleset_title(problem.asked_under),
            ]
        )
    return rows


def _in_words(problem: Problem, given: Given) -> str:
    if not given:
        return _("I don’t know")
    return " · ".join(map(say_plainly, problem.solution.format.describe(given)))


def _tiles_of(problem: Problem) -> str:
    """The hand in notation, and then the tile that stands apart from it."""
    hand, tile = problem.situation.hand, problem.situation.tile
    parts = [str(hand) if hand else "", write([tile]) if tile else ""]
    return " + ".join(filter(None, parts))
