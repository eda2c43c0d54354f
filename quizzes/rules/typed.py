"""Tiles as people really type them. `notation` is the strict form, for programs."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from quizzes.rules.facts import Fact, ImpossibleError, fact
from quizzes.rules.hands import Hand, Meld, MeldKind
from quizzes.rules.notation import MAX_LENGTH, tiles
from quizzes.rules.tileset import BY_NAME, Tile

Span = tuple[int, int]


class TypingError(ImpossibleError):
    """A mistake at `text[start:end]`."""

    def __init__(self, cause: Fact, span: Span) -> None:
        super().__init__(f"{cause.code} at character {span[0] + 1}", cause)
        self.start, self.end = span


def _spellings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, some in words.items() for word in some.split()}


_SUITS = _spellings(
    {
        "m": "m man manzu 萬 万 萬子 万子 マン",
        "p": "p pin pinzu 筒 餅 饼 筒子 ピン",
        "s": "s sou souzu 索 條 条 索子 條子 条子 ソウ ソー",
        "z": "z",
    }
)
_NAMED = _spellings(
    {
        "1z": "e east 東 东 東風 东风",
        "2z": "s south 南 南風 南风",
        "3z": "w west 西 西風 西风",
        "4z": "n north 北 北風 北风",
        "5z": "haku 白 白板",
        "6z": "hatsu 發 发 発 發財 发财",
        "7z": "chun 中 紅中 红中",
    }
)
_UNICODE_ORDER = tiles("1234765z123456789m123456789s123456789p")
_NAMED |= {chr(0x1F000 + place): str(each) for place, each in enumerate(_UNICODE_ORDER)}
_CIRCLED = "①②③④⑤⑥⑦⑧⑨"  # how Japanese text writes the circles
_NAMED |= {sign: f"{rank}p" for rank, sign in enumerate(_CIRCLED, 1)}
_MELDS = _spellings(
    {
        "chi": "chi chii 吃 チー",
        "pon": "pon 碰 ポン",
        "kan": "kan minkan 槓 杠 明槓 明杠 カン",
        "ankan": "ankan 暗槓 暗杠 暗カン",
    }
)
_NUMERALS = str.maketrans("一二三四五伍六七八九", "1234556789")


def _any_of(words: dict[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_RED = "[r赤紅红]"
_TOKEN = re.compile(
    rf"""
    (?P<gap>[\s,;.+/|、。・·\ufe0e\ufe0f\u200b-\u200d\ufeff]+)
    | (?P<meld>{_any_of(_MELDS)}):?
    | (?P<named>{_any_of(_NAMED)})
    | (?P<ranks>
        [0-9](?:[ ,、]+[0-9](?![0-9]))+
        | {_RED}?(?:[0-9]{_RED}?)+
        | {_RED}?(?:[一二三四五伍六七八九]{_RED}?)+
      )
      (?:(?P<space>[ ]*)(?P<suit>{_any_of(_SUITS)})(?P<red>(?<=[mps])r)?)?
    | (?P<stray>[a-z]+|.)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Run(NamedTuple):
    """Tiles that were written as one piece, or the word that starts a meld."""

    span: Span
    tiles: tuple[Tile, ...] = ()
    meld: MeldKind | None = None


class Typed(NamedTuple):
    tiles: tuple[Tile, ...]  # concealed, in the order typed
    melds: tuple[Meld, ...] = ()

    @property
    def hand(self) -> Hand:
        return Hand(self.tiles, self.melds)


def _narrow(character: str) -> str:
    """The ordinary form of a full-width character. Places in the text stay as they were."""
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 and character not in _CIRCLED else character


def _mistake(code: str, text: str, span: Span) -> TypingError:
    quoted = "".join(each if each.isprintable() else "\ufffd" for each in text[slice(*span)])
    return TypingError(fact(code, text=quoted[:20]), span)


