"""Objects by key, in a folder or an S3 bucket. Only those under public/ are ever served."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from pydantic import SecretStr

from vitrina import whole_file
from vitrina.media.errors import StorageError
from vitrina.settings import Settings

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except (OSError, BotoCoreError, ClientError) as error:
        raise StorageError(error) from error


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    @reporting()
    def put(self, key: str, data: bytes, _mime: str) -> None:
        path = self.root / key
        is_public = key.startswith("public/")
        path.parent.mkdir(mode=0o755 if is_public else 0o700, parents=True, exist_ok=True)
        # The database lets go of an upload once this returns.
        with whole_file.writing(path, 0o644 if is_public else 0o600) as file:
            file.write(data)
        # Root restores backups, into a folder that is the worker's.
        if os.geteuid() == 0:
            owner = self.root.stat()
            for made in (path.parent, path):
                os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)

    @reporting()
    def get(self, key: str) -> bytes:
        return (self.root / key).read_bytes()

    @reporting()
    def delete(self, key: str) -> None:
        (self.root / key).unlink(missing_ok=True)


def is_at_yandex(settings: Settings) -> bool:
    host = urlsplit(settings.s3_endpoint or "").hostname or ""
    is_its_region = settings.s3_region == "ru-central1"
    return is_its_region or host.endswith((".yandexcloud.net", ".yandexcloud.kz"))


def s3_client(
    endpoint: str | None, region: str, access_key: str, secret_key: SecretStr, attempts: int = 2
) -> "S3Client":
    return boto3.client(
        "s3",
        endpoint_url=endpoint,
        region_name=region,
        # Always given, so that boto3 never goes looking for credentials elsewhere.
        aws_access_key_id=access_key,
        aws_secret_access_key=secret_key.get_secret_value(),
        config=Config(
            connect_timeout=5,
            read_timeout=30,
            retries={"total_max_attempts": attempts},
            # Many S3 services lack the checksums that boto3 otherwise insists on.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        ),
    )


class Bucket:
    def __init__(self, settings: Settings, name: str) -> None:
        self.name = name
        # A policy there denies all that it does not allow, our own uploads too, and by itself lets
        # no guest in. An object's ACL does.
        self.publishes_by_acl = is_at_yandex(settings)
        self.s3 = s3_client(
            settings.s3_endpoint, settings.s3_region, settings.s3_access_key, settings.s3_secret_key
        )

    @reporting()
    def put(self, key: str, data: bytes, mime: str) -> None:
        put = partial(
            self.s3.put_object,
            Bucket=self.name,
            Key=key,
            Body=data,
            ContentType=mime,
            CacheControl="public, max-age=31536000, immutable",
        )
        if self.publishes_by_acl and key.startswith("public/"):
            put(ACL="public-read")
        else:
            put()

    @reporting()
    def get(self, key: str) -> bytes:
        return self.s3.get_object(Bucket=self.name, Key=key)["Body"].read()

    @reporting()
    def delete(self, key: str) -> None:
        self.s3.delete_object(Bucket=self.name, Key=key)

    @reporting()
    def prepare(self) -> None:
        """Makes the bucket if it is new, and lets anyone read what is under public/."""
        try:
            self.s3.head_bucket(Bucket=self.name)
        except ClientError:
            self.s3.create_bucket(Bucket=self.name)
        opening = {
            "Effect": "Allow",
            "Action": ["s3:GetObject"],
            "Resource": [f"arn:aws:s3:::{self.name}/public/*"],
        }
        found = self._statements()
        statements = [s for s in found if not opening.items() <= s.items() or "Condition" in s]
        if not self.publishes_by_acl:
            statements.append(opening | {"Principal": "*"})
        if statements:
            policy = json.dumps({"Version": "2012-10-17", "Statement": statements})
            self.s3.put_bucket_policy(Bucket=self.name, Policy=policy)
        elif found:
            self.s3.delete_bucket_policy(Bucket=self.name)
        if self.publishes_by_acl:
            self._open_each_object()

    def _statements(self) -> list[dict[str, object]]:
        try:
            found = json.loads(self.s3.get_bucket_policy(Bucket=self.name)["Policy"])["Statement"]
        except ClientError as error:
            if error.response["Error"]["Code"] != "NoSuchBucketPolicy":
                raise
            return []
        return found if isinstance(found, list) else [found]

    def _open_each_object(self) -> None:
        pages = self.s3.get_paginator("list_objects_v2")
        for page in pages.paginate(Bucket=self.name, Prefix="public/"):
            for stored in page.get("Contents", []):
                self.s3.put_object_acl(Bucket=self.name, Key=stored["Key"], ACL="public-read")


def open_storage(settings: Settings) -> Folder | Bucket:
    if settings.s3_bucket:
        return Bucket(settings, settings.s3_bucket)
    return Folder(settings.folder("media"))
