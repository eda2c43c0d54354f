"""Which cells of a table are the names."""

import re
import unicodedata
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from tutor.clubs.roster.tables import HEADING_ROWS, Row, Table


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Headings as `_folded` leaves them; the best first.
_FULL = _words("""
    fullname studentname learnername membername playername participantname yourname name names
    姓名 学生姓名 學生姓名 学员姓名 學員姓名 会员姓名 會員姓名 氏名 生徒氏名 学生氏名 生徒名 学生名
    会員名 参加者名 お名前 名前 なまえ 名字 nom nombre nome naam namn navn nimi
""")
_GIVEN = _words(
    "firstname firstnames givenname givennames forename first 名 vorname prénom voornaam"
)
_FAMILY = _words("lastname familyname surname last 姓 姓氏 苗字 nachname achternaam apellido")
# These head the names only if nothing better does: they may head ids, or be the sheet's title.
_LOOSE = _words("""
    displayname nickname student students learner learners member members player players
    participant participants pupil pupils 学生 學生 学员 學員 成员 成員 生徒 参加者 昵称 暱稱
    ニックネーム
""")
_TOTALS = _words("total totals sum count 合计 合計 总计 總計 計")
_REMARK = re.compile(r"\(.*?\)|[\W_]")
_CJK = re.compile(
    "[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]"
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!)")


class Heading(NamedTuple):
    row: Row
    columns: tuple[int, ...]  # the whole name; or the given name, then the family name


def _folded(cell: str) -> str:
    return _REMARK.sub("", unicodedata.normalize("NFKC", cell[:60]).casefold())


def _column(row: Row, headings: tuple[str, ...]) -> list[int]:
    """The best column with one of these headings, if there is one."""
    cells = [_folded(cell) for cell in row.cells]
    return [cells.index(heading) for heading in headings if heading in cells][:1]


def _name_columns(row: Row) -> list[int]:
    full, given, family = (_column(row, headings) for headings in (_FULL, _GIVEN, _FAMILY))
    if given and family:
        return full or given + family
    if full and _folded(row.cell(full[0])) in ("name", "nom", "nombre", "naam", "名前", "名字"):
        return given + full + family  # Beside "Surname", "Name" is the other half.
    return full or given or family


def find_heading(table: Table) -> Heading | None:
    top = table[:HEADING_ROWS]
    for row in top:
        if columns := _name_columns(row):
            return Heading(row, tuple(columns))
    # A title is narrower than the heading under it. Alone in a column, it has to come first.
    for row in sorted(top, key=lambda row: -sum(map(bool, row.cells)))[:1]:
        if columns := _column(row, _LOOSE):
            return Heading(row, tuple(columns))
    return None


def name_cells(table: Table) -> list[tuple[int, str]]:
    """Each row's number and its name, which is empty if the row has none."""
    if heading := find_heading(table):
        columns = heading.columns
        rows = [
            row
            for row in table
            if row.number > heading.row.number and row.cells != heading.row.cells
        ]
    else:
        columns, rows = _unheaded(table)
    if rows and _folded(next(filter(None, rows[-1].cells))) in _TOTALS:
        rows = rows[:-1]
    return [(row.number, _joined([row.cell(column) for column in columns])) for row in rows]


def _unheaded(table: Table) -> tuple[tuple[int, ...], Table]:
    """With no heading, the names must be the one column that is not numbers or addresses."""
    width = max((len(row.cells) for row in table), default=0)
    used = [column for column in range(width) if any(row.cell(column) for row in table)]
    if len(used) <= 1:
        return tuple(used), table
    worded = [column for column in used if any(_is_wording(row.cell(column)) for row in table)]
    if len(worded) != 1:
        raise ValidationError(
            gettext("It is not clear which column has the names. Put “Name” above it.")
        )
    return tuple(worded), table


def _is_wording(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(c.isdigit() or c == "@" for c in cell)


def _joined(parts: list[str]) -> str:
    if any(map(_SPREADSHEET_ERROR.fullmatch, parts)) or not any(map(str.isalnum, "".join(parts))):
        return ""
    if all(map(_CJK.match, parts)):
        return "".join(reversed(parts))  # The family name comes first.
    return " ".join(parts)
