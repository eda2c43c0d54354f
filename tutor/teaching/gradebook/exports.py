"""A class's results as rows for a spreadsheet."""

from django.utils.translation import gettext as _

from quizzes.web.spreadsheets import Rows
from quizzes.wording.say import skill_title
from tutor.teaching.gradebook.book import Gradebook
from tutor.teaching.gradebook.statuses import Status
from tutor.teaching.skills import Grid


def gradebook_rows(book: Gradebook) -> Rows:
    """The marks come first and side by side, as numbers, so that a formula can take their range."""
    with_hands = [each for each in book.columns if each.assignment.hands]
    hands, status = _("%(title)s: hands played, of %(count)d"), _("%(title)s: status")
    headings = [
        *(str(each.assignment) for each in book.columns),
        *(
            hands % {"title": each.assignment, "count": each.assignment.hands}
            for each in with_hands
        ),
        *(status % {"title": each.assignment} for each in book.columns),
    ]
    rows: Rows = [[_("Name"), _("Average"), *headings, _("Earlier name")]]
    words = {each: str(each.label) for each in Status}
    for member, cells, average in book.rows():
        marks = (cell.mark for cell in cells)
        played = (each.hands_played.get(member.pk, 0) for each in with_hands)
        statuses = (words[cell.status] for cell in cells)
        rows.append([member.name, average, *marks, *played, *statuses, member.earlier_name or None])
    return rows


def grid_rows(grid: Grid) -> Rows:
    rows: Rows = [[_("Name"), *(skill_title(skill) for skill in grid.averages)]]
    for member, known in grid.rows:
        levels = (round(100 * known[each]) if each in known else None for each in grid.averages)
        rows.append([member.name, *levels])
    return rows
