"""Encrypts backups in age's format, so that the `age` program opens them too."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import BufferedIOBase
from typing import IO, cast

import pyrage
from pyrage.x25519 import Identity, Recipient

from vitrina.errors import UserError
from vitrina.settings import Settings

Write = Callable[[bytes], object]


def new_key() -> str:
    return str(Identity.generate())


def _key(settings: Settings) -> Identity | Recipient:
    if settings.backup_key is None:
        raise UserError(
            "VITRINA_BACKUP_KEY is not set. To restore, set it as it was when the backup was "
            "taken. For new backups, `vitrina backup --new-key` makes one."
        )
    text = settings.backup_key.get_secret_value().strip()
    with suppress(pyrage.IdentityError):
        return Identity.from_str(text.upper())
    with suppress(pyrage.RecipientError):
        return Recipient.from_str(text.lower())
    raise UserError("VITRINA_BACKUP_KEY is not an age key. Copy all of AGE-SECRET-KEY-1…")


def public_key(settings: Settings) -> Recipient:
    key = _key(settings)
    return key.to_public() if isinstance(key, Identity) else key


def fingerprint(settings: Settings) -> str:
    return sha256(str(public_key(settings)).encode()).hexdigest()[:8]


class _Sink(BufferedIOBase):
    """Keeps the error of a failed write, of which pyrage would pass on only the words."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self.error: Exception | None = None

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if self.error:
            raise self.error
        try:
            self._write(data)
        except Exception as error:
            self.error = error
            raise
        return len(data)


@contextmanager
def encrypting(settings: Settings, write: Write) -> Iterator[IO[bytes]]:
    """What is written to the stream reaches `write` encrypted, and never touches a disk before."""
    recipient, sink = public_key(settings), _Sink(write)
    source, plain = os.pipe()

    def encrypt() -> None:
        with os.fdopen(source, "rb") as pipe:
            pyrage.encrypt_io(pipe, sink, [recipient])

    try:
        with ThreadPoolExecutor(1) as thread, os.fdopen(plain, "wb") as stream:
            done = thread.submit(encrypt)
            yield stream
        done.result()
    finally:
        # The writer has only seen a broken pipe.
        if sink.error:
            raise sink.error


def decrypt(settings: Settings, name: str, source: IO[bytes], write: Write) -> None:
    key, sink = _key(settings), _Sink(write)
    if not isinstance(key, Identity):
        raise UserError(
            "VITRINA_BACKUP_KEY is a public key, which only encrypts. "
            "Set it to the secret one, which starts with AGE-SECRET-KEY-1."
        )
    try:
        pyrage.decrypt_io(cast(BufferedIOBase, source), sink, [key])
    except (pyrage.DecryptError, OSError) as error:
        if "No matching keys" in str(error):
            raise UserError(
                f"{name} is encrypted with another key, so nothing was restored. "
                "Set VITRINA_BACKUP_KEY as it was when the backup was taken."
            ) from None
        raise UserError(
            f"{name} is cut short or damaged, or could not be read. Nothing was restored.\n{error}"
        ) from None
    finally:
        if sink.error:
            raise sink.error
