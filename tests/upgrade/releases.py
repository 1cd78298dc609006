"""Released versions of Vitrina, installed from the repository's history."""

import subprocess
import sys
from pathlib import Path

from tests.servers import ROOT, UV

# Each commit here is tested. Add one at every release, and remove none.
RELEASES = [
    "3162c20",
]


def install(commit: str, folder: Path) -> tuple[str, ...]:
    """Returns its `vitrina` command. It runs on the packages that it locked, not on today's."""
    source = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    assert source.returncode == 0, (
        f"Git cannot read the release {commit}. In a shallow clone, run `git fetch --unshallow`.\n"
        f"{source.stderr.decode()}"
    )
    subprocess.run(["tar", "--extract"], cwd=folder, input=source.stdout, check=True)
    sync = [UV, "sync", "--quiet", "--frozen", "--no-dev", "--no-compile-bytecode"]
    subprocess.run([*sync, "--python", sys.executable], cwd=folder, check=True)
    # The release serves no page here, so its apps are not built.
    for app in ("admin", "storefront"):
        (folder / "deploy/nginx/apps" / app).mkdir(parents=True)
    return (str(folder / ".venv/bin/vitrina"),)
