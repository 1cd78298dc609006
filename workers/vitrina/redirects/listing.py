"""Reads an operator's list of old and new addresses, as a spreadsheet or an editor saved it."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from vitrina.errors import UserError
from vitrina.redirects import addresses
from vitrina.redirects.addresses import is_address
from vitrina.redirects.serving import Move
from vitrina.spreadsheets import reading

MAX_BYTES = 20 * 2**20
MAX_ROWS = 50_000
MAX_LINE = 20_000
SHOWN_PROBLEMS = 20

SEPARATORS = "\t;,| "
ARROWS = ("->", "=>", "→")
NEW_HEADING = re.compile(r"\b(new|to\b|target|destination|нов|куда|стало)", re.I)

Problems = dict[int, str]


def read(path: Path) -> dict[str, Move]:
    """Each old address's key, with where it leads. One bad line refuses the whole file."""
    saved = reading.read_lines(reading.SavedFile.at(path, MAX_BYTES), holds_list=_has_pair)
    lines = {
        number: line[:MAX_LINE]
        for number, raw in enumerate(saved, 1)
        if (line := raw.strip("\ufeff \xa0\r\n")).strip(SEPARATORS + '"') and line[0] != "#"
    }
    if len(lines) > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows.")

    problems: Problems = {}
    targets: dict[str, str] = {}
    places: dict[str, int] = {}
    for number, old, new in _pairs(lines, problems):
        cell = old
        try:
            key = addresses.old_key(old)
            cell = new
            target = addresses.new_address(new)
        except ValueError as error:
            problems[number] = f'"{cell[:100]}" {error}.'
            continue
        places.setdefault(key, number)
        if targets.setdefault(key, target) != target:
            problems[number] = f'line {places[key]} sends "{old[:100]}" somewhere else.'
    moves = _without_loops(targets, places, problems)
    if not targets and not problems:
        raise UserError(f"{path} has no addresses. Each must start with / or https://.")
    if problems:
        told = [f"Line {number}: {problems[number]}" for number in sorted(problems)]
        heading = f"Nothing was changed. Lines of {path} to mend: {len(told)}."
        raise UserError("\n".join([heading, *told[:SHOWN_PROBLEMS]]))
    return moves


def _cells(line: str, separator: str) -> list[str]:
    [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip().strip("\u200b") for cell in cells if cell.strip() not in ARROWS]


def _columns(cells: list[str]) -> list[int]:
    return [place for place, cell in enumerate(cells) if is_address(cell)]


def _has_pair(sheet: list[str]) -> bool:
    return any(len(_columns(_cells(line[:MAX_LINE], "\t"))) > 1 for line in sheet[:200])


def _pairs(lines: dict[int, str], problems: Problems) -> Iterator[tuple[int, str, str]]:
    sample = list(lines.values())[:200]
    separator = max(
        SEPARATORS, key=lambda s: sum(len(_columns(_cells(line, s))) == 2 for line in sample)
    )
    header: list[str] = []
    has_begun = False
    for number, line in lines.items():
        cells = _cells(line, separator)
        columns = _columns(cells)
        is_prose = not columns and not any(re.fullmatch(r"\S*[a-z][/.][a-z]\S*", c) for c in cells)
        if is_prose and (not has_begun or cells == header):
            header = cells
            continue
        has_begun = True
        if len(columns) != 2:
            problems[number] = "give an old and a new address, each starting with / or https://."
            continue
        first, second = columns
        if any(
            cell and not re.fullmatch(r"30\d", cell) and place not in columns
            for place, cell in enumerate(cells)
            if place > first and len(cells) > len(header)
        ):
            problems[number] = f'an address may be cut at "{separator}". Put it in quotes.'
        elif _is_new(header, first) and not _is_new(header, second):
            yield number, cells[second], cells[first]
        else:
            yield number, cells[first], cells[second]


def _is_new(header: list[str], place: int) -> bool:
    return len(header) > max(place, 1) and bool(NEW_HEADING.match(header[place]))


def _without_loops(
    targets: dict[str, str], places: dict[str, int], problems: Problems
) -> dict[str, Move]:
    """Any new address may be on this same server, where the list applies to it again."""
    parts = {key: urlsplit(target) for key, target in targets.items()}
    keys = {key: addresses.key(parts[key]) for key in targets}
    moves = {
        key: Move(target=target)
        for key, target in targets.items()
        # A page that kept its address needs no redirect.
        if parts[key].netloc or keys[key] != key
    }

    def following(key: str) -> str | None:
        matches = (keys[key], keys[key].partition("?")[0] + "?")
        return next((match for match in matches if match in moves), None)

    walked_from: dict[str, str] = {}
    for start in moves:
        path: list[str] = []
        step: str | None = start
        while step and step not in walked_from:
            walked_from[step] = start
            path.append(step)
            step = following(step)
        if step in path:
            loop = path[path.index(step) :]
            if len(loop) == 1 and parts[step].hostname:
                moves[step].except_on = parts[step].hostname or ""
            else:
                problems[places[step]] = "its new address leads back to its old one."
    return moves
