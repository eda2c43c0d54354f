"""Ready-made paths: lessons, then a check. A teacher assigns one, or a learner takes it as a goal.

An assignment copies its path's terms, so a change here leaves those already set as they were.
"""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

FIRST_NIGHT, FOLLOW_UP = "first-night", "follow-up"
HOMEWORK = "course:"  # how the origin of a course's homework begins


class Path(NamedTuple):
    title: Any  # translated when it is shown
    about: Any
    lessons: str
    kinds: str
    levels: tuple[int, ...]
    questions: int
    pass_mark: int
    skills: str = ""  # asked besides the kinds
    opens_with: str = ""  # a goal's first lesson, if not the first in the course

    @property
    def terms(self) -> dict[str, Any]:
        """As the fields of an `Assignment`."""
        return {
            "lessons": self.lessons.split(),
            "kinds": self.kinds.split(),
            "skills": self.skills.split(),
            "levels": list(self.levels),
            "count": self.questions,
            "pass_mark": self.pass_mark,
        }


PATHS = {
    FIRST_NIGHT: Path(
        _("First night"),
        _("For complete beginners: enough to sit down and play."),
        lessons="tiles sets seats-and-wall turns-and-calls first-yaku waits furiten "
        "riichi-conditions declaration-order stick-placement locked-hand dora",
        kinds="basics yaku waits furiten riichi dora",
        skills="procedure.declaration-order",
        levels=(1,),
        questions=12,
        pass_mark=70,
    ),
    "week-two": Path(
        _("Week two"),
        _("After the first night: build a hand, and defend against a riichi."),
        lessons="shanten five-blocks acceptance when-to-call furiten dora defence reading-danger",
        kinds="shanten discard call safe danger",
        levels=(1, 2),
        questions=20,
        pass_mark=70,
    ),
    "online-to-table": Path(
        _("From online to the table"),
        _("For online players: all that the computer did for them."),
        lessons="online-to-table declaration-order stick-placement locked-hand furiten "
        "sequence-yaku triplet-yaku whole-hand-yaku counting-han fu-and-points payment-table "
        "settling-up",
        opens_with="online-to-table",
        kinds="procedure furiten waits han points",
        levels=(1, 2),
        questions=15,
        pass_mark=70,
    ),
    "play-better": Path(
        _("Play better"),
        _("For those who know the rules: faster hands, sound calls and defence."),
        lessons="defence shanten five-blocks acceptance when-to-call beyond-the-count "
        "riichi-or-silent reading-danger push-or-fold",
        kinds="shanten discard call judgement safe danger",
        levels=(2, 3),
        questions=18,
        pass_mark=70,
    ),
    "tournament-ready": Path(
        _("Tournament ready"),
        _("Hard rulings, full scoring, accidents and final scores."),
        lessons="furiten ankan-after-riichi ippatsu fu-and-points payment-table "
        "who-gets-the-sticks draws-and-penalties accidents final-scores last-hand",
        kinds="riichi kan furiten ippatsu fu points sticks referee accidents standings",
        levels=(2, 3),
        questions=30,
        pass_mark=80,
    ),
}
GOALS = (FIRST_NIGHT, "online-to-table", "play-better", "tournament-ready")
# The weeks of the ready-made courses name their homework, which is shown in its reader's language.
_HOMEWORK_TITLES = {
    "tiles": _("Tiles, sets and turns"),
    "first-yaku": _("Yaku, waits and furiten"),
    "riichi": _("Riichi and dora"),
    "building": _("Building a hand, and defending"),
    "more-yaku": _("Yaku to aim for"),
    "first-game": _("Scoring, and a real game"),
    "beginners-check": _("Beginners' course: final check"),
    "real-tiles": _("Real tiles, and no prompts"),
    "riichi-by-hand": _("Riichi by hand"),
    "scoring": _("Scoring by hand"),
    "club-game": _("Draws, fouls and a club game"),
    "online-check": _("Course for online players: final check"),
}
TITLES = {
    **{slug: path.title for slug, path in PATHS.items()},
    **{HOMEWORK + slug: title for slug, title in _HOMEWORK_TITLES.items()},
    FOLLOW_UP: _("Follow-up"),
}
