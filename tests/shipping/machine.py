"""A bare Debian server in a folder, booted by systemd-nspawn. It has no network but its own."""

import os
import platform
import shlex
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.servers import eventually
from vitrina.stack.programs import dies_with_parent

# Downloaded beforehand and left uninstalled, for `vitrina install` to find in apt's cache.
OFFERED = "'?name(^postgresql-1[5-8]-cron$)' nginx libnginx-mod-http-js caddy"
# Where systemd tracks its services. The container gets a group of its own in each.
HIERARCHIES = ("/sys/fs/cgroup", "/sys/fs/cgroup/systemd", "/sys/fs/cgroup/unified")


def bootstrap(root):
    """This machine's own release, so that a virtual environment made here works there."""
    download = f"apt-get install -qq --yes --no-install-recommends --download-only {OFFERED}"
    options = [
        *("--quiet", "--mode=root", "--variant=minbase", "--skip=cleanup/apt"),
        "--dpkgopt=force-unsafe-io",
        "--include=systemd,systemd-sysv,dbus,python3,ca-certificates",
        f'--customize-hook=chroot "$1" {download}',
    ]
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    subprocess.run(["mmdebstrap", *options, release, root], check=True)


@dataclass
class Machine:
    root: Path
    init: int

    def attempt(self, script):
        """As root's shell there would."""
        enter = ["nsenter", f"--target={self.init}", "--mount", "--uts", "--ipc", "--net", "--pid"]
        env = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin", "HOME": "/root", "LANG": "C.UTF-8"}
        command = [*enter, "sh", "-ec", script]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=900)

    def run(self, script):
        done = self.attempt(script)
        assert done.returncode == 0, f"{script}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done.stdout

    def refusal(self, script):
        done = self.attempt(script)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
        return done.stderr


@contextmanager
def _own_control_groups():
    places = [Path(place) for place in HIERARCHIES if Path(place, "cgroup.procs").exists()]
    groups = [place / f"vitrina-test-{os.getpid()}" for place in places]
    for group in groups:
        group.mkdir()
    try:
        yield groups
    finally:
        for group in groups:
            for folder, _, _ in os.walk(group, topdown=False):
                Path(folder).rmdir()


@contextmanager
def booted(root):
    nspawn = [
        *("systemd-nspawn", "--quiet", f"--directory={root}", "--boot", "--private-network"),
        *("--register=no", "--keep-unit", "--link-journal=no", "--console=read-only"),
    ]
    with _own_control_groups() as groups:
        steps = [f"echo $$ >{group}/cgroup.procs" for group in groups]
        # nspawn keeps locks and mounts in /run.
        steps += ["mount -t tmpfs tmpfs /run", f"exec {shlex.join(nspawn)}"]
        command = [*dies_with_parent(), "unshare", "--mount", "sh", "-ec", "\n".join(steps)]
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)

        def find_init():
            assert process.poll() is None, "systemd-nspawn could not boot the container"
            children = psutil.Process(process.pid).children()
            return next((child.pid for child in children if child.name() == "systemd"), None)

        try:
            machine = Machine(root, eventually(find_init))
            state = "systemctl is-system-running"
            eventually(lambda: machine.attempt(state).stdout.strip() in ("running", "degraded"))
            yield machine
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(240)
