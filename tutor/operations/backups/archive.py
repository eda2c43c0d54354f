"""The backup file: gzipped JSON lines, written and read as a stream.

{"format": "riichi-tutor backup", "version": 1, "migrations": [["accounts", "0001_initial"]]}
{"model": "accounts.user", "fields": ["id", "name"]}
[1, "Mei"]
{"end": true}
"""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management import CommandError

SIGNATURE = {"format": "riichi-tutor backup", "version": 1}
END = {"end": True}
MAX_LINE_BYTES = 4 * 2**20
MAX_EXPANSION = 500  # Real data shrinks about twentyfold; a bomb, a thousandfold.


class BackupError(CommandError):
    """Says, for the operator, why nothing was done."""


def write(path: Path, migrations: list[tuple[str, str]], records: Iterable[Any]) -> None:
    """The file appears whole and checked, or not at all. Only its owner may read it."""
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a backup, so it was left alone.")
    if not path.parent.is_dir():
        raise BackupError(f"There is no folder {path.parent}.")
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as scratch:
        draft = Path(scratch) / path.name
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with gzip.open(file, "wt", compresslevel=3, encoding="ascii", newline="") as lines:
                for record in chain([SIGNATURE | {"migrations": migrations}], records, [END]):
                    lines.write(encode(record) + "\n")
            file.flush()
            os.fsync(file.fileno())
        verify(draft)
        draft.replace(path)


def read(path: Path) -> Iterator[Any]:
    """The header, then each table's heading and rows."""
    records = (_parse(line) for line in _lines(path))
    header = next(records, None)
    if not isinstance(header, dict) or header.get("format") != SIGNATURE["format"]:
        raise BackupError(f"{path} is not a Riichi Tutor backup.")
    if header.get("version") != SIGNATURE["version"]:
        raise BackupError(f"{path} was made by a newer release. Upgrade first.")
    yield header
    for record in records:
        if record == END:
            return
        yield record
    raise BackupError("The backup is damaged: it stops before its end.")


def verify(path: Path) -> None:
    """Check the header, the limits and gzip's checksum, without parsing the rows."""
    next(read(path))
    for _ in _lines(path):
        pass


def _lines(path: Path) -> Iterator[bytes]:
    size = 0
    try:
        with path.open("rb") as file, gzip.open(file) as lines:
            while line := lines.readline(MAX_LINE_BYTES + 1):
                size += len(line)
                if len(line) > MAX_LINE_BYTES:
                    raise BackupError(f"A row of the backup is over {MAX_LINE_BYTES >> 20} MB.")
                if size > MAX_LINE_BYTES and size > MAX_EXPANSION * file.tell():
                    raise BackupError(f"The file unpacks to over {MAX_EXPANSION} times its size.")
                if len(line) < len(b"[1]\n"):
                    raise BackupError("The backup is damaged: it has an empty line.")
                yield line
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise BackupError(f"{path} is damaged, or is not a Riichi Tutor backup.") from None


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise BackupError("The backup is damaged: a line is not JSON.") from None


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads back, to the microsecond."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)


def _may_replace(path: Path) -> bool:
    try:
        return path.is_file() and (not path.stat().st_size or bool(next(read(path))))
    except BackupError:
        return False
