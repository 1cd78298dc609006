"""supervisord, made to outlast a full disk.

On its own, it answers an error in writing a log by no longer reading that program's output, and the
program hangs when the pipe has filled.
"""

import os
import time
from contextlib import suppress
from typing import Any

from supervisor import loggers, options, process, supervisord

LONGEST_PAUSE_SECONDS = 5


class LossyLog(loggers.RotatingFileHandler):  # type: ignore[misc]
    """Drops what it cannot write."""

    def emit(self, record: Any) -> None:
        with suppress(OSError):
            # A rotation that failed has left it closed.
            if self.stream.closed:
                self.reopen()
            super().emit(record)

    def handleError(self) -> None:
        """Says nothing: standard error is often a file on the same disk."""


class PersistentProcess(process.Subprocess):  # type: ignore[misc]
    """Each failed start adds a second to the pause, which a long fault would make minutes."""

    delay: float

    def change_state(self, *arguments: Any, **named: Any) -> None:
        super().change_state(*arguments, **named)
        if self.state == process.ProcessStates.BACKOFF:
            self.delay = min(self.delay, time.time() + LONGEST_PAUSE_SECONDS)


if __name__ == "__main__":
    # supervisord has no setting for any of these.
    loggers.RotatingFileHandler = LossyLog
    process.Subprocess = PersistentProcess
    # Linux shares the processor among sessions. A crowd would starve a worker in nginx's session.
    options.ServerOptions.setpgrp = staticmethod(os.setsid)
    supervisord.main()
