"""An installed Vitrina needs nothing from a checkout."""

import os
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.servers import ROOT, Stack

UV = shutil.which("uv", path=f"{os.environ['PATH']}:{ROOT}/.tools/uv/bin")


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def source(tmp_path):
    """A repository of the work tree as it is now, so that uncommitted changes are tested."""
    copy = tmp_path / "source"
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


def install_a_wheel_built_from_the_sdist(source, python):
    run(UV, "build", "--quiet", cwd=source)
    run(UV, "pip", "install", "--quiet", "--python", python, *source.glob("dist/*.whl"))


def install_from_git_with_pip(source, python):
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", f"git+{source.as_uri()}")


@pytest.mark.parametrize(
    "install", [install_a_wheel_built_from_the_sdist, install_from_git_with_pip]
)
def test_an_installed_package_runs_the_demo(install, source, tmp_path):
    venv = tmp_path / "a venv"
    run(UV, "venv", "--quiet", "--seed", "--python", sys.executable, venv)
    install(source, venv / "bin/python")
    shutil.rmtree(source)

    with (
        Stack(tmp_path / "home", command="demo", vitrina=(venv / "bin/vitrina",)) as demo,
        httpx.Client(base_url=f"{demo.url}/api/v1", trust_env=False) as api,
    ):
        slug = api.get("restaurants").json()[0]["slug"]
        menu = api.get("menu", params={"restaurant": slug}).json()
    assert any(variant["price"] for product in menu["products"] for variant in product["variants"])
