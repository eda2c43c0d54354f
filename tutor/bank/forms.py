"""The one form by which a problem is made, whether it is typed, sent by the desk or imported."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.display.markdown_field import MarkdownField
from quizzes.forms import RulesetField
from quizzes.kinds import codec
from quizzes.kinds.base import Problem
from quizzes.kinds.teachers_view import Mark
from quizzes.rules import Flag, ImpossibleError, Ruleset
from quizzes.rules.possible import LIVE_WALL
from quizzes.rules.wins import MAX_INDICATORS
from quizzes.tile_fields import HandField, TileField, TilesField
from quizzes.wording.names import yaku_name
from quizzes.wording.say import say_plainly, skill_title
from tutor.bank import fields, values
from tutor.bank.kinds import OWN_KINDS, kind_choices
from tutor.bank.models import LONGEST_TITLE, OwnProblem

LONGEST_PROMPT = 200
LONGEST_COMMENT = 1000
SHARED_FIELDS = ("title", "kind", "rules", "comment")  # by every kind


def _shanten_asks() -> list[tuple[str, str]]:
    skills = {"": "distance", "useful": "useful-tiles", "copies": "copies"}
    return [(ask, skill_title(f"shanten.{skill}")) for ask, skill in skills.items()]


class ProblemForm(forms.Form):
    """Once it is valid, `own` is the problem to keep and `posed` is its question."""

    kind = forms.ChoiceField(label=_("Question"), choices=kind_choices)
    ask = forms.ChoiceField(label=_("Ask for"), choices=_shanten_asks, required=False)
    hand = HandField(label=_("Hand"), help_text=_("13 tiles, such as 234m 567p 88s 45s pon:777z"))
    tile = TileField(label=_("Drawn or winning tile"), required=False)
    subject = TileField(label=_("Tile of the kan, if not the drawn one"), required=False)
    offered = forms.BooleanField(label=_("Another player discarded that tile"), required=False)
    in_riichi = forms.BooleanField(label=_("In riichi"), required=False)
    tsumo = forms.BooleanField(label=_("Tsumo"), required=False)
    flags = forms.TypedMultipleChoiceField(
        label=_("Riichi already declared, and how the hand was won"),
        required=False,
        coerce=Flag,
        choices=lambda: [(flag, yaku_name(flag)) for flag in Flag],
        widget=forms.CheckboxSelectMultiple,
    )

    seat = fields.WindField(_("Seat wind"))
    round = fields.WindField(_("Round wind"))
    riichi_seat = fields.WindField(_("Opponent in riichi"))
    wall = forms.IntegerField(
        label=_("Tiles in the wall"), min_value=0, max_value=LIVE_WALL, required=False
    )
    points = forms.IntegerField(
        label=_("Points"),
        min_value=-fields.MOST_POINTS,
        max_value=fields.MOST_POINTS,
        required=False,
    )
    counters = forms.IntegerField(label=_("Counters"), min_value=0, max_value=99, required=False)
    scores = fields.ScoresField(
        label=_("Scores, from East"),
        required=False,
        widget=forms.TextInput({"placeholder": "25000 25000 25000 25000"}),
    )
    dora = TilesField(label=_("Dora indicators"), required=False, most=MAX_INDICATORS)
    ura = TilesField(label=_("Ura dora indicators"), required=False, most=MAX_INDICATORS)
    river = TilesField(label=_("Own discards"), required=False)
    passed = TilesField(
        label=_("Tiles passed"),
        help_text=_("Others’ discards since this player’s last turn, or since their riichi."),
        required=False,
    )
    against = TilesField(label=_("Riichi player’s discards"), required=False)
    since = TilesField(label=_("Passed since the riichi"), required=False)
    seen = TilesField(label=_("Also in view"), required=False)

    prompt = fields.LineField(
        _("Your question (optional)"),
        LONGEST_PROMPT,
        help_text=_("Put tiles in backticks, such as `5p`."),
    )
    full = TilesField(label=_("Discards for full marks"), required=False)
    part = TilesField(label=_("Discards for half marks"), required=False)
    choices = fields.ChoicesField(label=_("Choices and their marks"), required=False)

    comment = MarkdownField(_("Comment, shown with the answer"), max_length=LONGEST_COMMENT)
    title = fields.LineField(
        _("Title (optional)"), LONGEST_TITLE, help_text=_("Learners do not see it.")
    )
    rules = RulesetField(label=_("Ruleset"), required=False)

    def __init__(self, data: QueryDict, rules: Ruleset) -> None:
        """`rules` apply unless the data names some."""
        super().__init__(data)
        self.ruleset = rules

    def rules_to_solve_under(self) -> Ruleset:
        return self.cleaned_data["rules"] or self.ruleset

    def clean_comment(self) -> str:
        return fields.undamaged(self.cleaned_data["comment"])

    def clean(self) -> None:
        if not (kind := self.cleaned_data.get("kind")):
            return
        for left_over in self.errors.keys() & _KIND_FIELDS.difference(OWN_KINDS[kind]):
            del self.errors[left_over]  # from another kind that was chosen before
        if self.errors:
            return
        cleaned, rules = self.cleaned_data, self.rules_to_solve_under()
        self.own = OwnProblem(
            title=cleaned["title"],
            kind=kind,
            rules=rules.slug,
            situation=codec.to_json(values.situation_from(kind, cleaned)),
            answers=[[each.text, each.mark] for each in values.answers_from(kind, cleaned)],
            comment=cleaned["comment"],
        )
        status = self.own.shown.status
        if status.riichi_seat and status.riichi_seat is status.seat:
            self.add_error("riichi_seat", gettext("That is the player’s own seat."))
            return
        try:
            self.posed: Problem = self.own.under(rules)
        except ImpossibleError as error:
            raise forms.ValidationError(say_plainly(error.fact)) from error

    @staticmethod
    def kinds_with(*names: str) -> str:
        """The kinds that use any of these fields, for bank.js."""
        return " ".join(kind for kind, used in OWN_KINDS.items() if set(names) & set(used))

    @property
    def choice_rows(self) -> list[tuple[Any, Any]]:
        rows = self.fields["choices"].widget.value_from_datadict(self.data, {}, "choices")
        return [*rows, *[("", Mark.NONE)] * fields.MOST_CHOICES][: fields.MOST_CHOICES]


_KIND_FIELDS = {name for used in OWN_KINDS.values() for name in used}
