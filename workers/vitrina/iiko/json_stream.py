"""JSON in from a stream and out to `jsonb`, with no number ever passing through a float."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import IO, Any

import ijson
import orjson

from vitrina.iiko.errors import BadReplyError

MAX_DEPTH = 32
# An escaped backslash, a whole pair, or a lone half.
SURROGATES = re.compile(rb"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)

Events = Iterator[tuple[str, Any]]
Condensers = Mapping[str, Callable[[dict[str, Any]], object]]


def parse(file: IO[bytes], condensers: Condensers | None = None) -> Any:
    """Reads a whole document, leaving out null fields.

    Each object in a list under a key of `condensers` is replaced by that function's result as
    soon as it ends, which is what keeps a large menu out of memory.
    """
    try:
        # Small chunks keep the parser's events in the processor's cache.
        events = ijson.basic_parse(Chunks(file), buf_size=4096)
        return read_list(events, 0, condensers or {})[0]
    except (ijson.JSONError, ArithmeticError, ValueError) as error:
        raise BadReplyError(explain(error, file)) from error


def read_object(events: Events, depth: int, condensers: Condensers) -> dict[str, Any]:
    if depth > MAX_DEPTH:
        raise too_deep()
    fields = {}
    for _, key in events:
        if key is None:
            break
        event, value = next(events)
        if value is not None:
            fields[key] = value
        elif event == "start_array":
            fields[key] = read_list(events, depth + 1, condensers, key)
        elif event == "start_map":
            fields[key] = read_object(events, depth + 1, condensers)
    return fields


def read_list(events: Events, depth: int, condensers: Condensers, key: str = "") -> list[Any]:
    if depth > MAX_DEPTH:
        raise too_deep()
    items = []
    for event, value in events:
        if event == "end_array":
            break
        if event == "start_array":
            value = read_list(events, depth + 1, condensers)
        elif event == "start_map":
            value = read_object(events, depth + 1, condensers)
            if key in condensers:
                value = condensers[key](value)
        items.append(value)
    return items


def too_deep() -> BadReplyError:
    return BadReplyError(f"The reply is nested more than {MAX_DEPTH} levels deep.")


class Chunks:
    """The parser scans an unfinished string again for each chunk, so chunks grow within one."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.since_quote = 0

    def read(self, size: int) -> bytes:
        chunk = self.file.read(size and size + self.since_quote)
        self.since_quote = 0 if b'"' in chunk else self.since_quote + len(chunk)
        return self.mend(chunk) if b"\\" in chunk else chunk

    def mend(self, chunk: bytes) -> bytes:
        """Half an emoji, left where a name was cut short, would otherwise cost the whole reply."""
        parts = [chunk]
        while b"\\" in parts[-1][-12:] and (more := self.file.read(64)):
            parts.append(more)
        whole = b"".join(parts)
        if b"\\ud" not in whole.lower():
            return whole
        return SURROGATES.sub(lambda found: b"\\ufffd" if found[1] else found[0], whole)


def explain(error: Exception, file: IO[bytes]) -> str:
    length = file.seek(0, 2)
    file.seek(0)
    start = file.read(60).decode(errors="replace").strip()
    if not start:
        return "The reply is empty."
    if "premature EOF" in str(error):
        return f"The reply is cut off: its JSON is unfinished after {length:,} bytes."
    if "UTF8" in str(error) or isinstance(error, UnicodeError):
        return "The reply is not JSON: its text is not valid UTF-8."
    if start.startswith("{"):
        return f"The reply is not valid JSON: {flaw(error)}"
    return f"The reply is not JSON. It begins with {start!r}."


def flaw(error: Exception) -> str:
    """The parser's message is its reason, the text around the place, and an arrow."""
    if not isinstance(error, ijson.JSONError):
        return "it holds a number too large to read."
    message = error.args[0]
    text = message.decode(errors="replace") if isinstance(message, bytes) else str(message)
    reason, _, rest = text.partition("\n")
    around = " ".join(rest.partition("(right here)")[0].split())
    return f"{reason.rpartition('error: ')[2].rstrip('.')}, near {around!r}."


def to_jsonb(value: Any) -> str:
    return orjson.dumps(storable(value)).decode()


def storable(value: Any) -> Any:
    """`jsonb` refuses NUL and vast numbers, and one of them must not cost a whole reply."""
    if isinstance(value, str):
        return value.replace("\0", "\N{SYMBOL FOR NULL}")
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item) for item in value]
    if value is None or isinstance(value, bool):
        return value
    if not isinstance(value, int | float | Decimal):
        return {}  # An object that was condensed where it does not belong.
    text = str(value)
    return (
        orjson.Fragment(text) if len(text) < 99 and abs(Decimal(value).adjusted()) < 999 else text
    )
