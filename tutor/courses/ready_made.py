"""The ready-made courses. A class's course starts as a copy of one, and is then its own."""

from pathlib import Path
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from lessons.texts import text_in
from tutor.teaching.paths import HOMEWORK, TITLES

PLANS = Path(__file__).parent / "plans"
TABLE_CARD, YAKU_SHEET = "table-card", "yaku-sheet"
_HEADINGS = {
    "aims": _("Aims"),
    "bring": _("What to bring"),
    "timetable": _("Timetable"),
    "mistakes": _("Mistakes to watch for"),
}


class Handout(NamedTuple):
    title: Any  # translated when it is shown
    url_name: str


HANDOUTS = {
    YAKU_SHEET: Handout(_("Yaku sheet"), "lessons:yaku-sheet"),
    TABLE_CARD: Handout(_("Table card"), "sheets:card"),
}


class Outline(NamedTuple):
    """One week. Its lists are slugs with spaces between."""

    slug: str  # permanent: a stored week finds its title and plan by it
    lessons: str
    quiz: str  # skills that the evening's plan covers, for the live quiz and the worksheet
    homework: str  # skills, which may need the lessons too
    questions: int = 12
    hands: int = 0
    handouts: str = ""
    final_check: str = ""  # the homework's own title, if it earns the course's certificate

    @property
    def title(self) -> str:
        return str(TITLES[HOMEWORK + self.slug])


class ReadyMade(NamedTuple):
    title: Any  # translated when it is shown
    about: Any
    known: str  # the lessons that it takes for granted
    weeks: tuple[Outline, ...]


