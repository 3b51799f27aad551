"""A ladder's own page. Each request brings the whole ladder, so that the server keeps nothing."""

from contextlib import suppress

from flask import Blueprint, Response, make_response, render_template, request
from werkzeug.datastructures import MultiDict

from calculators.messages import Message, Plural, Sentences
from calculators.words import listed
from ratingdesk.forms.base import refuse
from ratingdesk.forms.ladder import GAME, LadderForm
from ratingdesk.forms.lists import rating_lists
from ratingdesk.rating.ladder_book import Book, Line
from ratingdesk.rating.tournament import rate_tournament
from ratingdesk.readers import registry
from ratingdesk.readers.errors import ReadError, quoted
from ratingdesk.readers.limits import MAX_TABLE_CHARACTERS
from ratingdesk.readers.sources.document import Document
from ratingdesk.site.importing.views import MAX_URLENCODED, turn
from ratingdesk.site.ladder import sheet
from ratingdesk.site.ladder.page import Ladder, drawn, ladder_of
from ratingdesk.site.prefixes import page_code

blueprint = Blueprint("ladder", __name__)


@blueprint.get("/ladder")
def page() -> Response:
    return drawn(Ladder(LadderForm.from_query()))


@blueprint.post("/ladder")
def sent() -> Response:
    is_multipart = request.mimetype == "multipart/form-data"
    request.max_content_length = MAX_TABLE_CHARACTERS if is_multipart else MAX_URLENCODED
    with turn():
        response = _answered(LadderForm.from_query(request.form))
    response.headers["Cache-Control"] = "private, max-age=0"  # so that Back works
    return response


def _answered(form: LadderForm) -> Response:
    form.validate()
    try:
        ladder = _read(form)
        action, _, mark = (form.do.data or "").partition(".")
        if form.errors:
            return drawn(ladder)
        if form.is_adding:
            return _add(ladder)
        if action == "remove":
            return _take_back(ladder, mark)
        if action == "keep":
            return drawn(_rewritten(form, ladder.book))
    except ReadError as error:
        refuse(form.text, error.message)
        return drawn(Ladder(form))
    return _download(ladder, action) if action in ("sheet", "page") else drawn(ladder)


def _read(form: LadderForm) -> Ladder:
    if not (text := form.text.data or "").strip():
        return Ladder(form)
    options = form.parsed()
    _, tournament = registry.read_first([Document(text)], options.for_readers(page_code()))
    answer = rate_tournament(tournament, options, rating_lists())
    if not answer.is_ladder:
        raise ReadError(Message("A ladder needs games between named players."))
    return ladder_of(form, answer)


def _rewritten(form: LadderForm, book: Book, **changes: str) -> Ladder:
    values = request.form.to_dict() | {"text": sheet.written(book), **changes}
    return _read(type(form).from_query(MultiDict(values)))


def _add(ladder: Ladder) -> Response:
    form = ladder.form
    if (game := form.game(ladder.book)) is None:
        return drawn(ladder)
    line, newcomers = game
    book = ladder.book.adding(line, newcomers)
    # The reader has its own meaning for some words, such as "bye".
    with suppress(ReadError):
        after = _rewritten(form, book, **dict.fromkeys(GAME, ""))
        if line in after.book.lines and len(after.names) == len(book.starts):
            names = listed(list(map(quoted, newcomers)))
            new = Plural(
                "{names} is new on the ladder.",
                "{names} are new on the ladder.",
                len(newcomers),
                names=names,
            )
            said = Message("Added: {game}.", game=_in_words(line))
            return drawn(after, Sentences(said, new if newcomers else None), line)
    field = form.white if line.white in newcomers else form.black
    names = listed(list(map(quoted, newcomers or (line.white, line.black))), "or")
    refuse(field, Message("A sheet cannot hold {names} as a name. Spell it out.", names=names))
    return drawn(ladder)


def _take_back(ladder: Ladder, mark: str) -> Response:
    """The game goes back into the form, to be put right."""
    line = next((each for each in ladder.book.lines if each.mark == mark), None)
    if line is None:
        return drawn(ladder)
    book, again = ladder.book.without(line), {}
    if line.is_rated and line.result in ladder.form.result.choices:
        playing = {name for each in book.lines for name in (each.white, each.black)}
        for side, name in (("white", line.white), ("black", line.black)):
            rating = None if name in playing else book.starts[name].rating
            again[side] = f"{name} ({rating})" if rating else name
        again |= {"result": line.result, "day": str(line.day or "")}
    after = _rewritten(ladder.form, book, **again)
    return drawn(after, Message("Taken back: {game}.", game=_in_words(line)))


def _in_words(line: Line) -> str:
    return f"{line.white} {line.result.replace('-', '–')} {line.black}"


def _download(ladder: Ladder, kind: str) -> Response:
    form = ladder.form
    if kind == "sheet":
        content = sheet.saved(ladder.book, form.name.data or "", form.rating.data, form.k.data)
        response, ending = Response(content, mimetype="text/csv"), "csv"
    else:
        response, ending = (
            make_response(render_template("ladder/saved.html", ladder=ladder)),
            "html",
        )
    name = "-".join(filter(None, ("ladder", str(ladder.week.last or ""))))
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{ending}")
    return response
