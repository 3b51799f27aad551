"""Fetches files from FIDE's folder of downloads."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from ratingdesk import __version__
from ratingdesk.ratinglist.loading import Progress
from ratingdesk.ratinglist.model import ListError

SILENT_SECONDS = 60
MOST_SECONDS = 3600
MOST_BYTES = 500_000_000  # ten times the largest list
_PROGRESS_BYTES = 5_000_000
_BY_HAND = (
    "read FIDE's terms, download players_list.zip from ratings.fide.com at home, and run "
    "“ratingdesk list load FILE” here."
)


class Saved(NamedTuple):
    path: Path
    edition: str


class Downloads:
    def __init__(self, base: str, folder: Path, say: Progress) -> None:
        self.base, self.folder, self._say = base.rstrip("/"), folder, say

    def edition(self, name: str) -> str:
        """What tells this version of a file from others, without fetching it. It may be empty."""
        with self._asking("HEAD", name) as response:
            return _edition(response) if response.is_success else ""

    def save(self, name: str) -> Saved | None:
        """None if there is no such file."""
        self._say(f"Downloading {self.base}/{name}")
        with self._asking("GET", name) as response:
            if response.status_code == httpx.codes.NOT_FOUND:
                self._say("It is not there")
                return None
            if not response.is_success:
                raise refusal(f"{response.url} answered {response.status_code}.")
            self._write(response, path := self.folder / name)
        with path.open("rb") as file:
            if file.peek().lstrip().startswith(b"<"):
                raise refusal(f"{response.url} is a web page, not one of FIDE's lists.")
        return Saved(path, _edition(response))

    @contextmanager
    def _asking(self, method: str, name: str) -> Iterator[httpx.Response]:
        address = f"{self.base}/{name}"
        try:
            with _client() as client, client.stream(method, address) as response:
                yield response
        except httpx.RemoteProtocolError:
            raise refusal(f"the download of {address} was cut short.") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise refusal(f"the download of {address} failed ({error}).") from None

    def _write(self, response: httpx.Response, path: Path) -> None:
        deadline = time.monotonic() + MOST_SECONDS
        with path.open("wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                if file.tell() > MOST_BYTES:
                    size = MOST_BYTES // 10**6
                    raise ListError(f"{response.url} is over {size} MB, so not a list.")
                if time.monotonic() > deadline:
                    raise refusal(f"{response.url} took over {MOST_SECONDS // 60} minutes.")
                if file.tell() % _PROGRESS_BYTES < len(chunk):
                    self._say(f"Downloaded {file.tell() // 10**6} MB")


def refusal(cause: str) -> ListError:
    hint = "FIDE refuses many hosting providers' addresses"
    return ListError(f"{cause} {hint}: if this lasts, {_BY_HAND}")


def _client() -> httpx.Client:
    headers = {"User-Agent": f"RatingDesk/{__version__}"}
    try:
        return httpx.Client(headers=headers, timeout=SILENT_SECONDS, follow_redirects=True)
    except (ImportError, ValueError, httpx.InvalidURL):
        raise ListError(
            "the proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY is a SOCKS proxy or no valid "
            f"address. Name an HTTP proxy there, or none. Or else {_BY_HAND}"
        ) from None


def _edition(response: httpx.Response) -> str:
    """A length alone would not do: the lines of a list have a fixed width."""
    date, tag, size = map(response.headers.get, ("Last-Modified", "ETag", "Content-Length"))
    return ascii((date, tag, size)) if date or tag else ""
