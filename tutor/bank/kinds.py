"""The kinds of problem that a teacher can set, and how each becomes a question."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext

from quizzes.kinds import teachers_view
from quizzes.kinds.base import Problem
from quizzes.kinds.dealing import pose
from quizzes.kinds.hands.posing import impossible
from quizzes.kinds.risks.seeing import sight_in
from quizzes.kinds.situation import Situation
from quizzes.kinds.teachers_view import CHOICE, DISCARD, Marked
from quizzes.play.discard_marks import is_clearly_deeper
from quizzes.play.discard_options import Options
from quizzes.rules import Ruleset
from quizzes.wording.say import kind_title, skill_title

DEEPER = "deeper"

_WIN = "hand tile tsumo flags seat round dora ura"
_TABLE = "seat round wall scores counters dora river riichi_seat against since seen"
_FIELDS = {
    "waits": "hand",
    "furiten": "hand in_riichi river passed",
    "riichi": "hand tile seat round wall points river",
    "kan": "hand tile subject wall",
    "han": _WIN,
    "dora": _WIN,
    "yaku": _WIN,
    "fu": _WIN,
    "points": f"{_WIN} counters",
    "shanten": "hand ask",
    "discard": "hand tile seat round dora river seen",
    "danger": "hand tile dora river against since seen",
    DISCARD: f"hand tile prompt full part {_TABLE}",
    CHOICE: f"hand tile offered in_riichi prompt choices {_TABLE}",
}
# The fields that each kind uses. It has no others, since the learner is shown all that it has.
OWN_KINDS = {kind: names.split() for kind, names in _FIELDS.items()}


def is_view(kind: str) -> bool:
    return kind in teachers_view.SKILLS


def title_of(kind: str) -> str:
    return skill_title(kind) if is_view(kind) else kind_title(kind)


def kind_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    solved = [(kind, title_of(kind)) for kind in OWN_KINDS if not is_view(kind)]
    views = [(kind, title_of(kind)) for kind in OWN_KINDS if is_view(kind)]
    return [(gettext("The rules give the answer"), solved), (gettext("You give the answer"), views)]


def pose_own(
    kind: str, situation: Situation, rules: Ruleset, answers: Sequence[Marked] = ()
) -> Problem:
    """Where the bare count of a discard misleads, the question says so, and asks for more."""
    if kind == DISCARD:
        return teachers_view.pose_discard(situation, answers, rules)
    if kind == CHOICE:
        return teachers_view.pose_choice(situation, answers, rules)
    problem = pose(kind, situation, rules)
    if kind != "discard":
        return problem
    options = Options(sight_in(situation, rules))
    if options.deepest.furiten_on:
        raise impossible("quickest_is_furiten", [options.deepest.tile])
    if is_clearly_deeper(options.deepest, options.widest):
        return pose(kind, replace(situation, ask=DEEPER), rules)
    return problem
