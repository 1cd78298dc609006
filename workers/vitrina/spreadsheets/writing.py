"""Writes the sheets that the database has laid out, as a workbook or as CSV."""

import csv
import io
from typing import Literal, TypedDict

import xlsxwriter
from xlsxwriter.worksheet import Worksheet


class Column(TypedDict):
    heading: str
    width: int
    is_number: bool
    is_read_only: bool
    choices: list[str] | None


class Sheet(TypedDict):
    name: str
    columns: list[Column]
    rows: list[list[str | float]]


class Export(TypedDict):
    format: Literal["xlsx", "csv"]
    separator: str
    sheets: list[Sheet]


def write(export: Export) -> bytes:
    return _write_csv(export) if export["format"] == "csv" else _write_workbook(export)


def _write_csv(export: Export) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=export["separator"])
    writer.writerow(column["heading"] for column in export["sheets"][0]["columns"])
    writer.writerows(row for sheet in export["sheets"] for row in sheet["rows"])
    # Without the mark, Excel takes UTF-8 for the system's code page.
    return text.getvalue().encode("utf-8-sig")


def _write_workbook(export: Export) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for sheet in export["sheets"]:
            page = book.add_worksheet(sheet["name"])
            _lay_out(book, page, sheet)
            for number, row in enumerate(sheet["rows"], 1):
                for place, cell in enumerate(row):
                    if not isinstance(cell, str):
                        page.write_number(number, place, cell)
                    elif cell.startswith("<r>") and cell.endswith("</r>"):
                        # The library would put such text into the file as markup.
                        page.write_rich_string(number, place, cell[:1], book.add_format(), cell[1:])
                    elif cell:
                        page.write_string(number, place, cell)
    return file.getvalue()


def _lay_out(book: xlsxwriter.Workbook, page: Worksheet, sheet: Sheet) -> None:
    last_row = len(sheet["rows"])
    for place, column in enumerate(sheet["columns"]):
        # In a column of text, what is typed stays as typed: "007", "1/2" and "=" too.
        look: dict[str, object] = {"num_format": "General" if column["is_number"] else "@"}
        if column["is_read_only"]:
            look |= {"font_color": "#595959", "bg_color": "#F0F0F0"}
        page.set_column(place, place, column["width"], book.add_format(look))
        page.write_string(0, place, column["heading"], book.add_format(look | {"bold": True}))
        if column["choices"] and last_row:
            choices = {"validate": "list", "source": column["choices"], "show_error": False}
            page.data_validation(1, place, last_row, place, choices)
    page.freeze_panes(1, 2)
    page.autofilter(0, 0, last_row, len(sheet["columns"]) - 1)
