"""A group's page and its JSON."""

from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, render_template, request

from ratingdesk.forms.members import GroupForm
from ratingdesk.site.addresses import LARGEST_FORM, absolute, as_json, on_site
from ratingdesk.site.catalogue import GROUP
from ratingdesk.site.errors import refusal
from ratingdesk.site.following.repeats import ALWAYS
from ratingdesk.site.headers import is_embedded
from ratingdesk.site.importing.export import csv_response
from ratingdesk.site.people.members import Reader
from ratingdesk.site.people.table import GROUP_JSON, Group

blueprint = Blueprint("group", __name__)


@blueprint.route("/group", methods=["GET", "POST"])
def page() -> Response:
    form, group = _read(asks_again=True)
    if group and form.format.data == "csv":
        return csv_response(group.as_csv())
    addresses = form.parsed()
    if group and (edit := request.values.get("edit")):
        location = _address(_edited(addresses, group, edit))
        return Response(status=303, headers={"Location": location})
    text = render_template(
        "people/embed.html" if is_embedded() else "people/group.html",
        page=GROUP,
        form=form,
        group=group,
        addresses=addresses,
        here=(here := _address(addresses)),
        link=absolute(here),
    )
    return _fresh(make_response(text, 400 if form.errors else 200), group)


@blueprint.route("/api/v1/group", methods=["GET", "POST"])
def json() -> Response:
    form, group = _read(asks_again=False)
    if group is None:
        return refusal(form.errors, 400)
    if form.format.data == "csv":
        return csv_response(group.as_csv())
    return _fresh(Response(as_json(GROUP_JSON, group), mimetype="application/json"), group)


def _read(asks_again: bool) -> tuple[GroupForm, Group | None]:
    request.max_content_length = LARGEST_FORM
    form = GroupForm.from_query(request.values)
    if (asks_again and form.is_blank) or not form.validate():
        return form, None
    reader = Reader(asks_again and form.format.data != "csv")
    return form, Group(reader.members(form.parsed()))


def _fresh(response: Response, group: Group | None) -> Response:
    if group:
        response.headers.update(ALWAYS)
        response.headers["Fetched-Ago"] = group.oldest.snapshot.age_seconds if group.oldest else 0
    return response


def _address(members: list[str]) -> str:
    query = urlencode([("member", each) for each in members], safe="/?=,")
    return on_site(f"/group?{query}".removesuffix("?"))


def _edited(addresses: list[str], group: Group, edit: str) -> list[str]:
    """A button sends a row's index to remove it, or that and the index of a doubt's answer."""
    edited = []
    for row, (address, member) in enumerate(zip(addresses, group.members, strict=True)):
        answers = member.doubts[0].answers if member.doubts else []
        cards = {f"{row}.{index}": each.scorecard for index, each in enumerate(answers)}
        if edit != str(row):
            edited.append(member.settled(card) if (card := cards.get(edit)) else address)
    return edited
