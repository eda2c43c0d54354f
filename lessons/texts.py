"""Markdown files, one a language, read as nested sections under permanent ids."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.translation import get_language

CONTENT = Path(__file__).parent / "content"
ENGLISH = "en"
_STAMP = re.compile(r"\A<!-- translates (\w+) -->\n")


@dataclass(frozen=True, slots=True)
class Section:
    """`# Title` for the file, `## id: Title` within it, and `### id: Title` within that."""

    title: str
    body: str
    parts: dict[str, Section]

    def __getitem__(self, name: str) -> Section:
        return self.parts[name]

    def walk(self, path: str = "") -> Iterator[tuple[str, Section]]:
        yield path, self
        for name, part in self.parts.items():
            yield from part.walk(f"{path}/{name}" if path else name)


def parse(source: str) -> Section:
    heading, _, rest = _STAMP.sub("", source).strip().partition("\n")
    if not heading.startswith("# "):
        raise ValueError("the file must start with '# Title'")
    return _section(heading.removeprefix("# "), rest, "##")


def _section(title: str, text: str, marks: str) -> Section:
    body, *found = re.split(rf"^{marks} (.*)$", text, flags=re.MULTILINE)
    parts = {}
    for heading, rest in zip(found[::2], found[1::2], strict=True):
        name, _, inner_title = (each.strip() for each in heading.partition(":"))
        if name in parts:
            raise ValueError(f"'{marks} {name}' comes twice")
        parts[name] = _section(inner_title, rest, marks + "#")
    return Section(title.strip(), body.strip(), parts)


def read(path: Path) -> Section:
    return parse(path.read_text(encoding="utf-8"))


@cache
def _text(folder: Path, language: str) -> Section:
    path = folder / f"{language}.md"
    return read(path if path.is_file() else folder / f"{ENGLISH}.md")


def text_in(folder: Path) -> Section:
    """The folder's text in the active language, or else in English."""
    return _text(folder, get_language() or ENGLISH)


def translations(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.md") if path.stem != ENGLISH)


def _fingerprint(translation: Path) -> str:
    english = translation.with_stem(ENGLISH).read_text(encoding="utf-8")
    return hashlib.sha256(english.encode()).hexdigest()[:12]


def is_stale(translation: Path) -> bool:
    found = _STAMP.match(translation.read_text(encoding="utf-8"))
    return not found or found[1] != _fingerprint(translation)


def stamp(translation: Path) -> None:
    """Record that a translation matches the English as it now stands."""
    source = _STAMP.sub("", translation.read_text(encoding="utf-8"))
    line = f"<!-- translates {_fingerprint(translation)} -->\n"
    translation.write_text(line + source, encoding="utf-8")
