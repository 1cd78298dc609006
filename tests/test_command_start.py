"""Every command pays for what `vitrina.__main__` imports, and tests run hundreds of them."""

import subprocess
import sys

HEAVY = {"PIL", "av", "boto3", "httpx", "starlette", "structlog", "supervisor", "yoyo"}
HEAVY |= {"charset_normalizer", "python_calamine"}


def test_a_heavy_library_is_imported_only_by_the_commands_that_use_it() -> None:
    script = "import sys, vitrina.__main__; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "typer" in loaded
    assert loaded & HEAVY == set()
