"""One page from a site, within limits of time, size and place."""

import asyncio
import gzip
import io
import time
import zlib
from collections.abc import Sized
from email.utils import mktime_tz, parsedate_tz
from typing import cast
from urllib.parse import urlsplit

import httpx

from ratingdesk import __version__
from ratingdesk.readers.limits import MEGABYTE
from ratingdesk.remote.errors import (
    FollowingError,
    GarbledError,
    LedAwayError,
    NoSuchUserError,
    OversizeError,
    SiteDownError,
    SiteSlowError,
)
from ratingdesk.remote.pace import Pace
from ratingdesk.settings import REAL_SITES

MAX_PAGE_BYTES = 8 * MEGABYTE
_MOST_REDIRECTS = 3


def is_same_origin(base: str, address: str) -> bool:
    return urlsplit(address)[:2] == urlsplit(base.casefold())[:2]


class Fetcher:
    missing: type[FollowingError] = NoSuchUserError  # what a 404 means

    def __init__(
        self,
        base: str,
        pace: Pace,
        seconds: float,
        contact: str = "",
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        """`seconds` is for the whole of one request."""
        self._base = base
        self._pace, self._seconds, self._transport = pace, seconds, transport
        about = f"; +{contact}" if contact.isascii() and contact.isprintable() and contact else ""
        self._headers = {
            "User-Agent": f"RatingDesk/{__version__} (chess rating calculator{about})",
            "Accept-Encoding": "gzip",
        }
        self._certificates = httpx.create_ssl_context()

    def get(self, path: str, accept: str = "*/*") -> str:
        return self._redirected(self._base + path, accept)[1]

    def _may_follow(self, address: str) -> bool:
        return is_same_origin(self._base, address)

    def _redirected(self, address: str, accept: str) -> tuple[httpx.URL, str]:
        cookies = httpx.Cookies()
        for _ in range(1 + _MOST_REDIRECTS):
            self._pace.wait()
            try:
                # httpx times each read alone. Only a task can be given a limit for them all.
                response, body = asyncio.run(self._request(address, accept, cookies))
            except (TimeoutError, httpx.TimeoutException):
                raise SiteSlowError from None
            except (httpx.HTTPError, httpx.InvalidURL):
                raise SiteDownError from None
            self._pace.answered(response.status_code, _retry_after(response))
            if response.next_request is None:
                break
            address = str(response.next_request.url)
            if not self._may_follow(address):
                raise LedAwayError
            cookies.update(response.cookies)
        else:
            raise LedAwayError
        if response.status_code in (404, 410):
            raise self.missing
        if response.status_code != 200:
            if response.status_code == 429 or "Retry-After" in response.headers:
                self._pace.check()
            raise SiteDownError
        return response.url, body.decode("utf-8", "replace")

    async def _request(
        self, address: str, accept: str, cookies: httpx.Cookies
    ) -> tuple[httpx.Response, bytes]:
        client = httpx.AsyncClient(
            headers=self._headers | {"Accept": accept},
            cookies=cookies,
            verify=self._certificates,
            timeout=self._seconds,
            transport=self._transport,
            trust_env=self._base in REAL_SITES.values(),  # a proxy is no way to a stand-in
        )
        async with (
            asyncio.timeout(self._seconds),
            client,
            client.stream("GET", address) as response,
        ):
            return response, await _body(response) if response.status_code == 200 else b""


async def _body(response: httpx.Response) -> bytes:
    """httpx would inflate each piece whole, to a thousand times its size."""
    encoding = response.headers.get("Content-Encoding", "identity").casefold()
    if encoding not in ("gzip", "identity"):
        raise GarbledError
    body = bytearray()
    async for piece in cast(httpx.AsyncByteStream, response.stream):
        body += piece
        _check_size(body)
    if encoding == "identity":
        return bytes(body)
    try:
        with gzip.open(io.BytesIO(body)) as packed:
            page = packed.read(MAX_PAGE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise GarbledError from None
    _check_size(page)
    return page


def _check_size(page: Sized) -> None:
    if len(page) > MAX_PAGE_BYTES:
        raise OversizeError


def _retry_after(response: httpx.Response) -> float | None:
    """In seconds, whether it is given so or as a date."""
    text = response.headers.get("Retry-After", "").strip()
    if text.isascii() and text.isdigit():
        return float(text)
    try:
        when = parsedate_tz(text)
        return None if when is None else mktime_tz(when) - time.time()
    except (ValueError, OverflowError):
        return None
