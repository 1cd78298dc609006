"""A program that turns a workbook on its input into JSON on its output.

A few bytes of a workbook can stand for gigabytes of cells, and its reader aborts when it cannot
have them. So it runs as a process of its own, within limits.
"""

import io
import re
import resource
import sys
import zipfile

import orjson
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

TOO_VAST = 3
CPU_SECONDS = 120
# A formula that a script wrote and no spreadsheet has calculated. It would be read as empty.
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def allowed_memory(size: int) -> int:
    return 384 * 2**20 + 40 * size


def check_archive(data: bytes) -> str | None:
    """Verifies the checksums, which the reader does not, and gives an uncalculated cell."""
    uncalculated = None
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > allowed_memory(len(data)) // 2:
            raise MemoryError
        for member in archive.infolist():
            with archive.open(member) as part:
                tail = b""
                while chunk := part.read(2**20):
                    if b"</f>" in (text := tail + chunk) and (found := UNCALCULATED.search(text)):
                        uncalculated = uncalculated or found[1].decode()
                    tail = chunk[-(2**14) :]
    return uncalculated


def to_cell(value: object) -> object:
    if isinstance(value, float):
        # A workbook keeps every number as a float, a phone too.
        return int(value) if value.is_integer() and abs(value) < 2**63 else value
    if isinstance(value, str | int):
        return value
    return {"error": value.value} if isinstance(value, CellError) else {"date": str(value)}


def unpack(data: bytes) -> bytes:
    uncalculated = check_archive(data) if data.startswith(b"PK") else None
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {
        sheet.name: [
            list(map(to_cell, row))
            for row in book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False, preserve_errors=True
            )
        ]
        for sheet in book.sheets_metadata
        if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    }
    return orjson.dumps({"sheets": sheets, "uncalculated": uncalculated})


def main() -> None:
    data = sys.stdin.buffer.read()
    for kind, most in (
        (resource.RLIMIT_AS, allowed_memory(len(data))),
        (resource.RLIMIT_CPU, CPU_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(kind, (most, most))
    try:
        sys.stdout.buffer.write(unpack(data))
    except (MemoryError, CalamineError) as error:
        sys.exit(TOO_VAST if isinstance(error, MemoryError) or "limit" in str(error) else 1)


if __name__ == "__main__":
    main()
