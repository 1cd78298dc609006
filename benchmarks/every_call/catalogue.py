"""What there is to time, by the product's own account, and the samples that say how."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import typer.main

from vitrina.__main__ import app

FOLDER = Path(__file__).with_name("samples")
ROOTS = {
    "storefront": "/api/v1/",
    "guest": "/api/guest/v1/",
    "admin": "/api/admin/v1/",
    "franchise": "/api/franchise/v1/",
}
OFFICES = ("admin", "franchise")
# A file's sections, and how many times larger each one's job is in the tenfold chain.
JOBS = {"same": 1, "tenfold": 10, "hundredfold": 100}


@dataclass(frozen=True)
class Sample:
    """Its title is the name of a call or command, and then perhaps a colon and a description."""

    title: str
    job: int
    is_long: bool
    input: Any = field(compare=False)

    @property
    def name(self) -> str:
        return self.title.partition(":")[0]


@dataclass(frozen=True)
class Case:
    """The kind is an API's name, `service`, `job` or `command`."""

    kind: str
    sample: Sample
    method: str = "GET"
    path: str = ""

    @property
    def title(self) -> str:
        return f"{self.kind} {self.sample.title}"


@dataclass
class Catalogue:
    cases: list[Case] = field(default_factory=list)
    untimed: dict[str, str] = field(default_factory=dict)
    # What has neither a sample nor a reason, and samples of what does not exist.
    gaps: list[str] = field(default_factory=list)


def read(fetch_document: Callable[[str], Any]) -> Catalogue:
    """`fetch_document` is given the root of an API."""
    offered = {api: dict(_operations(root, fetch_document(root))) for api, root in ROOTS.items()}
    offered["command"] = dict.fromkeys(_commands(typer.main.get_command(app)), ("", ""))
    catalogue = Catalogue()
    for folder, kinds in {
        "storefront": ["storefront"],
        "guest": ["guest"],
        "staff": OFFICES,
        "commands": ["command"],
    }.items():
        samples, reasons = _load(folder)
        named = {sample.name for sample in samples} | reasons.keys()
        existing = {name for kind in kinds for name in offered[kind]}
        catalogue.gaps += [f"{folder}: {name} has no sample" for name in sorted(existing - named)]
        catalogue.gaps += [f"{folder}: {name} does not exist" for name in sorted(named - existing)]
        catalogue.untimed |= {f"{folder} {name}": why for name, why in reasons.items()}
        catalogue.cases += [
            Case(kind, sample, *offered[kind][sample.name])
            for sample in samples
            for kind in kinds
            if sample.name in offered[kind]
        ]
    others = [Case("service", sample, path=sample.name) for sample in _load("service")[0]]
    catalogue.cases = others + catalogue.cases
    return catalogue


def _operations(root: str, document: Any) -> Iterator[tuple[str, tuple[str, str]]]:
    for path, methods in document["paths"].items():
        [method] = methods
        yield path.rpartition("/")[2], (method.upper(), root + path.lstrip("/"))


def _commands(command: Any, *words: str) -> Iterator[str]:
    subcommands = getattr(command, "commands", {})
    if not subcommands or (words and command.invoke_without_command):
        yield " ".join(words)
    for name, subcommand in subcommands.items():
        yield from _commands(subcommand, *words, name)


def _load(prefix: str) -> tuple[list[Sample], dict[str, str]]:
    samples: list[Sample] = []
    reasons: dict[str, str] = {}
    for file in sorted(FOLDER.glob(f"{prefix}*.toml")):
        sections = tomllib.loads(file.read_text())
        reasons |= sections.pop("untimed", {})
        for section, inputs in sections.items():
            job, is_long = JOBS[section], file.stem.endswith("_long")
            samples += [Sample(title, job, is_long, input) for title, input in inputs.items()]
    return samples, reasons
