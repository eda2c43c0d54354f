"""The form field for a teacher's text."""

import re
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.text import normalize_newlines
from django.utils.translation import gettext

from quizzes.display import markdown
from quizzes.rules import ImpossibleError
from quizzes.wording.say import say_plainly

MAX_LENGTH = 2000
_MEANT_AS_TILES = re.compile(r"[0-9]+[mpsz][0-9mpsz ]*")


def _help(limit: int) -> str:
    words = gettext("Up to %(limit)d characters. You can use **bold**, links, and tiles: `123m`.")
    return words % {"limit": limit}


class MarkdownField(forms.CharField):
    """Optional unless `required` is given. `clean(text)` also checks a text from a file."""

    def __init__(
        self, label: Any = None, *, max_length: int = MAX_LENGTH, rows: int = 4, **options: Any
    ) -> None:
        options.setdefault("required", False)
        options.setdefault("help_text", lazy(_help, str)(max_length))
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, max_length=max_length, widget=widget, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """With `maxlength`, a browser would cut a pasted text short and say nothing."""
        return {}

    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters."""
        return normalize_newlines(super().to_python(value) or "")

    def clean(self, value: Any) -> str:
        text: str = super().clean(value)  # The length comes first, since it bounds the parsing.
        if markdown.is_nested_too_deeply(text):
            raise forms.ValidationError(gettext("Lists or quotations are nested too deeply."))
        if sum(map(_tiles_in, markdown.in_backticks(text))) > markdown.MAX_TILES:
            message = gettext("A text can show at most %(count)d tiles.")
            raise forms.ValidationError(message % {"count": markdown.MAX_TILES})
        return text


def _tiles_in(quoted: str) -> int:
    """A slip in notation is refused. Anything else in backticks is only text."""
    try:
        return markdown.count_tiles(quoted)
    except ImpossibleError as error:
        if _MEANT_AS_TILES.fullmatch(quoted):
            raise forms.ValidationError(say_plainly(error.fact)) from error
        return 0
