"""Sentences that can be translated.

Each is a `str` whose value is the English text, and which also remembers how it was made. An
f-string, a slice or a join forgets that, so write every sentence whole and pass its parts as
arguments. `pybabel extract -k Message -k Plural:1,2` finds them.
"""

from collections.abc import Sequence
from typing import Any, Protocol, Self


class Language(Protocol):
    """What a language other than English supplies."""

    def __hash__(self) -> int: ...

    def gettext(self, msgid: str, /) -> str: ...

    def ngettext(self, msgid: str, plural: str, count: int, /) -> str: ...

    def figure(self, english: str, /) -> str:
        """A number like 1,234.5, with this language's marks."""

    def listing(self, items: Sequence[str], joiner: str, /) -> str:
        """`joiner` is "and" or "or"."""

    def month(self, year: int, month: int, /) -> str: ...


class Wording(str):
    """English text that can be said in another language."""

    def in_language(self, language: Language) -> str:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses are made from their parts, which a copy must not format a second time.
        return _restored, (type(self), str(self)), vars(self)


def _restored(kind: type[Wording], english: str) -> Wording:
    return str.__new__(kind, english)


def said(value: Any, language: Language | None) -> Any:
    """None stands for English. What is not a `Wording` comes back as it is."""
    return value.in_language(language) if language and isinstance(value, Wording) else value


class Message(Wording):
    """A whole sentence or label, with `{name}` where each argument goes."""

    msgid: str
    arguments: dict[str, object]

    def __new__(cls, msgid: str, /, **arguments: object) -> Self:
        message = str.__new__(cls, msgid.format_map(arguments))
        message.msgid, message.arguments = msgid, arguments
        return message

    def in_language(self, language: Language) -> str:
        arguments = {name: said(value, language) for name, value in self.arguments.items()}
        return self._pattern(language).format_map(arguments)

    def _pattern(self, language: Language) -> str:
        return language.gettext(self.msgid)


class Plural(Message):
    """A sentence whose form depends on a number, which `{count}` shows."""

    plural: str
    number: int

    def __new__(cls, msgid: str, plural: str, number: int, /, **arguments: object) -> Self:
        arguments = {"count": Figure(f"{number:,}"), **arguments}
        message = super().__new__(cls, msgid if number == 1 else plural, **arguments)
        message.msgid, message.plural, message.number = msgid, plural, number
        return message

    def _pattern(self, language: Language) -> str:
        return language.ngettext(self.msgid, self.plural, self.number)


class Figure(Wording):
    """A number, written with English marks."""

    def in_language(self, language: Language) -> str:
        return language.figure(str(self))


class Listing(Wording):
    """A, B and C."""

    items: tuple[str, ...]
    joiner: str

    def __new__(cls, items: Sequence[str], joiner: str = "and") -> Self:
        english = f"{', '.join(items[:-1])} {joiner} {items[-1]}" if items[1:] else "".join(items)
        listing = str.__new__(cls, english)
        listing.items, listing.joiner = tuple(items), joiner
        return listing

    def in_language(self, language: Language) -> str:
        return language.listing([said(item, language) for item in self.items], self.joiner)


class Sentences(Wording):
    """Whole sentences, one after another. Those that are None or empty are left out."""

    parts: tuple[str, ...]

    def __new__(cls, *sentences: str | None) -> Self:
        parts = tuple(filter(None, sentences))
        joined = str.__new__(cls, " ".join(parts))
        joined.parts = parts
        return joined

    def in_language(self, language: Language) -> str:
        return " ".join(said(part, language) for part in self.parts)
