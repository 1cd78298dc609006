"""Providers read one policy differently, so a prepared bucket is tried out."""

import httpx2

from vitrina.errors import UserError
from vitrina.media.storage import Bucket


def check(bucket: Bucket) -> None:
    if not _can_anyone_read(bucket, "public/vitrina-probe"):
        raise UserError(
            "The bucket takes uploads, but refuses them to guests. "
            "Let anyone read public/ in the provider's console."
        )
    if _can_anyone_read(bucket, "originals/vitrina-probe"):
        raise UserError(
            "Anyone can read the pictures as they were uploaded, with the place where they "
            "were taken. Turn off the bucket's public access in the provider's console."
        )


def _can_anyone_read(bucket: Bucket, key: str) -> bool:
    # As nginx asks: by path, and unsigned.
    address = f"{bucket.s3.meta.endpoint_url.rstrip('/')}/{bucket.name}/{key}"
    bucket.put(key, b"probe", "text/plain")
    try:
        return httpx2.get(address, trust_env=False).is_success
    except httpx2.TransportError as error:
        raise UserError(f"Could not read {address}: {error}") from error
    finally:
        bucket.delete(key)
