"""A plain HTTP client for the loopback servers of `serving`."""

from http.client import HTTPConnection
from typing import NamedTuple

from tests.builders.servers import HOST


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


def send(
    port: int, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
) -> Reply:
    connection = HTTPConnection(HOST, port, timeout=120)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, dict(response.getheaders()), response.read())
    finally:
        connection.close()


def multipart(data: bytes, is_paste: bool = False) -> tuple[bytes, dict[str, str]]:
    """The body and headers of an import."""
    field = b'name="text"' if is_paste else b'name="file"; filename="event"'
    body = b"--edge\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n--edge--\r\n" % (field, data)
    return body, {"Content-Type": "multipart/form-data; boundary=edge"}


def upload(port: int, data: bytes, path: str = "/import") -> Reply:
    return send(port, path, *multipart(data))
