"""Reads an edited export of the catalog into sheets of cells."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypedDict

from vitrina.spreadsheets import reading
from vitrina.spreadsheets.reading import Cell, SavedFile

MAX_BYTES = 20 * 2**20
MAX_ROWS = 100_000
MAX_CELLS = 3_000_000
MAX_CHARACTERS = 40_000_000

Row = tuple[int, Sequence[Cell]]


class Sheet(TypedDict):
    """A CSV file is one sheet without a name. A row is its number and its cells."""

    name: str | None
    rows: list[Row]


def read(file: SavedFile) -> list[Sheet]:
    sheets = _read_workbook(file) if file.is_workbook else [_sheet(None, _read_csv(file))]
    rows = [cells for sheet in sheets for _, cells in sheet["rows"]]
    if len(rows) > MAX_ROWS:
        raise file.refusal("BAD_FILE.too_many_rows", rows=MAX_ROWS)
    if sum(map(len, rows)) > MAX_CELLS or (
        sum(len(cell) for cells in rows for cell in cells if isinstance(cell, str)) > MAX_CHARACTERS
    ):
        raise file.refusal("BAD_FILE.too_vast")
    return sheets


def _sheet(name: str | None, rows: Iterable[Row]) -> Sheet:
    return {"name": name, "rows": list(islice(rows, MAX_ROWS + 1))}


def _read_workbook(file: SavedFile) -> list[Sheet]:
    book = reading.read_workbook(file)
    if book.uncalculated:
        raise file.refusal("BAD_FILE.uncalculated", cell=book.uncalculated)
    return [
        _sheet(name, (row for row in enumerate(rows, 1) if row[1].count("") < len(row[1])))
        for name, rows in book.sheets.items()
    ]


def _read_csv(file: SavedFile) -> Iterable[Row]:
    lines = reading.read_text(file)
    found = reading.find_header(lines, lambda cells: "id" in (c.strip().lower() for c in cells))
    if not found:
        raise file.refusal("BAD_FILE.no_id_column")
    return ((row, cells) for _, row, cells in reading.read_records(file, lines, *found))
