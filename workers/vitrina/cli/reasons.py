"""Prints many things that share a few reasons."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

import typer

from vitrina.cli.output import say

NAMES_SHOWN = 5

InFull = Annotated[bool, typer.Option("--all", help="Do not shorten long lists of names.")]


def say_by_reason(heading: str, reasons: Iterable[tuple[str, str]], in_full: bool) -> None:
    """Takes (reason, name) pairs. Says each reason once, the commonest first, above its names."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for reason, name in dict.fromkeys(reasons):
        groups[reason].append(name)
    for reason, names in sorted(groups.items(), key=lambda group: -len(group[1])):
        say(f"{heading} ({len(names)}): {reason}")
        shown = names if in_full or len(names) <= NAMES_SHOWN + 1 else names[:NAMES_SHOWN]
        for name in shown:
            say(f"  {name}")
        if len(shown) < len(names):
            say(f"  and {len(names) - len(shown)} more, which --all lists")
