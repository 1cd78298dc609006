"""Reads a spreadsheet's list of guests into rows of text. The database judges them."""

import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from vitrina.spreadsheets import reading
from vitrina.spreadsheets.reading import SavedFile

MAX_BYTES = 200 * 2**20
MAX_ROWS = 1_000_000

# Of a heading, only its letters count, and nothing in brackets.
OWNER = "(customer|client|guest|user|contact)?({})(клиента|гостя|покупателя|пользователя)?"
HEADINGS = {
    "phone": "(номер)?(моб(ильный|ильного)?|контактный|сотовый)?тел(ефон[аы]?)?(номер|моб)?"
    "|мобильный|сотовый|(mobile|cell)?(tele)?phone(number|no)?|mobile(number)?|tel|msisdn",
    "name": "имя|(first|given)name",
    "full_name": "фио|полноеимя|имяи?фамилия|фамилияи?имя(отчество)?|клиент|гость|покупатель"
    "|(full)?name",
    "surname": "фамилия|surname|(last|family)name",
    "email": "[eе]?mail(address)?|(адрес)?(эл|электронн(ая|ой))?почт[аы]|[еиэ]?м[еэ]йл",
    "birthday": "(дата|день)рожд(ения)?|др|birth(day|date)|dateofbirth|dob",
    "registered": "дата(регистрации|создания)|зарегистрирован|создан|регистрация"
    "|(registered|created|signedup)(at|on)?|(registration|signup|creation)date",
}

Row = dict[str, str | int | bool]


@dataclass
class GuestFile:
    rows: list[Row]
    unused_headings: list[str]


def read(path: Path) -> GuestFile:
    return parse(SavedFile.at(path, MAX_BYTES), MAX_ROWS)


def parse(file: SavedFile, max_rows: int) -> GuestFile:
    lines = reading.read_lines(file, holds_list=_find_header)
    if not (found := _find_header(lines)):
        raise file.refusal("BAD_FILE.no_phone_column", lines=reading.MAX_TITLE_LINES)
    records = reading.read_records(file, lines, *found)
    *_, header = next(records)
    columns = _columns(file, header)

    rows: list[Row] = [
        {
            "line": line,
            "is_too_wide": any(map(str.strip, cells[len(header) :])),
            **{field: cells[place] for field, place in columns.items() if place < len(cells)},
        }
        for line, _, cells in islice(records, max_rows + 1)
        if cells != header
    ]
    if len(rows) > max_rows:
        raise file.refusal("BAD_FILE.too_many_rows", rows=max_rows)
    unused = [text for place, text in enumerate(header) if place not in columns.values()]
    return GuestFile(rows, list(filter(None, map(str.strip, unused))))


def _field(heading: str) -> str | None:
    letters = re.sub(r"\(.*\)|[\W_]", "", heading[:100].casefold())
    return next((f for f, h in HEADINGS.items() if re.fullmatch(OWNER.format(h), letters)), None)


def _find_header(lines: list[str]) -> tuple[str, int] | None:
    return reading.find_header(lines, _count_headings)


def _count_headings(cells: list[str]) -> int:
    fields = set(map(_field, cells)) - {None}
    return len(fields) if "phone" in fields else 0


def _columns(file: SavedFile, header: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, heading in enumerate(header):
        if (field := _field(heading)) and columns.setdefault(field, place) != place:
            raise file.refusal(
                "BAD_FILE.rival_columns",
                first=header[columns[field]],
                second=heading,
                field=field.replace("_", " "),
            )
    if "full_name" in columns:
        columns.setdefault("name", columns.pop("full_name"))
    return columns
