"""A file gives its cells, or a clear refusal, whatever has been done to it."""

import io
import os
import random
import resource
import zipfile

import pytest

from vitrina.spreadsheets import catalog_file, unpacking, writing
from vitrina.spreadsheets.reading import FileError, SavedFile

SEEDS = int(os.environ.get("FILE_SEEDS", "25"))
SHEET = "xl/worksheets/sheet1.xml"
TEXTS = ["=1+1", "007", 'Две\nстроки; "в кавычках"', "<r>x</r>", "_x0041_", "http://a.example", "🌶"]
ROWS = [["ID", "Name"], *([f"product-{n}-0a1b2c3d", text] for n, text in enumerate(TEXTS))]


def export(form):
    plain = {"width": 10, "is_number": False, "is_read_only": False, "choices": None}
    columns = [plain | {"heading": heading} for heading in ROWS[0]]
    sheet = {"name": "Products", "columns": columns, "rows": ROWS[1:]}
    return writing.write({"format": form, "separator": ";", "sheets": [sheet]})


def read(data):
    return [
        cells for sheet in catalog_file.read(SavedFile("f", data)) for _, cells in sheet["rows"]
    ]


def repacked(change, changed=SHEET):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(export("xlsx"))) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            with target.open(name, "w") as part:
                part.writelines(
                    change(source.read(name)) if name == changed else [source.read(name)]
                )
    return packed.getvalue()


def with_rows(*rows):
    return repacked(lambda xml: [(parts := xml.partition(b"</sheetData>"))[0], *rows, *parts[1:]])


def damage(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.randrange(1, 60)
    return chance.choice(
        [
            data[:start],
            data[:start] + data[end:],
            data[:start] + chance.randbytes(end - start) + data[end:],
            data[:start] + bytes([data[start] ^ 1 << chance.randrange(8)]) + data[start + 1 :],
            data[:start] + chance.choice([b'"', b"\0", b"\r", b"<", b"9" * 30]) + data[start:],
        ]
    )


@pytest.mark.parametrize("form", ["xlsx", "csv"])
def test_text_comes_back_as_it_was_written(form):
    assert read(export(form)) == ROWS


def test_dates_and_errors_are_told_from_text():
    cells = (
        b'<row r="20"><c r="A20" t="e"><v>#N/A</v></c><c r="B20" t="d"><v>2027-02-01</v></c></row>'
    )
    assert read(with_rows(cells))[-1] == [{"error": "#N/A"}, {"date": "2027-02-01"}]


def test_a_formula_gives_its_value_and_never_an_empty_cell():
    formula = b'<row r="20"><c r="B20"><f>1+1</f>%s</c></row>'
    assert read(with_rows(formula % b"<v>2</v>"))[-1] == ["", 2]
    with pytest.raises(FileError, match="Cell B20 of f is a formula"):
        read(with_rows(formula % b"<v />"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_damaged_workbook_is_read_whole_or_refused(seed):
    try:
        rows = read(damage(export("xlsx"), random.Random(seed)))
    except FileError as error:
        rows = error.code
    assert rows in (ROWS, "BAD_FILE")


@pytest.mark.parametrize("seed", range(SEEDS))
def test_damaged_contents_give_cells_or_a_refusal(seed):
    chance = random.Random(seed)
    part = chance.choice([SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"])
    text = export("csv").decode("utf-8-sig").encode(chance.choice(["utf-8", "utf-16"]))
    for data in (
        repacked(lambda xml: [damage(xml, chance)], part),
        *(damage(text, chance) for _ in range(10)),
    ):
        try:
            outcome = all(isinstance(cells, list) for cells in read(data))
        except FileError as error:
            outcome = error.code
        assert outcome in (True, "BAD_FILE")


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        lambda: with_rows(b'<row r="3000"><c r="XFD3000"><v>1</v></c></row>'),
        lambda: with_rows(*[b" " * 2**20] * 260),
        lambda: b"ID;Name\n" + b"a;" * catalog_file.MAX_CELLS,
    ],
    ids=["a far corner", "a far column", "a zip bomb", "a vast row"],
)
def test_a_small_file_cannot_take_much_memory(make):
    with pytest.raises(FileError, match="unpacks to more than can be read"):
        read(make())
    most_taken = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
    assert most_taken < unpacking.allowed_memory(2**21)
