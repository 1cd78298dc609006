"""JSON from a stream, with no number ever passing through a float.

`ijson.items` cannot build a menu: it has no limit on depth, and one category of the sample already
takes 29 MB. So values are put together here, from ijson's events.
"""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from decimal import Context, localcontext
from typing import IO, Any

import ijson

from vitrina.iiko.errors import BadReplyError

MAX_DEPTH = 32
NOWHERE = ("", "")
# An escaped backslash, a whole pair, or a lone half.
SURROGATES = re.compile(rb"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)
ENDLESS_DIGITS = re.compile(rb"(?<!\d)(\d{2000})\d{301,}(\d{2000})")

Events = Iterator[tuple[str, Any]]
# The key of a list, after the key of the list that its owner is in.
Place = tuple[str, str]
Condensers = Mapping[Place, Callable[[dict[str, Any]], object]]


def parse(file: IO[bytes], condensers: Condensers | None = None) -> Any:
    """Reads a whole document, leaving out null fields.

    Each object in a list at a place of `condensers` is replaced by that function's result as
    soon as it ends, which is what keeps a large menu out of memory.
    """
    # An exponent that Decimal cannot hold then gives NaN, which costs only the row that has it.
    with localcontext(Context(traps=[])):
        try:
            # Small chunks keep the parser's events in the processor's cache.
            events = ijson.basic_parse(Chunks(file), buf_size=4096)
            return read_list(events, condensers or {}, 0, NOWHERE)[0]
        except (ijson.JSONError, ValueError) as error:
            raise explain(error, file) from error


def read_object(events: Events, condensers: Condensers, depth: int, owner: str) -> dict[str, Any]:
    fields = {}
    for _, key in events:
        if key is None:
            break
        event, value = next(events)
        if value is not None:
            fields[key] = value
        elif event != "null" and depth == MAX_DEPTH:
            raise too_deep()
        elif event == "start_array":
            fields[key] = read_list(events, condensers, depth + 1, (owner, key))
        elif event == "start_map":
            fields[key] = read_object(events, condensers, depth + 1, "")
    return fields


def read_list(events: Events, condensers: Condensers, depth: int, place: Place) -> list[Any]:
    items = []
    for event, value in events:
        if event == "end_array":
            break
        if depth == MAX_DEPTH and event.startswith("start"):
            raise too_deep()
        if event == "start_array":
            value = read_list(events, condensers, depth + 1, NOWHERE)
        elif event == "start_map":
            value = read_object(events, condensers, depth + 1, place[1])
            if place in condensers:
                value = condensers[place](value)
        items.append(value)
    return items


def too_deep() -> BadReplyError:
    return BadReplyError("BAD_REPLY.too_deep", depth=MAX_DEPTH)


class Chunks:
    """The parser scans an unfinished string again for each chunk, so chunks grow within one."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.since_quote = 0

    def read(self, size: int) -> bytes:
        chunk = self.file.read(size and size + self.since_quote)
        has_bare_quote = chunk.count(b'"') > chunk.count(b'\\"')
        self.since_quote = 0 if has_bare_quote else self.since_quote + len(chunk)
        parts = [chunk]
        while is_unfinished(parts[-1]) and (more := self.file.read(64)):
            parts.append(more)
        return mend(b"".join(parts))


def is_unfinished(text: bytes) -> bool:
    """Whether it may end within an escape or a run of digits, which `mend` must see whole."""
    return b"\\" in text[-12:] or text[-1:].isdigit()


def mend(text: bytes) -> bytes:
    # Half an emoji, left where a name was cut short, would otherwise cost the whole reply.
    if b"\\" in text and b"\\ud" in text.lower():
        text = SURROGATES.sub(lambda found: b"\\ufffd" if found[1] else found[0], text)
    # ijson crashes the process on an integer that is too long for Python. A part is vast enough.
    if len(text) > sys.int_info.default_max_str_digits:
        text = ENDLESS_DIGITS.sub(rb"\1\2", text)
    return text


def explain(error: Exception, file: IO[bytes]) -> BadReplyError:
    length = file.seek(0, 2)
    file.seek(0)
    start = file.read(60).decode(errors="replace").strip()
    if not start:
        return BadReplyError("BAD_REPLY.empty")
    if "premature EOF" in str(error):
        return BadReplyError("BAD_REPLY.unfinished", length=f"{length:,}")
    if "UTF8" in str(error) or isinstance(error, UnicodeError):
        return BadReplyError("BAD_REPLY.not_utf8")
    if start.startswith("{"):
        return flaw(error)
    return BadReplyError("BAD_REPLY.not_json", start=repr(start))


def flaw(error: Exception) -> BadReplyError:
    """The parser's message is its reason, the text around the place, and an arrow."""
    message = error.args[0]
    text = message.decode(errors="replace") if isinstance(message, bytes) else str(message)
    reason, _, rest = text.partition("\n")
    around = " ".join(rest.partition("(right here)")[0].split())
    cause = reason.rpartition("error: ")[2].rstrip(".")
    return BadReplyError("BAD_REPLY.invalid_json", cause=cause, place=repr(around))
