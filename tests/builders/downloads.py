"""A stand-in for FIDE's folder of downloads."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.builders.servers import HOST


class _Download(BaseHTTPRequestHandler):
    server: "Folder"

    def do_GET(self) -> None:
        self.server.asked.append(f"{self.command} {self.path}")
        status, body, headers = self.server.files.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)
        if "Stall" in headers:
            self.rfile.read()

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """It keeps a list instead."""


class Folder(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__((HOST, 0), _Download)
        self.files: dict[str, tuple[int, bytes, dict[str, object]]] = {}
        self.asked: list[str] = []
        self.url = f"http://{HOST}:{self.server_port}/d"

    def put(
        self, name: str, body: bytes, status: int = 200, headers: dict[str, object] | None = None
    ) -> None:
        self.files[f"/d/{name}"] = status, body, headers or {}


@contextmanager
def downloads() -> Iterator[Folder]:
    with Folder() as folder:
        Thread(target=folder.serve_forever, args=(0.01,)).start()
        try:
            yield folder
        finally:
            folder.shutdown()
