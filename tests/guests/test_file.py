"""Files as spreadsheets save them give the same rows."""

import pytest

from vitrina.errors import UserError
from vitrina.spreadsheets import guest_file

CLEAN = 'Телефон;Имя\r\n89123456789;"Алёна ""Лиса"""\r\n9000000000;Ян\r\n'
ROWS = [("89123456789", 'Алёна "Лиса"'), ("9000000000", "Ян")]


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "guests.csv").write_bytes(text.encode(encoding))
        return guest_file.read(tmp_path / "guests.csv")

    return run


def cells(saved):
    return [(row["phone"], row["name"]) for row in saved.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("delimiter", ";,\t")
def test_any_encoding_and_separator(read, encoding, delimiter):
    assert cells(read(CLEAN.replace(";", delimiter), encoding)) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_a_lone_russian_name_is_not_garbled(read, encoding):
    for name in ("Ян", "Ёж", "Я"):
        saved = read(f"phone;name\n+7 (912) 345-67-89;{name}\n", encoding)
        assert cells(saved) == [("+7 (912) 345-67-89", name)]


@pytest.mark.parametrize(
    "header", ["Номер телефона;ФИО", "PHONE_NUMBER; First name", "Моб. тел. (основной);Имя клиента"]
)
def test_headings_in_either_language(read, header):
    assert cells(read(CLEAN.replace("Телефон;Имя", header))) == ROWS


def test_a_title_and_empty_rows_keep_the_lines_numbered(read):
    saved = read("Гости, телефоны и имена\nТелефоны\n;\n" + CLEAN.replace("\r\n9", "\n\n;\n9"))
    assert (cells(saved), [row["line"] for row in saved.rows]) == (ROWS, [5, 8])


def test_other_columns_are_named_and_extra_cells_marked(read):
    saved = read("id,phone,Бонусы\n1,9000000000,5\n2,9000000001,5,5\n")
    assert saved.unused_headings == ["id", "Бонусы"]
    assert [row["is_too_wide"] for row in saved.rows] == [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no heading"),
        ("89123456789;Анна\n", "no heading"),
        ("Телефон;Мобильный\n", '"Телефон" and "Мобильный" could each be the phone'),
        ('phone;name\n9000000000;"Ян\n9000000001;Ия\n', "Line 2 .* stray quote"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)
