"""Why an input is refused."""

from calculators.messages import Message


class ReadError(ValueError):
    def __init__(self, message: str, line: int | None = None) -> None:
        if line:
            message = Message("Line {line}: {problem}", line=line, problem=message)
        super().__init__(message)
        self.message = message  # unlike str(error), it can still be translated


class UnreadableError(ReadError):
    """Not a format that we know, or a part of one that makes no sense."""


class PairingsError(UnreadableError):
    """One round's boards, which hold results but not all of anyone's."""


class AmbiguousError(ReadError):
    """It can be read in two ways."""


class ContradictionError(ReadError):
    """Two parts of it cannot both be true."""


class CutShortError(ReadError):
    """A part is missing."""


class TooLargeError(ReadError):
    """Past one of the stated limits."""


class StoppedError(ReadError):
    """The server could not finish reading it. The input may well be sound."""


def quoted(text: str) -> str:
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    return Message("“{text}”", text=shown)
