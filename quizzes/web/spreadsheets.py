"""Rows as files for a spreadsheet. Whatever people typed stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

Rows = list[Sequence[str | float | None]]  # The first holds the headings.

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def as_csv(rows: Rows) -> bytes:
    """With the byte order mark without which Excel misreads every name that is not ASCII."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_defused, rows))
    return text.getvalue().encode("utf-8-sig")


def _defused(row: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
        for cell in row
    ]


def as_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each title. Its headings and its first column stay in view."""
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row_number, row in enumerate(rows, 1):
            for column_number, value in enumerate(row, 1):
                cell = sheet.cell(row_number, column_number)
                if isinstance(value, str):
                    cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
                    cell.data_type, cell.quotePrefix = "s", True
                else:
                    cell.value = value
        for cell in sheet[1]:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            sheet.column_dimensions[cell.column_letter].width = 28 if cell.column == 1 else 16
        sheet.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def download(content: bytes, filename: str) -> HttpResponse:
    """The `filename` ends in `.csv` or `.xlsx`, and may hold users' text."""
    kind = "text/csv; charset=utf-8" if filename.endswith(".csv") else XLSX
    disposition = content_disposition_header(True, " ".join(filename.split()))
    return HttpResponse(content, content_type=kind, headers={"Content-Disposition": disposition})