COURSES = {
    "beginners": ReadyMade(
        _("Beginners' course"),
        _("Six evenings, from the first sight of the tiles to a game that they score themselves."),
        known="",
        weeks=(
            Outline(
                "tiles",
                lessons="tiles sets seats-and-wall turns-and-calls",
                quiz="basics.name-tile basics.find-tile basics.sets basics.complete "
                "procedure.turn-order basics.pon basics.chii",
                homework="basics.name-tile basics.find-tile basics.tile-classes basics.sets "
                "basics.complete procedure.turn-order basics.pon basics.chii basics.closed",
                questions=10,
            ),
            Outline(
                "first-yaku",
                lessons="first-yaku waits furiten",
                quiz="yaku.first yaku.value-tiles yaku.no-yaku waits.two-sided waits.one-tile "
                "waits.dual-pair furiten.own-discard furiten.clear",
                homework="yaku.first yaku.value-tiles yaku.no-yaku waits.two-sided waits.one-tile "
                "waits.dual-pair furiten.own-discard furiten.other-wait furiten.clear",
                handouts=YAKU_SHEET,
            ),
            Outline(
                "riichi",
                lessons="riichi-conditions declaration-order stick-placement locked-hand dora",
                quiz="riichi.ready riichi.not-ready riichi.open-hand procedure.declaration-order "
                "procedure.locked-hand dora.next-tile dora.wrap-round dora.honours",
                homework="riichi.ready riichi.not-ready riichi.open-hand sticks.win "
                "procedure.declaration-order procedure.locked-hand dora.next-tile "
                "dora.wrap-round dora.honours waits.two-sided furiten.other-wait",
                handouts=f"{YAKU_SHEET} {TABLE_CARD}",
            ),
            Outline(
                "building",
                lessons="defence shanten five-blocks when-to-call",
                quiz="shanten.useful-tiles discard.floaters call.value-honour call.no-yaku "
                "safe.own-discards safe.passed",
                homework="shanten.useful-tiles shanten.distance discard.floaters "
                "discard.partial-sets call.value-honour call.no-yaku call.all-simples "
                "safe.own-discards safe.passed",
                hands=1,
                handouts=YAKU_SHEET,
            ),
            Outline(
                "more-yaku",
                lessons="ippatsu sequence-yaku triplet-yaku whole-hand-yaku lucky-yaku",
                quiz="yaku.sequences yaku.triplets yaku.whole-hand yaku.pinfu ippatsu.timing "
                "ippatsu.call",
                homework="yaku.sequences yaku.triplets yaku.whole-hand yaku.pinfu ippatsu.timing "
                "ippatsu.call",
                hands=2,
                handouts=YAKU_SHEET,
            ),
            Outline(
                "first-game",
                lessons="yakuman counting-han fu-and-points settling-up",
                quiz="han.riichi han.dora fu.pinfu points.ron points.tsumo points.dealer "
                "points.limits",
                homework="procedure.turn-order yaku.no-yaku yaku.value-tiles yaku.sequences "
                "waits.two-sided waits.dual-pair furiten.other-wait riichi.ready riichi.open-hand "
                "procedure.declaration-order dora.wrap-round safe.own-discards call.no-yaku "
                "han.riichi han.dora points.ron",
                questions=16,
                handouts=f"{YAKU_SHEET} {TABLE_CARD}",
                final_check="beginners-check",
            ),
        ),
    ),
    "online": ReadyMade(
        _("Course for online players"),
        _("Four evenings on all that the computer did for them: the wall, waits and scoring."),
        known="tiles sets first-yaku dora ippatsu sequence-yaku triplet-yaku whole-hand-yaku "
        "lucky-yaku yakuman double-riichi",
        weeks=(
            Outline(
                "real-tiles",
                lessons="seats-and-wall turns-and-calls waits furiten",
                quiz="procedure.turn-order basics.chii waits.long-runs waits.triplets "
                "furiten.other-wait furiten.called-discard furiten.temporary furiten.clear",
                homework="procedure.turn-order procedure.call-priority waits.long-runs "
                "waits.triplets waits.not-ready furiten.other-wait furiten.called-discard "
                "furiten.temporary furiten.clear furiten.no-yaku",
            ),
            Outline(
                "riichi-by-hand",
                lessons="riichi-conditions declaration-order stick-placement locked-hand "
                "ankan-after-riichi",
                quiz="riichi.ready riichi.not-ready procedure.declaration-order "
                "sticks.declaration-tile procedure.locked-hand kan.allowed kan.not-drawn "
                "kan.waits-change",
                homework="riichi.ready riichi.not-ready riichi.wall procedure.declaration-order "
                "sticks.declaration-tile procedure.locked-hand kan.allowed kan.not-drawn "
                "kan.waits-change kan.other-reading",
                hands=1,
                handouts=TABLE_CARD,
            ),
            Outline(
                "scoring",
                lessons="counting-han fu-and-points payment-table settling-up",
                quiz="han.riichi han.dora fu.pinfu fu.triplets fu.waits points.ron points.tsumo "
                "points.dealer",
                homework="han.dora han.patterns han.open fu.pinfu fu.triplets fu.waits points.ron "
                "points.tsumo points.dealer points.limits points.counters",
                questions=14,
                hands=1,
                handouts=f"{YAKU_SHEET} {TABLE_CARD}",
            ),
            Outline(
                "club-game",
                lessons="who-gets-the-sticks draws-and-penalties online-to-table final-scores",
                quiz="sticks.draw sticks.carried procedure.next-dealer referee.noten-riichi "
                "referee.invalid-win points.counters",
                homework="waits.long-runs waits.triplets furiten.other-wait furiten.temporary "
                "riichi.not-ready procedure.declaration-order kan.waits-change kan.allowed "
                "han.dora han.patterns fu.triplets points.ron points.tsumo points.counters "
                "sticks.draw procedure.next-dealer referee.invalid-win standings.final-score",
                questions=18,
                handouts=TABLE_CARD,
                final_check="online-check",
            ),
        ),
    ),
}
OUTLINES = {week.slug: week for course in COURSES.values() for week in course.weeks}
_COURSE_OF = {week.slug: slug for slug, course in COURSES.items() for week in course.weeks}


def plan_of(week: str) -> str:
    """A ready-made week's plan in the active language, as Markdown that a teacher could edit."""
    parts = text_in(PLANS / _COURSE_OF[week])[week]
    return "\n\n".join(f"# {title}\n\n{parts[name].body}" for name, title in _HEADINGS.items())
