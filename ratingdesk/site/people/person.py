"""The page of the people on a device, and what its script asks about each. Nothing is kept."""

from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, render_template, request

from calculators.event import Basis
from calculators.unknowns import Fact
from calculators.words import signed
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.members import FactsForm, PersonForm
from ratingdesk.rating import lasting
from ratingdesk.rating.careers import Career, pool_of
from ratingdesk.site.addresses import LARGEST_FORM
from ratingdesk.site.catalogue import PEOPLE
from ratingdesk.site.errors import refusal
from ratingdesk.site.language import translated
from ratingdesk.site.modes import season
from ratingdesk.site.modes.base import Answer
from ratingdesk.site.people.members import NOT_A_RESULT, Member, Reader
from ratingdesk.site.people.saved import Person, headline_for, read_saved

blueprint = Blueprint("people", __name__)


@blueprint.get("/people")
def page() -> str:
    return render_template("people/people.html", page=PEOPLE, facts=FactsForm.from_query())


@blueprint.post("/people")
def person() -> Response:
    request.max_content_length = 2 * LARGEST_FORM
    form, stated = PersonForm.from_query(request.form), FactsForm.from_query(request.form)
    if not (form.validate() and stated.validate()):
        errors = form.errors | stated.errors
        return refusal({name: list(map(translated, each)) for name, each in errors.items()}, 400)
    reader = Reader(asks_again=True, takes_listings=True)
    facts = {name: text for name in lasting.NAMES if (text := request.form.get(name, "").strip())}
    found = Person(read_saved(form.parsed(), reader), facts | stated.parsed(), reader)
    waits = (each.refresh_seconds for each in found.members if not _has_ended(each))
    response = jsonify(
        facts=urlencode(found.facts),
        events=[_to_keep(found, place) for place in range(len(found.members))],
        last=_in_brief(found),
        every=min(filter(None, waits), default=None),
        page=None if form.brief.data else _drawn(found),
    )
    response.headers["Cache-Control"] = "no-store"
    return response


def _has_ended(member: Member) -> bool:
    """Its games are then kept, unless a question about the whole event is still open."""
    copy, card = member.copy, member.scorecard
    is_over = copy is not None and copy.snapshot.is_finished and not copy.trouble
    is_open = any(doubt.fact in (Fact.SYSTEM, Fact.SPEED) for doubt in member.doubts)
    return is_over and card is not None and card.has_address and not is_open


def _to_keep(person: Person, place: int) -> dict[str, object]:
    """What changes in a saved result; or the place of the fuller copy that it gives way to."""
    member = person.members[place]
    if place in person.copies:
        return {"fuller": person.copies[place]}
    kept: dict[str, object] = {}
    if (card := member.scorecard) and card.has_address:
        ratings = [card.player.rating, member.new_rating or card.player.rating]
        kept |= {"pool": pool_of(card), "ratings": ratings}
        if member.copy or member is not person.as_saved[place]:
            kept["path"] = address_of(card)
    if card := member.listing:
        kept |= {"pool": pool_of(card), "ratings": [card.player.rating]}
    if member.copy:
        live = None if _has_ended(member) else member.address
        kept |= {"live": live, "player": member.name}
    return kept


def _in_brief(person: Person) -> dict[str, object] | None:
    if (headline := person.headline) is None:
        return None
    latest = person.careers[0] if person.careers else None
    change = latest.changes[-1] if latest and not person.asking else None
    copies = (each.copy for each in person.members if each.copy and not _has_ended(each))
    words = {
        "label": headline.label,
        "figure": headline.figure,
        "aside": headline.aside,
        "change": "" if change is None else signed(round(change, 1)),
        "next": person.next.text if person.next else "",
    }
    return {name: translated(each) for name, each in words.items()} | {
        "event": latest.outings[-1].source if latest else None,
        "age": max((each.snapshot.age_seconds for each in copies), default=0),
        "is_behind": any(each.error and each.scorecard for each in person.members),
    }


def _drawn(person: Person) -> str:
    parts = [(each, headline_for(each), _season(each)) for each in person.careers]
    return render_template(
        "people/person.html", person=person, careers=parts, no_result=NOT_A_RESULT
    )


def _season(career: Career) -> Answer | None:
    card = career.scorecard
    return season.MODE.answer(card) if card.basis is Basis.SEASON else None
