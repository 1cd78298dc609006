"""npm packages that only a benchmark needs."""

import shutil
import subprocess
from pathlib import Path

from benchmarks.rig import check

TOOLS = Path(__file__).parents[1] / ".tools"


def install(name: str) -> None:
    """Installs what the folder benchmarks/NAME locks into .tools/NAME, unless that is done."""
    source, installed = Path(__file__).with_name(name), TOOLS / name
    lock, done = source / "package-lock.json", installed / "installed.json"
    shutil.copytree(source, installed, dirs_exist_ok=True)
    if not done.exists() or done.read_bytes() != lock.read_bytes():
        print(f"Installing {name} into {installed}", flush=True)
        done.unlink(missing_ok=True)
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        check(subprocess.run(command, cwd=installed).returncode == 0, f"npm did not install {name}")
        shutil.copy(lock, done)
