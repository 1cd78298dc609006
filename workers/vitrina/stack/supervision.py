"""Running programs under supervisord, which restarts them and rotates their logs."""

import configparser
import os
import shlex
import signal
import subprocess
import sys
import time
import xmlrpc.client
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from supervisor.xmlrpc import SupervisorTransport

from vitrina.errors import UserError
from vitrina.stack.programs import dies_with_parent

# supervisord runs in the home. Naming that so keeps a socket's path under its
# limit of 108 bytes, and odd characters out of the configuration.
HERE = "/proc/self/cwd"
SOCKET = "run/supervisor.sock"
PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Program:
    name: str
    command: list[str]
    stop_signal: str = "TERM"
    stop_as_group: bool = False


def call(home: Path, method: str, *arguments: str | bool) -> Any:
    """Calls a method of supervisord's XML-RPC interface."""
    folder = os.open(home, os.O_PATH)
    try:
        transport = SupervisorTransport(serverurl=f"unix:///proc/self/fd/{folder}/{SOCKET}")
        with xmlrpc.client.ServerProxy("http://localhost", transport) as server:
            return getattr(server.supervisor, method)(*arguments)
    finally:
        os.close(folder)


@dataclass(frozen=True)
class Supervisor:
    home: Path
    process: subprocess.Popen[bytes]

    def start(self, *names: str) -> None:
        for name in names:
            call(self.home, "startProcess", name, False)

    def is_running(self, name: str) -> bool:
        return bool(call(self.home, "getProcessInfo", name)["statename"] == "RUNNING")

    def wait_for(self, name: str, ready: Callable[[], bool] | None = None) -> None:
        """Waits until a program is ready, or tells why it will not be."""

        def check() -> bool:
            for program in call(self.home, "getAllProcessInfo"):
                if program["statename"] in ("BACKOFF", "FATAL", "EXITED"):
                    raise self._failure(program["name"], "stopped while starting")
            return ready() if ready else self.is_running(name)

        self._poll(name, check)

    def wait_until_listening(self) -> None:
        def check() -> bool:
            # The socket's file is there a moment before anything listens on it.
            with suppress(OSError):
                return bool(call(self.home, "getState"))
            return False

        self._poll("supervisor", check)

    def watch(self) -> None:
        """Returns only by an exception: Ctrl-C, or the supervisor's own end."""
        self.process.wait()
        self._require_alive()

    def _require_alive(self) -> None:
        if self.process.poll() is not None:
            raise self._failure("supervisor", "stopped")

    def _poll(self, name: str, check: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self._require_alive()
            if check():
                return
            time.sleep(0.1)
        raise self._failure(name, f"was not ready in {PATIENCE_SECONDS} s")

    def _failure(self, name: str, what: str) -> UserError:
        log = self.home / f"logs/{name}.log"
        lines = log.read_text(errors="replace").splitlines() if log.exists() else []
        return UserError("\n".join([f"{name} {what}. The end of {log}:", *lines[-10:]]))


@contextmanager
def supervising(
    home: Path, programs: list[Program], env: Mapping[str, str], lock: int
) -> Iterator[Supervisor]:
    """Starts no program yet. On exit, stops them all in the reverse of the order given."""
    with (home / "run/supervisord.conf").open("w") as file:
        _configuration(programs).write(file)
    (home / SOCKET).unlink(missing_ok=True)
    supervisord = [sys.executable, "-Pm", "vitrina.stack.supervisord", "-c", "run/supervisord.conf"]
    process = subprocess.Popen(
        [*dies_with_parent(), *supervisord],
        cwd=home,
        env=env,
        stdin=subprocess.DEVNULL,
        # The home stays locked until its last program has stopped, whatever becomes of us.
        pass_fds=[lock],
        start_new_session=True,
    )
    try:
        supervisor = Supervisor(home, process)
        supervisor.wait_until_listening()
        yield supervisor
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait()


def _configuration(programs: list[Program]) -> configparser.RawConfigParser:
    sections: dict[str, dict[str, object]] = {
        "supervisord": {
            "nodaemon": True,
            "silent": True,
            "user": os.geteuid(),
            "logfile": f"{HERE}/logs/supervisor.log",
            "logfile_maxbytes": "10MB",
            "logfile_backups": 3,
            "pidfile": f"{HERE}/run/supervisor.pid",
            "childlogdir": f"{HERE}/logs",
        },
        "unix_http_server": {"file": f"{HERE}/{SOCKET}", "chmod": "0600"},
        "supervisorctl": {"serverurl": f"unix://{HERE}/{SOCKET}"},
        "rpcinterface:supervisor": {
            "supervisor.rpcinterface_factory": "supervisor.rpcinterface:make_main_rpcinterface"
        },
    }
    for priority, program in enumerate(programs):
        sections[f"program:{program.name}"] = {
            "command": shlex.join(program.command).replace("%", "%%"),
            "priority": priority,
            "autostart": False,
            "autorestart": True,
            "startretries": 1_000_000,
            "stopsignal": program.stop_signal,
            "stopasgroup": program.stop_as_group,
            "killasgroup": True,
            "stopwaitsecs": 20,
            "redirect_stderr": True,
            "stdout_logfile": f"{HERE}/logs/{program.name}.log",
            "stdout_logfile_maxbytes": "10MB",
            "stdout_logfile_backups": 3,
        }
    configuration = configparser.RawConfigParser()
    configuration.read_dict(sections)
    return configuration
