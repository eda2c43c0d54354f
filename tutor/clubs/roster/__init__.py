"""From a pasted list, a CSV file or a workbook to names. Problems raise `ValidationError`."""

from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from tutor.clubs.names import clean_name, name_key
from tutor.clubs.roster.columns import find_heading, name_cells
from tutor.clubs.roster.tables import MAX_ROWS, contents, openings, split_text, too_many_rows

_MOST_PROBLEMS = 10


def from_file(file: IO[bytes]) -> list[str]:
    found = contents(file)
    if isinstance(found, str):
        tried = openings(found)
        delimiter = next((each for each in tried if find_heading(tried[each])), next(iter(tried)))
        table = split_text(found, delimiter)
    else:
        table = max(found, key=lambda sheet: (bool(find_heading(sheet)), bool(sheet)), default=[])
    return _checked(name_cells(table))


def from_pasted(text: str) -> list[str]:
    """Cells copied from a spreadsheet arrive with tabs between them; a comma is part of a name."""
    return _checked(name_cells(split_text(text, "\t", quoted="\t" in text)))


def from_lines(text: str) -> list[str]:
    """Names that a preview has shown already: one a line, with no heading to look for."""
    return _checked(list(enumerate(text.splitlines(), 1)))


def _checked(cells: list[tuple[int, str]]) -> list[str]:
    if not cells:
        raise ValidationError(gettext("No names were found."))
    if len(cells) > MAX_ROWS:
        raise too_many_rows()
    names, problems = [], []
    first_rows: dict[str, int] = {}
    for row, text in cells:
        try:
            names.append(_unique_name(row, text, first_rows))
        except ValidationError as error:
            values = {"row": row, "problem": error.messages[0]}
            problems.append(gettext("Row %(row)d: %(problem)s") % values)
    if problems:
        raise ValidationError(problems[:_MOST_PROBLEMS])
    return names


def _unique_name(row: int, text: str, first_rows: dict[str, int]) -> str:
    name = clean_name(text)
    first = first_rows.setdefault(name_key(name), row)
    if first != row:
        message = gettext("“%(name)s” is also in row %(row)d. Remove one, or add an initial.")
        raise ValidationError(message % {"name": name, "row": first})
    return name
