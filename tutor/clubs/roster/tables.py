"""Files as tables of text, within limits that a small hostile file cannot get round."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from tutor.clubs.names import tidy

MAX_ROWS = 2000
MAX_BYTES = 2 * 1024 * 1024
HEADING_ROWS = 30  # how far down a heading may be, under titles and notes
ONE_COLUMN = "\0"  # as a delimiter: no text has it
_END = "\n" * 9  # added to a text, it ends up in a cell only if a quotation mark is left open
_OPENING_LENGTH, _OPENING_ROWS = 50_000, 200
_MAX_COLUMNS = 60
_MAX_UNPACKED = 8 * 1024 * 1024
_MAX_ELEMENTS = 250_000  # of XML: 2,000 rows of 30 cells, each with its own text
_MAX_PARTS = 500
_MAX_SHEETS = 5
_EXCEL_ROWS = 1_048_576
# Parts of a workbook that hold no cell's text, and can be slow to read.
_DECORATION = ("xl/styles", "xl/theme/", "xl/media/", "xl/calcChain", "xl/printerSettings/")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # also a workbook that has a password


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Table = list[Row]  # without its empty rows


def too_many_rows() -> ValidationError:
    return ValidationError(gettext("The list has more than 2,000 rows. Split it up."))


def contents(file: IO[bytes]) -> str | list[Table]:
    """A text file's text, or a workbook's sheets."""
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValidationError(gettext("The file is larger than 2 MB. Keep only the names."))
    if content.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        return _sheets(content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_utf8() from None
    if ONE_COLUMN in text:
        raise _not_utf8()
    return text


def _not_utf8() -> ValidationError:
    return ValidationError(
        gettext("The file is not UTF-8 text. Use Save As, and choose “CSV UTF-8” or XLSX.")
    )


def openings(text: str) -> dict[str, Table]:
    """The first rows as each delimiter would split them, the likeliest first."""
    tables = {
        delimiter: _table(islice(_reader(text[:_OPENING_LENGTH], delimiter), _OPENING_ROWS))
        for delimiter in (ONE_COLUMN, "\t", ";", ",")
    }

    def likelihood(delimiter: str) -> float:
        rows = tables[delimiter]
        return len(rows) / 2 if delimiter == ONE_COLUMN else sum(len(r.cells) > 1 for r in rows)

    return {each: tables[each] for each in sorted(tables, key=likelihood, reverse=True)}


def _reader(text: str, delimiter: str, quoted: bool = True) -> Iterator[list[str]]:
    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True)


def split_text(text: str, delimiter: str, *, quoted: bool = True) -> Table:
    try:
        return _table(map(_closed, _reader(text + _END, delimiter, quoted)))
    except csv.Error:
        message = gettext("A quotation mark is never closed, or a cell is far too long.")
        raise ValidationError(message) from None


def _closed(cells: list[str]) -> list[str]:
    if cells and cells[-1].endswith(_END):
        raise csv.Error
    return cells


def _table(rows: Iterable[Sequence[object]]) -> Table:
    table = []
    for number, values in enumerate(rows, 1):
        if not any(values):
            continue
        cells = ["" if value is None else tidy(str(value)) for value in values[:_MAX_COLUMNS]]
        if any(cells):
            table.append(Row(number, cells))
        if len(table) > MAX_ROWS + HEADING_ROWS:
            raise too_many_rows()
    return table


def _sheets(content: bytes) -> list[Table]:
    """The visible sheets, starting with the one that was showing."""
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(_unpacked(content), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet is not book.active)
            tables = []
            for sheet in visible[:_MAX_SHEETS]:
                sheet.reset_dimensions()  # A file's own word for its size is often wrong.
                rows = sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True)
                tables.append(_table(islice(rows, _EXCEL_ROWS)))
                if next(rows, None):
                    raise too_many_rows()
            return tables
    except ValidationError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        message = gettext("The workbook cannot be read. Save it as XLSX with no password.")
        raise ValidationError(message) from None


def _too_much() -> ValidationError:
    return ValidationError(gettext("The workbook holds too much. Copy the names into a new one."))


def _unpacked(content: bytes) -> io.BytesIO:
    """A copy without compression, in which no part is larger than it claims to be."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = [part for part in source.infolist() if not part.filename.startswith(_DECORATION)]
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise _too_much()
        elements = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with source.open(part) as stream:
                xml = stream.read(part.file_size)
            elements += xml.count(b"<") - xml.count(b"</")
            if elements > _MAX_ELEMENTS:
                raise _too_much()
            target.writestr(part.filename, xml)
    return copy
