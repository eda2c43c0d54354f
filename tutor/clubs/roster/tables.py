"""Files as tables of text, within limits that a small hostile file cannot get round."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import IO, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from tutor.clubs.names import tidy

MAX_ROWS = 2000
MAX_BYTES = 2 * 1024 * 1024
HEADING_ROWS = 30  # how far down a heading may be, under titles and notes
_MAX_COLUMNS = 60
_MAX_UNPACKED = 8 * 1024 * 1024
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


def read_tables(file: IO[bytes]) -> list[Table]:
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValidationError(gettext("The file is larger than 2 MB. Keep only the names."))
    if content.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        return _sheets(content)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_utf8() from None
    if "\0" in text:
        raise _not_utf8()
    return _splits(text)


def _not_utf8() -> ValidationError:
    return ValidationError(
        gettext("The file is not UTF-8 text. Use Save As, and choose “CSV UTF-8” or XLSX.")
    )


def _splits(text: str) -> list[Table]:
    """The text split at each delimiter that most of its rows have; then as one column."""
    tables = [split_text(text, delimiter) for delimiter in "\t;," if delimiter in text]
    wide = [rows for rows in tables if 2 * sum(len(row.cells) > 1 for row in rows) >= len(rows)]
    wide.sort(key=lambda rows: -sum(len(row.cells) > 1 for row in rows))
    return [*wide, split_text(text, "\0"), *tables]


def split_text(text: str, delimiter: str, *, quoted: bool = True) -> Table:
    quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    # The closing line shows whether a quotation mark was left open and swallowed the rest.
    lines = io.StringIO(text + "\n\n", newline=None)
    reader = csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True)
    try:
        table = _table(map(_closed, reader))
    except csv.Error:
        message = gettext("A quotation mark is never closed, or a cell is far too long.")
        raise ValidationError(message) from None
    return table


def _closed(cells: list[str]) -> list[str]:
    if cells and cells[-1].endswith("\n\n"):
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


def _unpacked(content: bytes) -> io.BytesIO:
    """A copy without compression, in which no part is larger than it claims to be."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = [part for part in source.infolist() if not part.filename.startswith(_DECORATION)]
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            message = gettext("The workbook holds too much. Copy the names into a new one.")
            raise ValidationError(message)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with source.open(part) as stream:
                target.writestr(part.filename, stream.read(part.file_size))
    return copy
