"""The server's sentences, which stand in db/functions/SCHEMA/wording.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

from vitrina.assets import ASSETS

FILE_NAME = "wording.toml"


def read(functions: Path) -> list[tuple[str, str, str, str | None]]:
    """Each reason with its English, its Russian, and any advice for the command line."""
    return [
        (reason, en, ru, advice[0] if advice else None)
        for path in sorted(functions.rglob(FILE_NAME))
        for reason, (en, ru, *advice) in tomllib.loads(path.read_text("utf-8")).items()
    ]


@cache
def english() -> dict[str, str]:
    rows = read(ASSETS / "db/functions")
    return {reason: f"{en} {advice}" if advice else en for reason, en, _, advice in rows}


class WordedError(Exception):
    """A failure that the database stores as `sentence`, to word it for each reader."""

    def __init__(self, reason: str, /, **params: str | int) -> None:
        super().__init__(re.sub(r"\{(\w+)\}", lambda name: str(params[name[1]]), english()[reason]))
        self.code = reason.partition(".")[0]
        self.reason = reason
        self.params = params

    @property
    def sentence(self) -> dict[str, object]:
        return {"reason": self.reason, "params": self.params}
