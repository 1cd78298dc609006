"""Where pictures may come from. No name is really resolved here, and only loopback is called."""

import asyncio
import socket
import ssl
import subprocess
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

import httpx2
import pytest

from tests.media.hosts import Host, Reply, reply, running_host
from vitrina.media import addresses
from vitrina.media.downloads import MEGABYTE, Downloader
from vitrina.media.errors import DownloadError

PUBLIC = ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
NOT_PUBLIC = [
    *("0.0.0.0", "127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.169.254"),
    *("100.100.100.200", "192.0.0.192", "198.18.0.1", "224.0.0.1", "255.255.255.255"),
    *("::", "::1", "fe80::1", "fec0::1", "fd00:ec2::254", "ff0e::1", "2001::1", "64:ff9b:1::1"),
    *("::10.0.0.1", "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
]


def resolver(*found: str) -> addresses.Resolver:
    async def resolve(_: str) -> list[str]:
        if not found:
            raise socket.gaierror
        return list(found)

    return resolve


def verdict(address: str, *found: str) -> list[str] | str:
    iiko = httpx2.URL("http://iiko.test:8000/api")
    try:
        return asyncio.run(addresses.permitted_hosts(httpx2.URL(address), [iiko], resolver(*found)))
    except DownloadError as error:
        return str(error)


def download(iiko: Host, address: str, **options: Any) -> bytes | str:
    """The picture, or the code of the failure. Every name stands for loopback."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    downloader = Downloader(iiko.url, **{"resolve": resolver("127.0.0.1"), "tls": tls} | options)
    try:
        return asyncio.run(downloader.download(address))
    except DownloadError as error:
        return error.code + (", may pass" if error.may_pass else "")


@pytest.fixture
def origin() -> Iterator[Host]:
    with running_host() as host:
        yield host


def test_only_addresses_of_the_internet_are_public() -> None:
    assert list(filter(addresses.is_public, PUBLIC + NOT_PUBLIC)) == PUBLIC


@pytest.mark.parametrize(
    ("address", "found", "expected"),
    [
        ("https://cdn.test/a.png", PUBLIC, PUBLIC),
        ("http://IIKO.test:8000/a.png", [], ["iiko.test"]),
        ("https://cdn.test/a.png", [*PUBLIC, "10.0.0.1"], "is not a public one"),
        ("https://iiko.test:8000/a.png", ["10.0.0.1"], "is not a public one"),
        ("http://iiko.test:8001/a.png", PUBLIC, "is not an HTTPS one"),
        ("http://iiko.test.cdn.test:8000/a.png", PUBLIC, "is not an HTTPS one"),
        ("file:///a.png", PUBLIC, "is not an HTTPS one"),
        ("a.png", PUBLIC, "is not an HTTPS one"),
        ("https://iiko.test@cdn.test/a.png", PUBLIC, "holds a login"),
        ("https://cdn.test/a.png", [], "was not found"),
    ],
)
def test_an_address_is_public_https_or_iikos_own(
    address: str, found: list[str], expected: list[str] | str
) -> None:
    given = verdict(address, *found)
    assert given == expected if isinstance(expected, list) else expected in given


def test_a_redirect_is_checked_like_the_first_address(origin: Host) -> None:
    with running_host() as other:
        origin.replies = {
            "/a.png": reply(200, b"pixels"),
            "/near": reply(302, Location="a.png"),
            "/loop": reply(301, Location="/loop"),
            "/plain": reply(307, Location=f"{other.url}/a.png"),
            "/private": reply(302, Location=f"https://cdn.test:{other.server_port}/a.png"),
            "/nonsense": reply(302, Location="https://cdn.test:99999/"),
            "/broken": reply(302, Location="https://[cdn.test/"),
        }
        assert {path: download(origin, origin.url + path) for path in origin.replies} == {
            "/a.png": b"pixels",
            "/near": b"pixels",
            "/loop": "TOO_MANY_REDIRECTS",
            **dict.fromkeys(["/plain", "/private", "/nonsense", "/broken"], "FORBIDDEN_ADDRESS"),
        }
        assert other.asked == []


def test_the_checked_address_is_called_and_must_prove_the_name(
    origin: Host, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=cdn.test"]
    files = ["-keyout", str(key), "-out", str(certificate)]
    subprocess.run([*command, "-addext", "subjectAltName=DNS:cdn.test", *files], check=True)
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(certificate, key)
    trusting = ssl.create_default_context(cafile=certificate)
    monkeypatch.setattr(addresses, "is_public", lambda address: address == "127.0.0.1")
    looked_up = []
    real_lookup = socket.getaddrinfo

    def loopback_only(host: str | bytes, *rest: Any, **options: Any) -> Any:
        looked_up.append(host)
        return real_lookup("127.0.0.1", *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with running_host(serving) as cdn:
        cdn.replies["/a.png"] = reply(200, b"pixels")
        name = f"cdn.test:{cdn.server_port}"
        got = download(origin, f"https://{name}/a.png", tls=trusting, resolve=addresses.look_up)
        assert (got, looked_up) == (b"pixels", ["cdn.test"])
        assert download(origin, f"https://other.{name}/a.png", tls=trusting) == "UNREACHABLE"
        assert [headers["Host"] for _, headers in cdn.asked] == [name]


def test_a_host_gets_no_cookie_and_no_proxy_is_used(
    origin: Host, monkeypatch: pytest.MonkeyPatch
) -> None:
    origin.replies = {
        "/first": reply(302, Location="/a.png", Set_Cookie="session=1"),
        "/a.png": reply(200, b"pixels"),
    }
    with running_host() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert download(origin, f"{origin.url}/first") == b"pixels"
        assert proxy.asked == []
    sent = {name for _, headers in origin.asked for name in headers}
    assert sent == {"Host", "Accept", "Accept-Encoding", "User-Agent"}


def endless(request: BaseHTTPRequestHandler) -> None:
    request.send_response(200)
    request.end_headers()
    while True:
        request.wfile.write(bytes(MEGABYTE))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (reply(404, b"gone"), "NOT_SERVED"),
        (reply(503), "NOT_SERVED, may pass"),
        (reply(200), "EMPTY_FILE"),
        (reply(200, b"half", Content_Length="8"), "UNREACHABLE, may pass"),
        (endless, "BODY_TOO_LARGE"),
    ],
)
def test_a_bad_reply_has_its_reason(origin: Host, answer: Reply, expected: str) -> None:
    origin.replies["/a.png"] = answer
    assert download(origin, f"{origin.url}/a.png") == expected


def test_a_host_that_never_answers_is_given_up(origin: Host) -> None:
    given_up = threading.Event()

    def silent(_: BaseHTTPRequestHandler) -> None:
        given_up.wait()

    origin.replies["/a.png"] = silent
    try:
        assert download(origin, f"{origin.url}/a.png", max_seconds=0.05) == "TIMEOUT"
    finally:
        given_up.set()
