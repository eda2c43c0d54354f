import io
import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.clubs import roster
from tutor.clubs.names import clean_name

SHEET = "xl/worksheets/sheet1.xml"


def read(content):
    return roster.from_file(io.BytesIO(content.encode() if isinstance(content, str) else content))


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_sheet(change):
    """A workbook of Ann and Bob, whose sheet's XML has been changed."""
    source, file = zipfile.ZipFile(io.BytesIO(workbook([["Ann"], ["Bob"]]))), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name in sorted(source.namelist(), key=SHEET.__eq__):
            target.writestr(name, change(source.read(name)) if name == SHEET else source.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n王小明",
        "\ufeffName\r\nAnn Lee\r\n\r\n王小明\r\n",
        "Name\rAnn Lee\r王小明\r",
        "sep=;\nNo.;Name;Club\n1;Ann Lee;A, B\n2;王小明;C\n;;\n",
        "Students\nAutumn term,,\n,,\nID,Full name *,E-mail\n1,Ann Lee,a@x.example\n2,王小明,\n",
        "Student ID\tStudent\n1\tAnn\u00a0Lee\n2\t王小明\u200b",
        "Surname,First name\nLee,Ann\n王,小明",
        "Name,Surname\nAnn,Lee\n小明,王",
        "学号,姓名（必填）\n1,Ann Lee\n2,王小明\n合计,2",
        "番号,氏　名,フリガナ\n1,Ann Lee,アン\n2,王小明,オウ",
        'Name,Note\nAnn Lee,"new\n"\n王小明,',
        "1,Ann Lee,ann@x.example\n2,王小明,wang@x.example",
        'Name, Note\n"Ann\nLee", "a, b"\nName, Note\n王小明,',
    ],
)
def test_text_is_read_as_spreadsheets_save_it(text):
    assert read(text) == ["Ann Lee", "王小明"]


def test_a_comma_may_be_part_of_a_name():
    assert read('Name\n"Lee, Ann"\nWang, Bo') == ["Lee, Ann", "Wang, Bo"]
    assert roster.from_pasted('Lee, Ann\n"Tex" Wang') == ["Lee, Ann", '"Tex" Wang']


def test_a_workbook_is_read_from_the_sheet_that_has_names():
    rows = [["名簿"], [], [None, "姓", "名"], [1, "山田", "花子"], [2, "佐々木", "りん"]]
    assert read(workbook([["Read me first"]], rows)) == ["山田花子", "佐々木りん"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("姓名\n王小明".encode("gbk"), "CSV UTF-8"),
        ("氏名\n山田".encode("shift_jis"), "CSV UTF-8"),
        ("Name\nAnn".encode("utf-16-le"), "CSV UTF-8"),
        ("Name,Club\nAnn,A\n\n,B", "Row 4: The name is missing"),
        ("Name\nAnn\n#REF!", "Row 3: The name is missing"),
        ("Name\nAnn\n---", "Row 3: The name is missing"),
        ("O'Neil\nO’Neil", "also in row 1"),
        ("Ann\nBob\nann", "Row 3: “ann” is also in row 1"),
        ('Name\n"Ann\nBob\nCy', "quotation mark"),
        ("Ann,Leeds\nBob,York", "which column"),
        ("Name\n", "No names"),
        (b"\xd0\xcf\x11\xe0junk", "Save it as XLSX"),
        pytest.param("\n".join(f"n{n}" for n in range(2001)), "2,000 rows", id="rows"),
        pytest.param(b"\n" * (2 * 1024 * 1024 + 1), "2 MB", id="size"),
    ],
)
def test_a_refusal_names_its_cause(content, message):
    with pytest.raises(ValidationError, match=message):
        read(content)


def test_two_thousand_names_are_taken():
    assert len(read("Name\n" + "\n".join(f"n{n}" for n in range(2000)))) == 2000


@pytest.mark.parametrize("lies", [False, True])
def test_a_workbook_that_unpacks_to_far_more_is_refused_unread(lies):
    content = bytearray(with_sheet(lambda xml: xml + b" " * 50_000_000))
    if lies:  # about the size of its last part, in the zip's directory
        struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 1000)
    tracemalloc.start()
    with pytest.raises(ValidationError, match="workbook"):
        read(bytes(content))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000


def test_a_workbook_of_a_million_empty_cells_is_refused():
    with pytest.raises(ValidationError, match="holds too much"):
        read(with_sheet(lambda xml: xml.replace(b"</row>", b"<c/>" * 500_000 + b"</row>")))


@pytest.mark.parametrize("declared", [b"A1:XFD1048576", b"A1:A1"])
def test_a_declared_size_is_not_believed(declared):
    assert read(with_sheet(lambda xml: xml.replace(b"A1:A2", declared))) == ["Ann", "Bob"]


def test_a_row_beyond_the_end_of_any_sheet_is_refused():
    with pytest.raises(ValidationError, match="2,000 rows"):
        read(with_sheet(lambda xml: xml.replace(b'<row r="2"', b'<row r="99999999999"')))


PIECES = st.sampled_from([*',;\t"\n\r\x00 #=', "Name", "姓", "名", "Ann", "1", "Total", "\ufeff"])
TEXT = st.lists(PIECES | st.text(max_size=3)).map("".join)
BOOK = workbook([["Name"], ["Ann"]])


@given(
    TEXT
    | st.binary()
    | st.builds(
        lambda at, junk: BOOK[:at] + junk + BOOK[at + 4 :], st.integers(0, 5000), st.binary()
    )
    | st.builds(
        lambda at, junk: with_sheet(lambda xml: xml[:at] + junk.encode() + xml[at:]),
        st.integers(0, 600),
        TEXT,
    )
)
def test_junk_gives_clean_names_or_a_message(content):
    with suppress(ValidationError):
        names = read(content)
        assert names
        assert names == [clean_name(name) for name in names] == roster.from_lines("\n".join(names))


def test_the_command_prints_a_name_a_line(tmp_path, capsys):
    path = tmp_path / "class.xlsx"
    path.write_bytes(workbook([["Name"], ["Ann"], ["王小明"]]))
    call_command("roster", path)
    assert capsys.readouterr().out == "Ann\n王小明\n"
    with pytest.raises(CommandError, match="No such file"):
        call_command("roster", tmp_path / "absent.csv")
