"""The system check names the file and the step."""

import shutil

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from lessons import checks, texts


@pytest.fixture
def folder(tmp_path):
    for name in ("lesson.toml", "en.md"):
        shutil.copy(texts.CONTENT / "declaration-order" / name, tmp_path)
    return tmp_path


def edit(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new, 1), encoding="utf-8")


def faults(folder):
    found = [*checks.lesson_faults(folder), *checks.text_faults(folder)]
    return "\n".join(f"{path.name}: {what}" for path, what in found)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("lesson.toml", '"yes 7m"', '"yes 1m"', "step checks-first: the answer is 'yes 1m', but"),
        ("lesson.toml", '["referee.', '["ref.', "step word-too-late: no skill ref.declaration"),
        ("lesson.toml", 'tile = "7p"', 'tile = "9z"', "step checks-first: there is no tile 9z"),
        ("lesson.toml", "wall = 48", "wal = 48", "step checks-first: unknown key wal"),
        ("lesson.toml", '"S draw 7p"', '"W draw 7p"', "step three-acts: IllegalError"),
        ("lesson.toml", '"never"\n', '"ever"\n', "step no-taking-back: the answer ever is not"),
        ("lesson.toml", '["withdrawn"]', '["gone"]', "step no-taking-back: no rule or foul gone"),
        ("lesson.toml", '"stick-last"', '"three-acts"', "step three-acts: an id is a slug, used"),
        ("lesson.toml", "[[steps]]", "[[steps]", ""),
        ("en.md", "### never:", "### ever:", "step no-taking-back/never: no such heading"),
        ("en.md", "`7m`", "`7x`", "step three-acts/ask: 7 needs a suit"),
        ("en.md", "{riichi_min_wall}", "{wall}", "step checks-first: 'wall' names no rule"),
    ],
)
def test_a_broken_lesson(folder, name, old, new, message):
    assert faults(folder) == ""
    edit(folder / name, old, new)
    assert f"{name}: {message}" in faults(folder)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("`7m`", "`8m`", "step three-acts/ask: lacks `7m`"),
        ("{riichi_min_wall}", "1", "step checks-first: lacks {riichi_min_wall}"),
        ("## stick-last:", "## last:", "step stick-last: missing"),
        ("### say: Say “Riichi”", "### say", "step three-acts/say: it needs a title"),
    ],
)
def test_a_translation_that_differs(folder, old, new, message):
    shutil.copy(folder / "en.md", folder / "ja.md")
    assert faults(folder) == ""
    edit(folder / "ja.md", old, new)
    assert f"ja.md: {message}" in faults(folder)


def test_a_translation_is_stale_until_stamped_and_again_when_the_english_changes(
    folder, monkeypatch
):
    monkeypatch.setattr("lessons.management.commands.stamp_translation.folders", lambda: [folder])
    japanese = shutil.copy(folder / "en.md", folder / "ja.md")
    assert texts.is_stale(japanese)
    call_command("stamp_translation", str(japanese))
    assert not texts.is_stale(japanese)
    assert faults(folder) == ""
    edit(folder / "en.md", "`7m`", "`8m`")
    assert texts.is_stale(japanese)
    with pytest.raises(CommandError, match="lacks `8m`"):
        call_command("stamp_translation", str(japanese))
    with pytest.raises(CommandError, match="not a translation"):
        call_command("stamp_translation", str(folder / "en.md"))


def test_a_language_without_a_file_falls_back_on_english(folder):
    (folder / "ja.md").write_text("# 宣言の順番\n", encoding="utf-8")
    with translation.override("ja"):
        assert texts.text_in(folder).title == "宣言の順番"
    with translation.override("zh-hant"):
        assert texts.text_in(folder).title == "Declaring, in order"
