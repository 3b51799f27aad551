"""Addresses as this request's visitor needs them: in their language, and behind any proxy."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from flask import request
from pydantic import TypeAdapter

from ratingdesk.forms.addresses import address_of
from ratingdesk.rating.scorecard import Scorecard

LARGEST_FORM = 128 * 1024  # of one that is posted in place of an address


def on_site(address: str) -> str:
    return quote(request.script_root) + address


def absolute(path: str) -> str:
    return f"{request.scheme}://{request.host}{path}"


def as_json(
    shape: TypeAdapter[Any],
    answer: object,
    root: str | None = None,
    locate: Callable[[Scorecard], str] = address_of,
) -> bytes:
    """`root` is what stands before each address in it. By default it is this request's."""
    start = on_site("") if root is None else root
    return shape.dump_json(answer, by_alias=True, context=lambda card: start + locate(card))
