import csv
import io

from openpyxl import load_workbook

from quizzes.web.spreadsheets import as_csv, as_xlsx, download

ROWS = [["Name", "=Heading", "Mark"], ["山田", "=1+1", 50], ["@Ann", "007", None]]


def test_text_in_any_cell_of_a_workbook_stays_text():
    sheet = load_workbook(io.BytesIO(as_xlsx({"Marks": ROWS})))["Marks"]
    assert [list(row) for row in sheet.values] == ROWS
    assert [cell.data_type for cell in sheet[2]] == ["s", "s", "n"]


def test_a_character_that_no_workbook_can_hold_is_left_out():
    sheet = load_workbook(io.BytesIO(as_xlsx({"Marks": [["A\x07nn"]]})))["Marks"]
    assert sheet["A1"].value == "Ann"


def test_no_cell_of_a_csv_file_starts_a_formula():
    read = list(csv.reader(io.StringIO(as_csv(ROWS).decode("utf-8-sig"))))
    assert read == [["Name", "'=Heading", "Mark"], ["山田", "'=1+1", "50"], ["'@Ann", "007", ""]]


def test_a_download_is_named_on_one_line():
    response = download(b"", "Club\nnight.csv")
    assert response["Content-Disposition"] == 'attachment; filename="Club night.csv"'
    assert response["Content-Type"] == "text/csv; charset=utf-8"
