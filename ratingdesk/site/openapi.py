"""An OpenAPI description of the API, derived from the forms and the typed answers."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, Response, jsonify, request, url_for
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema
from werkzeug.datastructures import MultiDict
from wtforms import Field

from ratingdesk import __version__
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.fields import Schema, TypedField, is_given
from ratingdesk.forms.following import FollowForm
from ratingdesk.forms.importing import ImportForm
from ratingdesk.forms.members import GroupForm
from ratingdesk.site import catalogue, status
from ratingdesk.site import players as ratinglist
from ratingdesk.site.following.answer import FOLLOWED_JSON
from ratingdesk.site.importing.export import IMPORT_JSON
from ratingdesk.site.people.table import GROUP_JSON
from ratingdesk.site.prefixes import unprefixed
from ratingdesk.site.profile import answer as profile
from ratingdesk.site.profile.finding import ProfileForm

blueprint = Blueprint("openapi", __name__, url_prefix="/api/v1")

_SCHEMAS = "#/components/schemas/"
_ERRORS = {
    "type": "object",
    "required": ["errors"],
    "properties": {
        "errors": {
            "type": "object",
            "additionalProperties": {"type": "array", "items": {"type": "string"}},
        }
    },
}


class Operation(NamedTuple):
    name: str
    method: str
    title: str
    summary: str
    form: CalculatorForm  # holding the example
    example: str  # a query
    answer: TypeAdapter[Any]
    endpoint: str = ""  # if it is not a mode's
    failures: tuple[tuple[str, str], ...] = ()  # its own statuses, and what each means

    @property
    def path(self) -> str:
        return unprefixed(url_for(self.endpoint or f"api.{self.name}"))

    def parameters(self) -> Iterator[tuple[Field, Schema]]:
        return ((field, _schema(field)) for field in self.form)

    def answer_fields(self) -> list[str]:
        return list(self.answer.json_schema(mode="serialization")["properties"])


def operations() -> list[Operation]:
    found = []
    for mode in catalogue.MODES:
        query = mode.example.query
        form = mode.form.from_query()
        form.process(MultiDict(parse_qsl(query, keep_blank_values=True)))
        about = (mode.slug, "GET", mode.title, mode.blurb)
        found.append(Operation(*about, form, query, mode.json, failures=mode.failures))
    page, form = catalogue.IMPORT, ImportForm.from_query()
    form.process(MultiDict({"text": "1480 W, 1822 D"}))
    found.append(
        Operation("import", "POST", page.title, page.blurb, form, "", IMPORT_JSON, "importing.json")
    )
    return [*found, _event(), _group(), _players(), _player(), _status()]


def _event() -> Operation:
    return Operation(
        "event",
        "GET",
        catalogue.EVENT.title,
        catalogue.EVENT.blurb,
        FollowForm.from_query(),
        "",
        FOLLOWED_JSON,
        "following.json",
        (
            ("404", "No such event or player"),
            ("502", "The site is down or unreadable, and no copy is held"),
            ("504", "The site is slow, and no copy is held"),
        ),
    )


def _group() -> Operation:
    member = "/tournament?rating=1650&k=20&month=2026-12&opp=1480&res=W"
    form, page = GroupForm.from_query(MultiDict({"member": member})), catalogue.GROUP
    example = urlencode({"member": member})
    return Operation(
        "group", "GET", page.title, page.blurb, form, example, GROUP_JSON, "group.json"
    )


def _players() -> Operation:
    return Operation(
        "players",
        "POST",
        ratinglist.TITLE,
        ratinglist.BLURB,
        ratinglist.PlayersForm.from_query(MultiDict({"q": "carlsen"})),
        "",
        ratinglist.PLAYERS_JSON,
        "ratinglist.players",
        (("404", "No list of that month is loaded"),),
    )


def _player() -> Operation:
    return Operation(
        "player",
        "GET",
        profile.TITLE,
        profile.BLURB,
        ProfileForm.from_query(MultiDict({"id": "1503014"})),
        "",
        profile.PROFILE_JSON,
        "profile.json",
        (("404", "No such player, or no list is loaded"),),
    )


def _status() -> Operation:
    form = CalculatorForm.from_query()
    return Operation(
        "status", "GET", status.TITLE, status.BLURB, form, "", status.STATUS_JSON, "status.status"
    )


class _Version30(GenerateJsonSchema):
    """Pydantic writes for OpenAPI 3.1, which spells null differently."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        if "$ref" in inner:
            return {"anyOf": [inner, {"type": "object", "nullable": True, "enum": [None]}]}
        return {**inner, "nullable": True}


@blueprint.get("/openapi.json")
def description() -> Response:
    listed = operations()
    answers, definitions = TypeAdapter.json_schemas(
        [(each.name, "serialization", each.answer) for each in listed],
        ref_template=_SCHEMAS + "{model}",
        schema_generator=_Version30,
    )
    paths = {
        each.path.removeprefix(request.script_root): {
            each.method.lower(): _described(each, answers[each.name, "serialization"])
        }
        for each in listed
    }
    return jsonify(
        openapi="3.0.3",
        info={"title": "Rating Desk", "version": __version__, "license": {"name": "MIT"}},
        servers=[{"url": request.script_root or "/"}],
        paths=paths,
        components={"schemas": {**definitions["$defs"], "Errors": _ERRORS}},
    )


def _described(operation: Operation, answer: Schema) -> Schema:
    errors = {"$ref": _SCHEMAS + "Errors"}
    responses = {
        "200": _response("The answer", answer),
        "400": _response("Bad input", errors),
        "503": _response("Busy: see Retry-After", errors),
    }
    responses |= {code: _response(meaning, errors) for code, meaning in operation.failures}
    if "format" in operation.form:
        responses["200"]["content"]["text/csv"] = {"schema": {"type": "string"}}
    described = {"operationId": operation.name, "summary": operation.summary}
    if operation.method == "GET":
        parameters = [_parameter(field, schema) for field, schema in operation.parameters()]
        return {**described, "parameters": parameters, "responses": responses}
    responses["413"] = _response("Past a size limit", errors)
    return {**described, "requestBody": _body(operation), "responses": responses}


def _response(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _schema(field: Field) -> Schema:
    if isinstance(field, ColumnField):
        items = {"anyOf": [_schema(field.cell(0)), {"type": "string", "enum": [""]}]}
        return {"type": "array", "items": items, "maxItems": field.rows.limit}
    if isinstance(field, TypedField):
        return field.schema()
    return {"type": "string", **({"format": "binary"} if field.type == "MultipleFileField" else {})}


def _example(field: Field) -> Schema:
    def plain(value: object) -> object:
        return value if isinstance(value, int | float) else str(value or "")

    if not is_given(field):
        return {}
    is_column = isinstance(field, ColumnField)
    return {"example": list(map(plain, field.data)) if is_column else plain(field.data)}


def _parameter(field: Field, schema: Schema) -> Schema:
    return {
        "name": field.name,
        "in": "query",
        "required": bool(field.flags.required),
        "description": f"{field.label.text}. {field.description}".strip(),
        "schema": schema,
        **_example(field),
    }


def _body(operation: Operation) -> Schema:
    fields = {field.name: schema | _example(field) for field, schema in operation.parameters()}
    texts = {name: schema for name, schema in fields.items() if schema.get("format") != "binary"}
    encodings = {"application/x-www-form-urlencoded": texts, "multipart/form-data": fields}
    content = {
        encoding: {"schema": {"type": "object", "properties": properties}}
        for encoding, properties in encodings.items()
    }
    return {"required": True, "content": content}
