"""What is refused before the site sees it names the product's limits, not waitress's settings."""

from waitress.parser import HTTPRequestParser
from waitress.utilities import Error, RequestEntityTooLarge, RequestHeaderFieldsTooLarge

from calculators.messages import Message
from ratingdesk.rating.scorecard import MAX_GAMES
from ratingdesk.readers.limits import TOO_LARGE
from ratingdesk.serving.spooling import NoRoom, UploadBuffer
from ratingdesk.site.prefixes import code_in
from ratingdesk.translations.translation import said_in

ADDRESS_KB = 128
_OPENING = 32  # bytes, which hold a method and a language's prefix
_TOO_LONG = Message(
    "An address is limited to {size} kB and {games} games.", size=ADDRESS_KB, games=MAX_GAMES
)


class _AddressTooLong(Error):
    code = 414
    reason = "URI Too Long"


class RefusingParser(HTTPRequestParser):
    upload: UploadBuffer | None = None
    opening = b""  # for the language: waitress drops an address that is too long

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = self.upload = UploadBuffer(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        self.opening += data[: _OPENING - len(self.opening)]
        consumed = super().received(data)
        if isinstance(self.error, RequestEntityTooLarge):
            self.error = RequestEntityTooLarge(TOO_LARGE)
        elif isinstance(self.error, RequestHeaderFieldsTooLarge):
            self.error = _AddressTooLong(_TOO_LONG)
        elif self.completed and self.upload is not None and self.upload.is_lost:
            self.error = NoRoom()
        if self.error is not None:
            path = self.opening.decode("latin-1").partition(" ")[2]
            self.error.body = said_in(code_in(path), self.error.body)
        return consumed
