"""JSON logs on standard error."""

import logging
import sys
from contextlib import suppress
from typing import NoReturn

import structlog
from structlog.typing import Processor


def write(_logger: object, _level: str, line: object) -> NoReturn:
    """A log on a full disk must not stop the work that it tells of."""
    with suppress(OSError):
        sys.stderr.write(f"{line}\n")
    raise structlog.DropEvent


def configure() -> None:
    processors: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # A plain traceback: structlog's own would print local variables, keys among them.
        structlog.processors.format_exc_info,
    ]
    as_json = structlog.processors.JSONRenderer(ensure_ascii=False)
    structlog.configure(processors=[*processors, as_json, write])

    # What libraries have to say takes the same form.
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=as_json, foreign_pre_chain=processors)
    )
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
