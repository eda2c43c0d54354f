"""Form fields for tiles and hands, as people really type them."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from quizzes.rules import Fact, Hand, Tile, fact, write
from quizzes.rules.typed import Span, Typed, TypingError, read, read_hand, read_tiles
from quizzes.wording.say import say_plainly


class TileError(ValidationError):
    """A field's error, with the fact behind it and, if it is known, its place in the text."""

    def __init__(self, cause: Fact, span: Span | None = None) -> None:
        super().__init__(say_plainly(cause), code=cause.code)
        self.fact, self.span = cause, span


class TilesField(forms.Field):
    """Loose tiles, as a tuple in the order typed. `most` limits how many."""

    def __init__(self, *, most: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.most = most

    def read(self, text: str) -> Any:
        found = read_tiles(text)
        if self.most is not None and len(found) > self.most:
            raise TileError(fact("typed.too_many", most=self.most, count=len(found)))
        return found

    def to_python(self, value: Any) -> Any:
        try:
            return self.read(str(self.prepare_value(value) or ""))
        except TypingError as error:
            raise TileError(error.fact, (error.start, error.end)) from error

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, Hand | Tile):
            return str(value)
        return write(value) if isinstance(value, tuple) else value

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return dict.fromkeys(("autocomplete", "autocapitalize", "autocorrect"), "off") | {
            "spellcheck": "false"
        }


class TileField(TilesField):
    """One tile, or None."""

    def read(self, text: str) -> Tile | None:
        found = read_tiles(text)
        if len(found) > 1:
            raise TileError(fact("impossible.one_tile", count=len(found)))
        return found[0] if found else None


class HandField(TilesField):
    """A `Hand` of any size, melds included, or None."""

    def read(self, text: str) -> Hand | None:
        found = read_hand(text)
        return found if found.size else None


class TypedHandField(TilesField):
    """The same as a `Typed`, which keeps the order, and so which tile came last."""

    def read(self, text: str) -> Typed | None:
        found = read(text)
        return found if found.hand.size else None
