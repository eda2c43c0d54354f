from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quizzes.forms import RulesetField
from quizzes.play.players import Level
from quizzes.rules.game import Length
from quizzes.rules.tileset import BY_NAME
from quizzes.table.guided import Calls
from quizzes.table.models import SHORT, PracticeGame
from quizzes.table.moves import Act, Move

_MOST_OPTIONS = 8

# What each button sends: `riichi`, `discard:5m`, or `chii:1` for the second of several.
MOVES = {
    **{str(act): Move(act) for act in Act if act is not Act.DISCARD},
    **{
        f"{act}:{name}": Move(act, tile)
        for act in (Act.DISCARD, Act.RIICHI)
        for name, tile in BY_NAME.items()
    },
    **{
        f"{act}:{option}": Move(act, option=option)
        for act in (Act.CHII, Act.KAN)
        for option in range(_MOST_OPTIONS)
    },
}
CALLS = {f"calls:{each}": each for each in Calls}
TIMED = {"timed:on": True, "timed:off": False}
INSIST, COUNT, NEXT, LEAVE = "insist", "count", "next", "leave"
ACTS = {*MOVES, *CALLS, *TIMED, INSIST, COUNT, NEXT, LEAVE}

LENGTHS = {
    SHORT: _("Short hand"),
    Length.HAND.value: _("One hand"),
    Length.EAST.value: _("East game"),
    Length.FULL.value: _("Full game"),
}
GUIDED, REAL = "guided", "real"
WAYS = {GUIDED: _("Guided"), REAL: _("Real table")}
OPPONENTS = {
    Level.GENTLE.value: pgettext_lazy("opponents", "Gentle"),
    Level.STRONG.value: pgettext_lazy("opponents", "Strong"),
}


class StartForm(forms.Form):
    """What is left out is as in the first release: a short hand at the real table."""

    length = forms.TypedChoiceField(choices=LENGTHS, required=False, empty_value=SHORT)
    way = forms.TypedChoiceField(choices=WAYS, required=False, empty_value=REAL)
    opponents = forms.TypedChoiceField(
        choices=OPPONENTS, required=False, empty_value=Level.GENTLE.value
    )
    rules = RulesetField(required=False)
    coached = forms.BooleanField(
        required=False, label=_("Coach me"), help_text=_("Stop me before a foul, and say why.")
    )
    timed = forms.BooleanField(
        required=False,
        label=_("Keep play moving"),
        help_text=_("Play goes on by itself, two seconds after each discard."),
    )

    def options(self) -> dict[str, Any]:
        """For `start_game`."""
        data = self.cleaned_data
        guided = data["way"] == GUIDED
        return {
            "length": data["length"],
            "opponents": data["opponents"],
            "guided": guided,
            "coached": data["coached"] and not guided,
            "timed": data["timed"] and not guided,
        }


def choices_like(game: PracticeGame | None) -> dict[str, Any]:
    """The form's values for another such game, or for a beginner's first."""
    game = game or PracticeGame(length=Length.HAND.value, guided=True)
    return {
        "length": game.length,
        "way": GUIDED if game.guided else REAL,
        "opponents": game.opponents,
        "coached": game.coached,
        "timed": game.timed,
    }
