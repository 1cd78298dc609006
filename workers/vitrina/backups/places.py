"""Where nightly backups are kept: a folder, or a prefix in an S3 bucket."""

import re
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from botocore.exceptions import BotoCoreError, ClientError

from vitrina import whole_file
from vitrina.backups.encryption import Write
from vitrina.errors import UserError
from vitrina.media.storage import s3_client
from vitrina.settings import Settings

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import CompletedPartTypeDef

NAME = re.compile(r"vitrina-(\d{4}-\d\d-\d\dT\d{6}Z)-([0-9a-f]{8})\.zip\.age")
MOMENT = "%Y-%m-%dT%H%M%SZ"
# S3 takes 10,000 parts, so a backup may be 160 GB.
PART_BYTES = 16 * 2**20
ABANDONED_AFTER = timedelta(days=1)


@dataclass(frozen=True, order=True)
class Stored:
    taken_at: datetime
    # Of the key. It tells one installation's backups from another's in the same place.
    fingerprint: str
    size: int = 0

    @property
    def name(self) -> str:
        return f"vitrina-{self.taken_at.astimezone(UTC):{MOMENT}}-{self.fingerprint}.zip.age"


@contextmanager
def _reporting(address: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot use {address}: {error.strerror or error}.") from None
    except (BotoCoreError, ClientError) as error:
        raise UserError(f"Cannot use {address}: {error}") from None


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.address = path, str(path)

    def sizes(self) -> dict[str, int]:
        with _reporting(self.address):
            files = self.path.iterdir() if self.path.exists() else ()
            return {f.name: f.stat().st_size for f in files if f.is_file()}

    @contextmanager
    def writing(self, name: str) -> Iterator[Write]:
        with _reporting(self.address):
            self.path.mkdir(mode=0o700, exist_ok=True)
            with whole_file.writing(self.path / name) as file:
                yield file.write

    @contextmanager
    def reading(self, name: str) -> Iterator[IO[bytes]]:
        with _reporting(f"{self.path / name}"):
            file = (self.path / name).open("rb")
        with file:
            yield file

    def delete(self, name: str) -> None:
        with _reporting(self.address):
            (self.path / name).unlink(missing_ok=True)

    def delete_abandoned(self, _fingerprint: str) -> None:
        with suppress(OSError):
            for draft in self.path.glob(".vitrina-*.part"):
                if draft.stat().st_mtime < time.time() - ABANDONED_AFTER.total_seconds():
                    draft.unlink()


class Bucket:
    def __init__(self, settings: Settings, address: str) -> None:
        self.bucket, _, folder = address[len("s3://") :].strip("/").partition("/")
        self.prefix = f"{folder}/" if folder else ""
        self.address = f"s3://{self.bucket}/{folder}".rstrip("/")
        s = settings
        endpoint, region, key, secret = (
            (
                s.backup_s3_endpoint,
                s.backup_s3_region,
                s.backup_s3_access_key,
                s.backup_s3_secret_key,
            )
            if s.backup_s3_endpoint or s.backup_s3_access_key
            else (s.s3_endpoint, s.s3_region, s.s3_access_key, s.s3_secret_key)
        )
        if not (endpoint and key and secret and re.match("https?://.", endpoint)):
            raise UserError(
                f"To reach {self.address}, set VITRINA_BACKUP_S3_ENDPOINT (such as "
                "https://storage.yandexcloud.net), VITRINA_BACKUP_S3_ACCESS_KEY and "
                "VITRINA_BACKUP_S3_SECRET_KEY."
            )
        self.s3 = s3_client(endpoint, region, key, secret, attempts=4)

    def sizes(self) -> dict[str, int]:
        pages = self.s3.get_paginator("list_objects_v2")
        with _reporting(self.address):
            return {
                stored["Key"].removeprefix(self.prefix): stored["Size"]
                for page in pages.paginate(Bucket=self.bucket, Prefix=self.prefix, Delimiter="/")
                for stored in page.get("Contents", [])
            }

    @contextmanager
    def writing(self, name: str) -> Iterator[Write]:
        """In parts, so that the object appears only if the block ends well."""
        bucket, key = self.bucket, self.prefix + name
        waiting = bytearray()
        parts: list[CompletedPartTypeDef] = []

        def send() -> None:
            number = len(parts) + 1
            sent = self.s3.upload_part(
                Bucket=bucket, Key=key, UploadId=upload, PartNumber=number, Body=bytes(waiting)
            )
            parts.append({"PartNumber": number, "ETag": sent["ETag"]})
            waiting.clear()

        def write(data: bytes) -> None:
            if len(waiting) >= PART_BYTES:
                send()
            waiting.extend(data)

        with _reporting(self.address):
            upload = self.s3.create_multipart_upload(Bucket=bucket, Key=key)["UploadId"]
            try:
                yield write
                send()
                self.s3.complete_multipart_upload(
                    Bucket=bucket, Key=key, UploadId=upload, MultipartUpload={"Parts": parts}
                )
            except BaseException:
                with suppress(BotoCoreError, ClientError):
                    self.s3.abort_multipart_upload(Bucket=bucket, Key=key, UploadId=upload)
                raise

    @contextmanager
    def reading(self, name: str) -> Iterator[IO[bytes]]:
        with _reporting(f"{self.address}/{name}"):
            body = self.s3.get_object(Bucket=self.bucket, Key=self.prefix + name)["Body"]
        with closing(body):
            yield cast(IO[bytes], body)

    def delete(self, name: str) -> None:
        with _reporting(self.address):
            self.s3.delete_object(Bucket=self.bucket, Key=self.prefix + name)

    def delete_abandoned(self, fingerprint: str) -> None:
        with suppress(BotoCoreError, ClientError):
            found = self.s3.list_multipart_uploads(Bucket=self.bucket, Prefix=self.prefix)
            for upload in found.get("Uploads", []):
                is_ours = upload["Key"].endswith(f"-{fingerprint}.zip.age")
                if is_ours and upload["Initiated"] < datetime.now(UTC) - ABANDONED_AFTER:
                    self.s3.abort_multipart_upload(
                        Bucket=self.bucket, Key=upload["Key"], UploadId=upload["UploadId"]
                    )


Place = Folder | Bucket


def is_s3(address: str) -> bool:
    return address.lower().startswith("s3://")


def open_place(settings: Settings, address: str) -> Place:
    if is_s3(address):
        return Bucket(settings, address)
    if "://" in address:
        raise UserError(f"{address} is neither a folder nor an address like s3://BUCKET/FOLDER.")
    return Folder(Path(address).expanduser().absolute())


def list_backups(place: Place) -> list[Stored]:
    """The oldest first. A file with any other name is not Vitrina's."""
    found = []
    for name, size in place.sizes().items():
        if match := NAME.fullmatch(name):
            with suppress(ValueError):
                taken_at = datetime.strptime(match[1], MOMENT).replace(tzinfo=UTC)
                found.append(Stored(taken_at, match[2], size))
    return sorted(found)
