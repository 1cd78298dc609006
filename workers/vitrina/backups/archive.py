"""A backup is a ZIP file of manifest.json, database.sql and media/KEY."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated, Any, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, Field, ValidationError

from vitrina import whole_file
from vitrina.errors import UserError
from vitrina.redirects.serving import Move

MANIFEST = "manifest.json"
DATABASE = "database.sql"

Key = Annotated[str, Field(pattern=r"^(public|originals)/\w[\w.]*$")]


class Outsiders(BaseModel):
    """What a restore needs to know of a DBA's own, beyond the dump."""

    roles: list[str] = []
    # Each a schema, and one of those roles that may create in it.
    schema_creators: list[tuple[str, str]] = []
    materialized_views: list[str] = []
    default_grants: list[str] = []
    jobs: list[dict[str, Any]] = []


class Manifest(BaseModel):
    format: Literal["vitrina backup 1"]
    taken_at: datetime
    owner: str
    server_version: int
    checksums: dict[str, str]
    # Roles belong to the server, so a database's dump lacks them.
    role_statements: list[str]
    outsiders: Outsiders = Outsiders()
    master_key_proof: str | None
    media_types: dict[Key, str]
    redirects: dict[str, Move]


Wrap = Callable[[IO[bytes]], AbstractContextManager[IO[bytes]]]


def packing(stream: IO[bytes]) -> ZipFile:
    return ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1)


@contextmanager
def writing(path: Path, wrap: Wrap = nullcontext) -> Iterator[ZipFile]:
    """The file appears whole or not at all, and only its owner may read it."""
    # The rename below would replace a link or a device itself, such as /dev/stdout.
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a regular file. Write to one, and copy it from there.")
    path = path.resolve()
    try:
        with whole_file.writing(path) as file, wrap(file) as stream, packing(stream) as archive:
            yield archive
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def verify(path: Path, name: str | None = None) -> Manifest:
    """Reads every byte, so that a restore never starts on a file that it could not finish."""
    name = name or str(path)
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            names = {DATABASE, *(f"media/{key}" for key in manifest.media_types)}
            if bad := archive.testzip() or min(names - set(archive.namelist()), default=None):
                raise UserError(f"{name} is damaged at {bad}. Nothing was restored.")
    except (KeyError, ValidationError):
        raise UserError(f"{name} is not a backup that this version of Vitrina made.") from None
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise UserError(
            f"{name} is cut short, damaged or not a backup of Vitrina. Nothing was restored."
        ) from None
    return manifest
