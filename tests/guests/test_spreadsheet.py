"""Guests and redirects are read from workbooks and text alike, and never from a damaged file."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter

from vitrina.errors import UserError
from vitrina.redirects import listing
from vitrina.spreadsheets import guest_file

GUESTS = [["Телефон", "Имя"], [79123456789, "Ян"]]
MOVES = [["Откуда", "Куда"], ["/меню", "/menu"]]


def workbook(path: Path, **sheets: list[list[object]]) -> Path:
    with xlsxwriter.Workbook(path, {"default_date_format": "dd.mm.yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 1, row)
            if name == "hidden":
                sheet.hide()
    return path


def test_a_workbook_gives_whole_phones_dates_and_its_own_row_numbers(tmp_path: Path) -> None:
    rows: list[list[object]] = [
        [],
        ["Гости"],
        ["Телефон", "Имя", "ДР"],
        [79123456789, 'Алёна\n"Лиса"; Ли', date(1990, 5, 3)],
        [],
        ["+7 900 000-00-00", "Ян"],
    ]
    path = workbook(tmp_path / "guests.xlsx", notes=[["Выгрузка"]], guests=rows, hidden=GUESTS)
    assert [list(row.values()) for row in guest_file.read(path).rows] == [
        [4, False, "79123456789", 'Алёна "Лиса"; Ли', "1990-05-03"],
        [6, False, "+7 900 000-00-00", "Ян", ""],
    ]


def test_a_workbook_of_redirects_needs_no_extension(tmp_path: Path) -> None:
    text = tmp_path / "moved.csv"
    text.write_text('/меню,/menu\n"/a,b c",/b')
    book = workbook(tmp_path / "moved", notes=[["Переезд"]], moves=[*MOVES, ["/a,b c", "/b", 301]])
    assert len(listing.read(book)) == 2
    assert listing.read(book) == listing.read(text)


@pytest.mark.parametrize(("read", "rows"), [(guest_file.read, GUESTS), (listing.read, MOVES)])
def test_a_workbook_is_never_read_in_part(
    tmp_path: Path, read: Callable[[Path], object], rows: list[list[object]]
) -> None:
    path = workbook(tmp_path / "list.xlsx", North=rows, South=rows)
    with pytest.raises(UserError, match="several sheets: North, South"):
        read(path)
    path.write_bytes(path.read_bytes()[:-500])
    with pytest.raises(UserError, match="cannot be read as a workbook"):
        read(path)


@pytest.mark.parametrize("read", [guest_file.read, listing.read])
@pytest.mark.parametrize(
    "data",
    [
        "Phone;Name\n9000000000;Вера\n9000000001;Фёдор\n9000000002;Евгения".encode()[:-1],
        "phone;name\n9000000000;Анна".encode()[:-1],
        "phone;name\n9000000000;Анна\n".encode() + "9000000001;Вера\n".encode("cp1251"),
        "/меню;/menu\n/супы;/суп".encode()[:-1],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ],
    ids=["a cut letter", "a cut letter in one row", "mixed", "a cut address", "a picture"],
)
def test_damaged_text_is_refused(
    tmp_path: Path, read: Callable[[Path], object], data: bytes
) -> None:
    (tmp_path / "list.csv").write_bytes(data)
    with pytest.raises(UserError, match="cut letter or mixed encodings"):
        read(tmp_path / "list.csv")
