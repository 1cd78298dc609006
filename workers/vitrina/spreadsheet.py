"""Reads a list that a person saved, as text or as a workbook, into lines of text."""

import csv
import io
import re
from collections.abc import Callable
from pathlib import Path

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from vitrina.errors import UserError

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Two Russian letters of UTF-8, as Windows-1251 shows them. No word looks like this.
GARBLED = re.compile(r"[РС][^\0-\x7fА-я][РС][^А-я]")


def read_lines(path: Path, max_bytes: int, holds_list: Callable[[list[str]], object]) -> list[str]:
    """A workbook gives a tab-separated line for each row of the sheet that `holds_list`."""
    if path.stat().st_size > max_bytes:
        raise UserError(f"{path} is larger than {max_bytes >> 20} MB.")
    data = path.read_bytes()
    if not data.startswith(WORKBOOK_SIGNATURES):
        return io.StringIO(_text(path, data), newline="").readlines()
    sheets = {name: lines for name, lines in _sheets(path, data).items() if holds_list(lines)}
    if len(sheets) > 1:
        raise UserError(f"{path} has a list on several sheets: {', '.join(sheets)}. Keep one.")
    return next(iter(sheets.values()), [])


def _text(path: Path, data: bytes) -> str:
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1251"]).best()
    if (
        text is None
        or "\0" in str(text)
        or (text.encoding == "cp1251" and GARBLED.search(str(text)))
    ):
        raise UserError(
            f"{path} cannot be read as text in UTF-8, UTF-16 or Windows-1251. It may have a cut "
            "letter or mixed encodings, or not be text. Save it again as .xlsx or as CSV UTF-8."
        )
    return str(text)


def _sheets(path: Path, data: bytes) -> dict[str, list[str]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: [
                _line(list(map(_cell, row)))
                for row in book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
            ]
            for sheet in book.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        }
    except CalamineError as error:
        raise UserError(
            f"{path} cannot be read as a workbook ({error}). It may be cut short, or have a "
            "password. Save it again as .xlsx or as CSV UTF-8."
        ) from None


def _cell(value: object) -> str:
    # A workbook keeps every number as a float, a phone too.
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return re.sub(r"[\r\n]+", " ", text)


def _line(cells: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter="\t").writerow(cells)
    return line.getvalue()
