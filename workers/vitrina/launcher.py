"""The installed command. It answers `--version` before it loads the others' libraries."""

import sys

from vitrina import version


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(version.describe())
        return
    from vitrina.__main__ import app

    app(prog_name="vitrina")