def _runs(text: str) -> Iterator[Run]:
    if len(text) > MAX_LENGTH:
        raise TypingError(fact("impossible.too_long", limit=MAX_LENGTH), (MAX_LENGTH, len(text)))
    plain = "".join(map(_narrow, text))
    place = 0
    while found := _TOKEN.match(plain, place):
        start, place = found.span()
        if found["stray"]:
            code = "typed.brackets" if found[0] in "()[]{}<>【】「」" else "typed.stray"
            raise _mistake(code, text, found.span())
        if found["meld"]:
            yield Run(found.span(), meld=MeldKind(_MELDS[found["meld"].lower()]))
        elif found["named"]:
            _check_letter(found, text)
            yield Run(found.span(), (BY_NAME[_NAMED[found[0].lower()]],))
        elif found["ranks"]:
            numbered, place = _numbered(found, text)
            yield Run((start, place), numbered)


def _check_letter(found: re.Match[str], text: str) -> None:
    """A small `s` is South only among other winds, and never as in `s123`."""
    start, end = found.span()
    before, after = found.string[start - 1 : start], found.string[end : end + 1]
    if found[0] == "s" and (after.isdigit() or not {before, after} & set("eswn")):
        raise _mistake("typed.south_or_bamboo", text, found.span())


def _numbered(found: re.Match[str], text: str) -> tuple[tuple[Tile, ...], int]:
    """The tiles of some digits and their suit, and where they end."""
    if not found["suit"]:
        raise _mistake("impossible.no_suit", text, found.span())
    end = found.end("suit")
    after = found.string[end : end + 1]
    doubled = found["suit"] in "sS" and after == found["suit"]
    adrift = found["space"] and found["suit"] in "sS" and (found["suit"] == "S" or after.isalpha())
    if doubled or adrift:
        raise _mistake("typed.south_or_bamboo", text, (found.start(), end + doubled))
    ranks = re.sub("[ ,、]", "", found["ranks"].translate(_NUMERALS).lower())
    ranks = re.sub(f"{_RED}5|5{_RED}(?!5)", "0", ranks)
    if found["red"] and ranks.endswith("5"):
        if found.string.startswith("5", found.end()):
            raise _mistake("typed.which_red", text, (found.start(), found.end() + 1))
        ranks, end = ranks[:-1] + "0", found.end()
    if not ranks.isdigit():
        raise _mistake("typed.red", text, found.span())
    try:
        return tiles(ranks + _SUITS[found["suit"].lower()]), end
    except ImpossibleError as error:
        raise TypingError(error.fact, (found.start(), end)) from error


def read(text: str) -> Typed:
    """Concealed tiles and melds, such as `123萬 456P EE pon:中中中`."""
    concealed: list[Tile] = []
    melds = []
    runs = list(_runs(text))
    while runs:
        run = runs.pop(0)
        if run.meld:
            melds.append(_meld(run.meld, run.span, runs, text))
        concealed += run.tiles
    return Typed(tuple(concealed), tuple(melds))


def _meld(kind: MeldKind, word: Span, runs: list[Run], text: str) -> Meld:
    """Take a meld's tiles from the front of `runs`."""
    size = 3 if kind in (MeldKind.CHI, MeldKind.PON) else 4
    taken: tuple[Tile, ...] = ()
    end = word[1]
    while runs and runs[0].tiles and (not taken or len(taken + runs[0].tiles) <= size):
        run = runs.pop(0)
        taken, end = taken + run.tiles, run.span[1]
    if not taken:
        raise _mistake("typed.empty_meld", text, word)
    try:
        return Meld(kind, taken)
    except ImpossibleError as error:
        raise TypingError(error.fact, (word[0], end)) from error


def read_hand(text: str) -> Hand:
    return read(text).hand


def read_tiles(text: str) -> tuple[Tile, ...]:
    """Loose tiles, in the order typed."""
    runs = list(_runs(text))
    for run in runs:
        if run.meld:
            raise _mistake("typed.no_melds", text, run.span)
    return tuple(each for run in runs for each in run.tiles)


def last_place_of(tile: Tile, text: str) -> Span | None:
    """Where a tile of this kind was last written, in a text that can be read."""
    spans = [run.span for run in _runs(text) if any(t.kind is tile.kind for t in run.tiles)]
    return spans[-1] if spans else None
