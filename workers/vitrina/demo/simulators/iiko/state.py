"""The simulator's memory, and the journal of edits that carries it over a restart."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError, validate_call

from vitrina.demo.simulators.iiko.account import Account, ControlError
from vitrina.demo.simulators.iiko.edits import EDITS, new_account

CACHE_BYTES = 256 << 20
CALLS_KEPT = 2000


@dataclass
class Token:
    account: Account
    expires: float


@dataclass
class Simulator:
    app_id: str | None = None
    client_secret: str | None = None
    journal: Path | None = None
    # A file that gets a line for every call to iiko.
    record: Path | None = None
    # Where it listens, for the addresses of pictures.
    origin: str = ""
    accounts: dict[str, Account] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    # Apart from the accounts, so that calls with an unknown key are counted too.
    calls: defaultdict[str, deque[dict[str, Any]]] = field(
        default_factory=lambda: defaultdict(lambda: deque(maxlen=CALLS_KEPT))
    )
    rendered: dict[Hashable, list[bytes]] = field(default_factory=dict)

    def account(self, id: str) -> Account:
        if id not in self.accounts:
            raise ControlError("No account has this key.")
        return self.accounts[id]

    def edit(self, id: str, name: str, arguments: dict[str, Any]) -> Any:
        result = self._apply(id, name, arguments)
        if self.journal:
            with self.journal.open("a") as journal:
                journal.write(json.dumps([id, name, arguments]) + "\n")
        return result

    def resume(self, journal: Path) -> int:
        """Replays the journal and keeps it from now on. Returns how many edits no longer apply."""
        # Webhook tokens are among the edits.
        journal.touch(mode=0o600)
        self.journal, skipped = journal, 0
        for line in journal.read_text().splitlines():
            try:
                self._apply(*json.loads(line))
            except (ControlError, ValueError, TypeError, KeyError):
                skipped += 1
        return skipped

    def cached(self, key: Hashable, render: Callable[[], list[bytes]]) -> list[bytes]:
        parts = self.rendered.pop(key, None) or render()
        while sum(len(part) for kept in self.rendered.values() for part in kept) > CACHE_BYTES:
            del self.rendered[next(iter(self.rendered))]
        self.rendered[key] = parts
        return parts

    def _apply(self, id: str, name: str, arguments: dict[str, Any]) -> Any:
        if name == "add_account":
            if id in self.accounts:
                raise ControlError("An account already has this key.")
            self.accounts[id] = invoke(partial(new_account, id), arguments)
            return None
        account = self.account(id)
        account.edits += 1
        return invoke(partial(EDITS[name], account), arguments)


def invoke(operation: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    """Calls an operation with arguments from JSON, checked against its annotations."""
    try:
        return validate_call(operation)(**arguments)
    except ValidationError as invalid:
        problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in invalid.errors())
        raise ControlError("; ".join(problems)) from None
