"""Large uploads and answers wait in the temporary folder, so slow visitors cost no memory."""

import contextlib
import logging
import sys
import tempfile
from collections.abc import Iterable
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.buffers import OverflowableBuffer
from waitress.utilities import Error

from calculators.messages import Message
from ratingdesk.site.prefixes import code_in
from ratingdesk.translations.translation import ENGLISH, said_in

LARGE_UPLOAD = 128 * 1024
LARGE_ANSWER = 1024 * 1024

_log = logging.getLogger("ratingdesk")
_NO_ROOM = Message(
    "The server has no room for this, because its temporary folder is full or cannot be written "
    "to. Try a smaller file, or tell whoever runs the site."
)


class NoRoom(Error):
    code = 507
    reason = "Insufficient Storage"

    def __init__(self, code: str = ENGLISH) -> None:
        super().__init__(said_in(code, _NO_ROOM))


def check_folder() -> None:
    try:
        _on_disk([bytes(LARGE_ANSWER)]).close()
    except OSError as error:
        _warn(error)


def _warn(error: OSError) -> None:
    _log.warning(
        "The temporary folder is full or cannot be written to, so large imports are refused. "
        "Free some space, or set TMPDIR to another folder. (%s)",
        error,
    )


def _on_disk(parts: Iterable[bytes]) -> IO[bytes]:
    with contextlib.ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        file.writelines(parts)
        file.seek(0)
        on_failure.pop_all()
    return file


class UploadBuffer(OverflowableBuffer):
    """Without room it discards the rest: a browser reads no refusal until it has sent it all."""

    is_lost = False

    def append(self, s: bytes) -> None:
        if self.is_lost:
            return
        try:
            super().append(s)
        except OSError as error:
            self.is_lost = True
            _warn(error)
            with contextlib.suppress(OSError):  # closing tries the write again
                self.close()


def with_large_answers_on_disk(app: WSGIApplication) -> WSGIApplication:
    """waitress would do this too, but after the headers, when it is too late to refuse."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length, code = 0, code_in(environ["PATH_INFO"])

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            nonlocal length
            length = int(dict(headers).get("Content-Length", 0))
            return start_response(status, headers, exc_info)

        body = app(environ, start)
        if length < LARGE_ANSWER or environ["REQUEST_METHOD"] == "HEAD":
            return body
        try:
            stored: Iterable[bytes] = environ["wsgi.file_wrapper"](_on_disk(body))
            return stored
        except OSError as error:
            _warn(error)
            status, headers, text = NoRoom(code).to_response("ratingdesk")
            start_response(status, [*headers, ("Content-Length", str(len(text)))], sys.exc_info())
            return [text]  # type: ignore[list-item]  # it is bytes; the stubs say str
        finally:
            if hasattr(body, "close"):
                body.close()

    return answer
