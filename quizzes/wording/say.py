"""Turn a fact into its sentence. `quizzes.display.say` does the same with the tiles drawn."""

import pkgutil
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from django.utils.translation import pgettext

from quizzes.rules import Fact, ImpossibleError, Tile, ruleset, tiles, write
from quizzes.wording import sentences
from quizzes.wording.names import ruleset_title, yaku_name
from quizzes.wording.tile_names import wind_name

_IN_BACKTICKS = re.compile("(`[^`]*`)")


@cache
def catalog() -> dict[str, Any]:
    found: dict[str, Any] = {}
    for module in pkgutil.iter_modules(sentences.__path__):
        more = import_module(f"{sentences.__name__}.{module.name}").SENTENCES
        if twice := sorted(found.keys() & more.keys()):
            raise LookupError(f"{module.name} words {', '.join(twice)} a second time")
        found |= more
    return found


class Placeholders(dict[str, object]):
    """A fact's placeholders, worked out as the sentence asks for them."""

    def __init__(
        self, fact: Fact, draw: Callable[[Sequence[Tile]], str], quote: Callable[[str], str]
    ) -> None:
        self.fact, self.draw, self.quote = fact, draw, quote
        self.used: set[str] = set()

    def __missing__(self, name: str) -> object:
        self.used.add(name)
        if name == "tiles":
            return self.draw(self.fact.tiles)
        if name.startswith("group"):
            return self.draw(self.fact.groups[int(name.removeprefix("group")) - 1])
        value = self.fact.values[name]
        if isinstance(value, int):
            return value if name == "count" else f"{value:,}".replace("-", "−")
        if name == "prose":
            return self._with_tiles(value)
        if name.endswith("tile"):
            return self.draw(tiles(value))
        if name.endswith("seat") and value == self.fact.values.get("reader"):
            # Translators: Leave "(you)" out if your sentences put a suffix after the wind.
            yours = pgettext("a seat in a sentence", "%(wind)s (you)")
            return self.quote(yours % {"wind": wind_name(value)})
        return self.quote(_named(name, value))

    def _with_tiles(self, prose: str) -> str:
        """A teacher's line of text. What is in backticks is drawn, if it is tiles."""
        said = []
        for piece in _IN_BACKTICKS.split(prose):
            found: Sequence[Tile] = ()
            if _IN_BACKTICKS.fullmatch(piece):
                with suppress(ImpossibleError):
                    found = tiles(piece.strip("`"))
            said.append(self.draw(found) if found else self.quote(piece))
        return "".join(said)


def _named(name: str, value: str) -> str:
    if name.endswith(("seat", "wind")):
        return wind_name(value)
    if name.endswith("yaku"):
        return yaku_name(value)
    if name.endswith("rules"):
        return ruleset_title(ruleset(value))
    return words(value) if name.endswith("phrase") else value


def say_plainly(fact: Fact) -> str:
    """With tiles in notation, for a terminal, a spreadsheet or a title."""
    return str(catalog()[fact.code] % Placeholders(fact, write, str))


def words(code: str) -> str:
    """A code that has no placeholders, such as `kind.riichi` or `skill.kan.not-drawn`."""
    return say_plainly(Fact(code))


def kind_title(slug: str) -> str:
    return words(f"kind.{slug}")


def skill_title(slug: str) -> str:
    return words(f"skill.{slug}")
