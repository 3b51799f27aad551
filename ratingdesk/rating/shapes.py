"""Annotations that say how a result's fields go into JSON."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import Field, GetPydanticSchema, WithJsonSchema
from pydantic_core import core_schema as schema

from ratingdesk.notes import Note
from ratingdesk.rating.scorecard import Scorecard

T = TypeVar("T")


def _written_by(write: Callable[[Any, Any], Any], shape: schema.CoreSchema) -> GetPydanticSchema:
    writer = schema.plain_serializer_function_ser_schema(write, info_arg=True, return_schema=shape)
    return GetPydanticSchema(lambda *_: schema.any_schema(serialization=writer))


PageOnly = Annotated[T, GetPydanticSchema(lambda *_: schema.any_schema()), Field(exclude=True)]
"""For a field that a page uses, and that is no part of the JSON."""
IfAny = Annotated[T | None, Field(exclude_if=lambda value: value is None)]
"""For a field that the JSON leaves out when it is None."""
Number = Annotated[int | float, WithJsonSchema({"type": "number"})]
"""A K of 20 stays 20 in JSON, not 20.0."""
Notes = Annotated[
    list[Note],
    _written_by(lambda notes, _: [n.text for n in notes], schema.list_schema(schema.str_schema())),
]
"""The JSON has their text alone."""
AsUrl = Annotated[
    Scorecard | None,
    _written_by(
        lambda card, info: info.context(card) if card and card.has_address else None,
        schema.nullable_schema(schema.str_schema()),
    ),
    Field(serialization_alias="url"),
]
"""The JSON has the scorecard's address, from the function that is passed as pydantic's context."""
