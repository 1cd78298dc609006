"""Reads a list that a person saved, as text or as a workbook."""

import csv
import io
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import orjson
from charset_normalizer import from_bytes

from vitrina.errors import UserError
from vitrina.spreadsheets import unpacking
from vitrina.wording import WordedError

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Two Russian letters of UTF-8, as Windows-1251 shows them. No word looks like this.
GARBLED = re.compile(r"[РС][^\0-\x7fА-я][РС][^А-я]")
SEPARATORS = ";,\t|"
MAX_TITLE_LINES = 50

# A date is {"date": "1990-05-03"}, and a failed formula {"error": "#N/A"}.
Cell = str | int | float | bool | dict[str, str] | None


class FileError(WordedError, UserError):
    """Why a whole file is refused."""


@dataclass
class SavedFile:
    name: str
    data: bytes

    @classmethod
    def at(cls, path: Path, max_bytes: int) -> "SavedFile":
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise FileError("BAD_FILE.too_large", file=str(path), megabytes=max_bytes >> 20)
        return cls(str(path), data)

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(WORKBOOK_SIGNATURES)

    def refusal(self, reason: str, **params: str | int) -> FileError:
        return FileError(reason, file=self.name, **params)


@dataclass
class Workbook:
    """The visible sheets, and the address of a formula that has no value."""

    sheets: dict[str, list[list[Cell]]]
    uncalculated: str | None


def read_workbook(file: SavedFile) -> Workbook:
    command = [sys.executable, "-Pm", unpacking.__name__]
    done = subprocess.run(command, input=file.data, capture_output=True)
    if done.returncode < 0 or done.returncode == unpacking.TOO_VAST:
        raise file.refusal("BAD_FILE.too_vast")
    if done.returncode:
        raise file.refusal("BAD_FILE.damaged_workbook")
    return Workbook(**orjson.loads(done.stdout))


def read_text(file: SavedFile) -> list[str]:
    text = from_bytes(file.data, cp_isolation=["utf_8", "utf_16", "cp1251"]).best()
    if (
        text is None
        or "\0" in str(text)
        or (text.encoding == "cp1251" and GARBLED.search(str(text)))
    ):
        raise file.refusal("BAD_FILE.not_text")
    return io.StringIO(str(text), newline="").readlines()


def read_lines(file: SavedFile, holds_list: Callable[[list[str]], object]) -> list[str]:
    """A workbook gives a tab-separated line for each row of the sheet that `holds_list`."""
    if not file.is_workbook:
        return read_text(file)
    sheets = {
        name: lines
        for name, rows in read_workbook(file).sheets.items()
        if holds_list(lines := list(map(_line, rows)))
    }
    if len(sheets) > 1:
        raise file.refusal("BAD_FILE.several_sheets", sheets=", ".join(sheets))
    return next(iter(sheets.values()), [])


def find_header(lines: list[str], score: Callable[[list[str]], int]) -> tuple[str, int] | None:
    """The separator and the line whose cells score most as headings."""
    found = [
        (points, len(cells), -start, separator)
        for start, line in enumerate(lines[:MAX_TITLE_LINES])
        for separator in SEPARATORS
        for cells in csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True)
        if (points := score(cells))
    ]
    if not found:
        return None
    *_, start, separator = max(found)
    return separator, -start


def read_records(
    file: SavedFile, lines: list[str], separator: str, start: int
) -> Iterator[tuple[int, int, list[str]]]:
    """Each record that is not blank, after its line and the row that a spreadsheet gives it."""
    # Strict, or one stray quote would silently swallow the rows after it.
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for row, cells in enumerate(reader, line):
            if any(map(str.strip, cells)):
                yield line, row, cells
            line = start + reader.line_num + 1
    except csv.Error:
        raise file.refusal("BAD_FILE.stray_quote", line=line) from None


def _line(row: list[Cell]) -> str:
    texts = (cell.get("date", "") if isinstance(cell, dict) else str(cell) for cell in row)
    line = io.StringIO()
    csv.writer(line, delimiter="\t").writerow(re.sub(r"[\r\n]+", " ", text) for text in texts)
    return line.getvalue()
