"""Vitrina as people install it, with no checkout left behind."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.servers import ROOT, UV


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy_of_the_work_tree(copy):
    """A repository of the work tree as it is now, so that uncommitted changes are tested."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0")[:-1]:
        if os.path.lexists(ROOT / name):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name, follow_symlinks=False)
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    run("git", "init", "--quiet", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy", cwd=copy)
    return copy


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A `venv` that pip has installed Vitrina into from git, and a `wheel` built from the sdist."""
    folder = tmp_path_factory.mktemp("installed")
    source, venv = copy_of_the_work_tree(folder / "source"), folder / "a venv"
    run(UV, "venv", "--quiet", "--seed", "--python", sys.executable, venv)
    # uv takes the dependencies from its cache, which is quicker than pip.
    needs = run(UV, "export", "--frozen", "--no-dev", "--no-emit-project", cwd=source)
    (folder / "needs.txt").write_text(needs)
    run(UV, "pip", "install", "--quiet", "--python", venv, "-r", "needs.txt", cwd=folder)
    run(venv / "bin/pip", "install", "--quiet", "--no-compile", f"git+{source.as_uri()}")

    # pip's build has shown that the npm packages install, so this one borrows the checkout's.
    (source / "node_modules").symlink_to(ROOT / "node_modules")
    os.utime(source / "package-lock.json", (0, 0))
    run(UV, "build", "--quiet", "--out-dir", folder / "dist", cwd=source)
    shutil.rmtree(source)
    [wheel] = folder.glob("dist/*.whl")
    return SimpleNamespace(venv=venv, wheel=wheel)
