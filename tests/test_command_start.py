"""Every command pays for what `vitrina.__main__` imports, and tests run hundreds of them."""

import subprocess
import sys
import tomllib
from pathlib import Path

HEAVY = {"PIL", "av", "boto3", "httpx2", "starlette", "structlog", "supervisor", "yoyo"}
HEAVY |= {"charset_normalizer", "python_calamine"}


def test_a_heavy_library_is_imported_only_by_the_commands_that_use_it() -> None:
    script = "import sys, vitrina.__main__; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "typer" in loaded
    assert loaded & HEAVY == set()


def test_the_version_is_told_with_no_library_loaded_and_whatever_the_settings() -> None:
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())[
        "project"
    ]
    module, function = project["scripts"]["vitrina"].split(":")
    script = f"import sys, {module}; {module}.{function}(); print(*sys.modules)"
    env = {"VITRINA_RATE_LIMIT": "not a number"}
    told = subprocess.check_output([sys.executable, "-c", script, "--version"], env=env, text=True)
    first, loaded = told.splitlines()
    assert first == f"vitrina {project['version']}"
    assert set(loaded.split()) & {"typer", "psycopg", "pydantic"} == set()

    as_module = [sys.executable, "-m", "vitrina", "--version"]
    assert subprocess.check_output(as_module, env=env, text=True) == f"{first}\n"
