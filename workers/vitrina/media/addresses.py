"""Decides where a request may go when its address is data: a picture's, or a receiver's."""

import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

import httpx2
from anyio import to_thread

from vitrina.media.errors import DownloadError

Resolver = Callable[[str], Awaitable[list[str]]]

GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
# Python before 3.11.10 takes most of this range for global.
PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")


async def look_up(host: str) -> list[str]:
    # Not on the event loop's few threads, where a slow name server would hold up calls to iiko.
    found = await to_thread.run_sync(
        socket.getaddrinfo, host, None, 0, socket.SOCK_STREAM, abandon_on_cancel=True
    )
    return [str(address[0]) for *_, address in found]


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        translated = ip_address(address.packed[-4:]) if address in NAT64 else None
        if carried := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(carried))
        return address in GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast and address not in PROTOCOL_ASSIGNMENTS


async def permitted_hosts(
    url: httpx2.URL, trusted: Sequence[httpx2.URL], resolve: Resolver
) -> list[str]:
    """What to connect to. A name is resolved only here, so it cannot change once it is checked."""
    if url.userinfo:
        raise DownloadError("FORBIDDEN_ADDRESS.login")
    if (url.scheme, url.raw_host, url.port) in [(t.scheme, t.raw_host, t.port) for t in trusted]:
        return [url.host]
    if url.scheme != "https" or not url.raw_host:
        raise DownloadError("FORBIDDEN_ADDRESS.not_https")
    try:
        found = await resolve(url.raw_host.decode("ascii"))
    except OSError:
        raise DownloadError("UNREACHABLE.unknown_host", may_pass=True) from None
    if not all(map(is_public, found)):
        raise DownloadError("FORBIDDEN_ADDRESS.not_public")
    return found


async def send(
    transport: httpx2.AsyncHTTPTransport,
    request: httpx2.Request,
    trusted: Sequence[httpx2.URL],
    resolve: Resolver = look_up,
) -> httpx2.Response:
    """Sends to a public HTTPS address, or to one of the trusted origins, and to nothing else."""
    url = request.url
    if not 0 <= (url.port or 0) < 2**16:
        raise httpx2.InvalidURL("no such port")
    *earlier, last = await permitted_hosts(url, trusted, resolve)
    for host in earlier:
        with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
            return await transport.handle_async_request(request_through(host, request))
    return await transport.handle_async_request(request_through(last, request))


def request_through(host: str, request: httpx2.Request) -> httpx2.Request:
    """Connects to `host`, whose certificate must bear the name that the request was made for."""
    return httpx2.Request(
        request.method,
        request.url.copy_with(host=host),
        headers=request.headers,
        content=request.content,
        extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode("ascii")},
    )
