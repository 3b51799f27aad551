"""The language of the page being drawn. Outside `speaking`, it is English."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from calculators.messages import Language, said

_current: ContextVar[Language | None] = ContextVar("language", default=None)
current_language = _current.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def translated(value: Any) -> Any:
    language = _current.get()
    return said(value, language) if language else value


def gettext(msgid: str) -> str:
    language = _current.get()
    return language.gettext(msgid) if language else msgid


def ngettext(msgid: str, plural: str, count: int) -> str:
    if language := _current.get():
        return language.ngettext(msgid, plural, count)
    return msgid if count == 1 else plural
