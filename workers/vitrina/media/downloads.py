"""Downloads a picture from a host that nobody vouches for."""

import asyncio
import ssl
from contextlib import aclosing
from dataclasses import dataclass, field

import httpx2

from vitrina.media import addresses
from vitrina.media.errors import DownloadError

MEGABYTE = 2**20
# Uncompressed, so that the limit of size bounds the memory too.
HEADERS = {"Accept": "image/*,*/*;q=0.5", "Accept-Encoding": "identity", "User-Agent": "Vitrina"}
TIMEOUTS = httpx2.Timeout(15, connect=5).as_dict()


@dataclass
class Downloader:
    """It has no httpx2 client, and so no proxy, cookie or credential that could reach a host."""

    iiko_url: str
    max_megabytes: int = 32
    max_seconds: float = 60
    max_redirects: int = 5
    resolve: addresses.Resolver = addresses.look_up
    tls: ssl.SSLContext = field(default_factory=httpx2.create_ssl_context)

    async def download(self, address: str) -> bytes:
        try:
            async with asyncio.timeout(self.max_seconds):
                return await self.follow(httpx2.URL(address))
        except (TimeoutError, httpx2.TimeoutException):
            raise DownloadError("TIMEOUT.picture") from None
        except (httpx2.InvalidURL, ValueError):
            raise DownloadError("FORBIDDEN_ADDRESS.invalid") from None
        except (httpx2.TransportError, ssl.SSLError) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise DownloadError("UNREACHABLE.certificate") from None
            raise DownloadError("UNREACHABLE.picture_host", may_pass=True) from None

    async def follow(self, url: httpx2.URL) -> bytes:
        for _ in range(1 + self.max_redirects):
            async with (
                httpx2.AsyncHTTPTransport(verify=self.tls) as transport,
                aclosing(await self.ask(transport, url)) as response,
            ):
                if not response.has_redirect_location:
                    return await self.read(response)
            url = url.join(response.headers["Location"])
        raise DownloadError("TOO_MANY_REDIRECTS.picture")

    async def ask(self, transport: httpx2.AsyncHTTPTransport, url: httpx2.URL) -> httpx2.Response:
        request = httpx2.Request("GET", url, headers=HEADERS, extensions={"timeout": TIMEOUTS})
        return await addresses.send(transport, request, [httpx2.URL(self.iiko_url)], self.resolve)

    async def read(self, response: httpx2.Response) -> bytes:
        if (status := response.status_code) != httpx2.codes.OK:
            may_pass = response.is_server_error or status == httpx2.codes.TOO_MANY_REQUESTS
            raise DownloadError("NOT_SERVED.picture", may_pass, status=status)
        body = bytearray()
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > self.max_megabytes * MEGABYTE:
                raise DownloadError("BODY_TOO_LARGE.picture", megabytes=self.max_megabytes)
        if not body:
            raise DownloadError("EMPTY_FILE.no_bytes")
        return bytes(body)
