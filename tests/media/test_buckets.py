"""`prepare-bucket` at Yandex Object Storage, simulated from its documented order of checks."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
from pydantic import SecretStr

from vitrina.cli.bucket_check import check
from vitrina.errors import UserError
from vitrina.media.storage import Bucket, is_at_yandex
from vitrina.settings import Settings


class Yandex(ThreadingHTTPServer):
    """A request needs a key or public access, then a policy's leave; or else the object's ACL."""

    policy = None
    has_public_access = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Request)
        self.acls = {}

    def bucket(self, region="ru-central1"):
        settings = Settings(
            s3_bucket="pictures",
            s3_endpoint=f"http://127.0.0.1:{self.server_port}",
            s3_region=region,
            s3_access_key="tests",
            s3_secret_key=SecretStr("tests"),
        )
        return Bucket(settings, "pictures")


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Yandex

    def act(self):
        address, storage = urlsplit(self.path), self.server
        key = address.path.removeprefix("/pictures").lstrip("/")
        query = parse_qs(address.query, keep_blank_values=True)
        if "policy" in query:
            if self.command != "GET":
                storage.policy = self.body.decode() or None
                return 200, ""
            missing = "<Error><Code>NoSuchBucketPolicy</Code></Error>"
            return (200, storage.policy) if storage.policy else (404, missing)
        if not key:
            keys = [key for key in storage.acls if key.startswith(query.get("prefix", [""])[0])]
            rows = "".join(f"<Contents><Key>{key}</Key></Contents>" for key in keys)
            return 200, f"<ListBucketResult>{rows}</ListBucketResult>" if query else ""
        is_known = "Authorization" in self.headers or storage.has_public_access
        if self.command == "GET":
            is_allowed = is_known and (key.startswith("public/") or not storage.policy)
            return 200 if is_allowed or storage.acls[key] == "public-read" else 403, ""
        if storage.policy:
            return 403, "<Error><Code>AccessDenied</Code></Error>"
        if self.command == "PUT":
            storage.acls[key] = self.headers.get("x-amz-acl", "private")
        else:
            del storage.acls[key]
        return 200, ""

    def answer(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, body = self.act()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    do_GET = do_HEAD = do_PUT = do_DELETE = answer


@pytest.fixture
def yandex():
    with Yandex() as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def policy_for(keys):
    allowed = {"Effect": "Allow", "Principal": "*", "Action": ["s3:GetObject"]}
    statement = allowed | {"Resource": [f"arn:aws:s3:::pictures/{keys}"]}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


@pytest.mark.parametrize(
    ("region", "added"), [("ru-central1", []), ("us-east-1", ["arn:aws:s3:::pictures/public/*"])]
)
def test_the_owners_own_policy_stays(yandex, region, added):
    yandex.policy = policy_for("posters/*")
    for _ in range(2):
        yandex.bucket(region).prepare()
    resources = [s["Resource"][0] for s in json.loads(yandex.policy)["Statement"]]
    assert resources == ["arn:aws:s3:::pictures/posters/*", *added]


def test_it_takes_uploads_and_opens_only_what_is_public_whatever_an_earlier_release_left(yandex):
    yandex.policy = policy_for("public/*")
    yandex.acls = {"public/old": "private", "originals/old": "private"}
    bucket = yandex.bucket()
    bucket.prepare()
    check(bucket)
    for key in ("public/new", "originals/new"):
        bucket.put(key, b"picture", "image/png")
    assert yandex.acls == {
        "public/old": "public-read",
        "public/new": "public-read",
        "originals/old": "private",
        "originals/new": "private",
    }


def test_a_bucket_that_shows_the_originals_to_anyone_is_not_called_ready(yandex):
    yandex.has_public_access = True
    with pytest.raises(UserError, match="Turn off the bucket's public access"):
        check(yandex.bucket())


def test_nor_is_one_that_shows_guests_nothing(yandex):
    with pytest.raises(UserError, match="refuses them to guests"):
        check(yandex.bucket(region="us-east-1"))


@pytest.mark.parametrize(
    ("endpoint", "expected"),
    [("https://storage.yandexcloud.net", True), ("http://minio:9000", False)],
)
def test_it_is_known_by_its_address(endpoint, expected):
    assert is_at_yandex(Settings(s3_endpoint=endpoint)) is expected
