"""Reads a spreadsheet's list of guests into rows of text. The database judges them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from vitrina import spreadsheet
from vitrina.errors import UserError

MAX_BYTES = 200 * 2**20
MAX_ROWS = 1_000_000
MAX_TITLE_LINES = 50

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
    lines = spreadsheet.read_lines(path, MAX_BYTES, holds_list=_find_header)
    if not (found := _find_header(lines)):
        raise UserError(
            f'{path} has no heading such as "Телефон" or "Phone" in its first {MAX_TITLE_LINES} '
            "lines. Name the phones' column so."
        )
    delimiter, start = found
    records = _records(path, lines, delimiter, start)
    _, header = next(records)
    columns = _columns(path, header)

    rows: list[Row] = [
        {
            "line": line,
            "is_too_wide": any(map(str.strip, cells[len(header) :])),
            **{field: cells[place] for field, place in columns.items() if place < len(cells)},
        }
        for line, cells in islice(records, MAX_ROWS + 1)
        if cells != header
    ]
    if len(rows) > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows. Split it.")
    unused = [text for place, text in enumerate(header) if place not in columns.values()]
    return GuestFile(rows, list(filter(None, map(str.strip, unused))))


def _field(heading: str) -> str | None:
    letters = re.sub(r"\(.*\)|[\W_]", "", heading[:100].casefold())
    return next((f for f, h in HEADINGS.items() if re.fullmatch(OWNER.format(h), letters)), None)


def _find_header(lines: list[str]) -> tuple[str, int] | None:
    """The separator and the line that give the most known headings, with a phone's among them."""
    found = [
        (len(fields - {None}), len(cells), -start, delimiter)
        for start, line in enumerate(lines[:MAX_TITLE_LINES])
        for delimiter in ";,\t|"
        for cells in csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True)
        if "phone" in (fields := set(map(_field, cells)))
    ]
    if not found:
        return None
    *_, start, delimiter = max(found)
    return delimiter, -start


def _records(
    path: Path, lines: list[str], delimiter: str, start: int
) -> Iterator[tuple[int, list[str]]]:
    # Strict, or one stray quote would silently swallow the rows after it.
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"Line {line} of {path} has a stray quote or a vast cell ({error}). "
            "Nothing was imported."
        ) from None


def _columns(path: Path, header: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, heading in enumerate(header):
        if (field := _field(heading)) and columns.setdefault(field, place) != place:
            raise UserError(
                f'In {path}, "{header[columns[field]]}" and "{heading}" could each be the '
                f"{field.replace('_', ' ')}. Rename or remove the one that is not."
            )
    if "full_name" in columns:
        columns.setdefault("name", columns.pop("full_name"))
    return columns
