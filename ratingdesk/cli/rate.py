"""`ratingdesk rate FILE`: the import, without a server."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from werkzeug.datastructures import MultiDict

from calculators.words import halves, signed, trimmed
from ratingdesk.forms.fields import ChoiceField, FlagField
from ratingdesk.forms.importing import ImportForm
from ratingdesk.rating.finding import Search
from ratingdesk.rating.options import ImportOptions, SpeedError
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.remarks import TableRemarks
from ratingdesk.rating.tournament import RatedTournament, rate_tournament
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers import registry, several
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.limits import MAX_EXPORT_BYTES
from ratingdesk.readers.model import Tournament
from ratingdesk.settings import Settings
from ratingdesk.site.addresses import as_json
from ratingdesk.site.importing.export import IMPORT_JSON, csv_bytes
from ratingdesk.site.ladder.sheet import settings_in

_NOT_FLAGS = ("text", "html", "file", "format", "into", "kept", "earlier", "listed")
_HEADINGS = ("Player", "Title", "Fed", "Rating", "Score", "K", "Change", "New", "Perf.")
_WORDY_COLUMNS = 3
# In UTF-8, all that could steer a terminal: not a tab, nor the end of a line.
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]|\r(?!\n)|\xc2[\x80-\x9f]")


def _options() -> Iterator[tuple[str, str, bool]]:
    """Each field's name, its help, and whether it is a flag; read from the form's class."""
    form = ImportForm.for_query(None)
    fields = {name: getattr(form, name) for name in dir(form) if name not in _NOT_FLAGS}
    unbound = {name: each for name, each in fields.items() if hasattr(each, "field_class")}
    for name, each in sorted(unbound.items(), key=lambda item: item[1].creation_counter):
        is_choice = issubclass(each.field_class, ChoiceField) and each.args[1]
        detail = ", ".join(each.args[1]) if is_choice else each.kwargs.get("description")
        text = f"{each.args[0]}: {detail}" if detail else each.args[0]
        yield name, text.replace("%", "%%"), issubclass(each.field_class, FlagField)


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="- reads standard input")
    parser.add_argument("--format", choices=("table", "csv", "json"), default="table")
    parser.add_argument(
        "--site",
        default="http://127.0.0.1:8000",
        metavar="URL",
        help="where the CSV's links lead; default: %(default)s",
    )
    for name, text, is_flag in _options():
        flags = dict.fromkeys((f"--{name.replace('_', '-')}", f"--{name}"))
        kind = {"action": "store_const", "const": "1"} if is_flag else {"metavar": name.upper()}
        # Under its own name, the server's --host would pass for the host federation.
        parser.add_argument(*flags, dest=f"option_{name}", help=text, **kind)  # type: ignore[arg-type]
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace, settings: Settings) -> None:
    given = {name: getattr(arguments, f"option_{name}") for name, _, _ in _options()}
    options = MultiDict({name: value for name, value in given.items() if value is not None})
    if not arguments.site.startswith(("http://", "https://")) or "?" in arguments.site:
        _stop("--site takes an address like https://example.org")
    form = ImportForm.with_every_field(options)
    if not form.validate():
        _stop(*(each for field in form for each in field.errors))
    answer = _rated(list(map(_content, arguments.files)), form, RatingLists(settings.data_folder))
    site = arguments.site.rstrip("/")
    if arguments.format == "csv":
        shown = answer.shown(form.search(), form.sort.data)
        output = _CONTROL.sub(b"?", csv_bytes(answer, site, shown))
    elif arguments.format == "json":
        written = as_json(IMPORT_JSON, answer, urlsplit(site).path) + b"\n"
        output = _CONTROL.sub(lambda found: b"\\u%04x" % found[0][-1], written)
    else:
        lines = (f"{_printable(line)}\n" for line in _page(answer, form.search(), form.sort.data))
        output = "".join(lines).encode(sys.stdout.encoding, "replace")
    sys.stdout.buffer.write(output)


def _stop(*problems: str) -> NoReturn:
    sys.exit("\n".join(f"ratingdesk: {_printable(each)}" for each in problems))


def _rated(contents: list[bytes], form: ImportForm, lists: RatingLists) -> RatedTournament:
    try:
        sheets = several.documents(contents, form.parsed().for_readers())
        form.take_ladder(settings_in(sheets[0].text) if sheets else {})
        if form.errors:
            _stop(*(each for field in form for each in field.errors))
        options = form.parsed()

        def read(options: ImportOptions) -> Tournament:
            return registry.read_first(sheets, options.for_readers())[1]

        return rate_tournament(read(options), options, lists, read)
    except (ReadError, SpeedError) as error:
        _stop(error.args[0])


def _content(name: str) -> bytes:
    """One byte past the limit is enough to have it refused."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_EXPORT_BYTES + 1)
    except OSError as error:
        _stop(f"cannot read {name}: {error.strerror}")


def _printable(line: str) -> str:
    """A name in a file must not steer the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else "?" for c in line)


def _page(answer: RatedTournament, search: Search, sort: str | None) -> Iterator[str]:
    event, report, remarks = answer.event, answer.report, TableRemarks(answer.players)
    finder = answer.finder(search)
    yield " · ".join(filter(None, (answer.title, *event.circumstances, event.stage)))
    yield from (*answer.notes, *remarks.common(), *remarks.other_reasons(), *report.norm_notes)
    if question := answer.open_question:
        values = ", ".join(each.value for each in question.choices)
        yield f"{question.text} Give --{question.fact}: {values}."
    yield from filter(None, [remarks.legend])
    for heading, groups in (
        ("Norms made", report.made),
        ("Norms in reach", report.in_reach),
        ("Women's norms, if the player is a woman", report.if_women),
    ):
        found = (each for group in groups for each in group if each.place not in finder.hidden)
        yield from _part(heading, [f"{e.name or '?'}: {e.title}. {e.text}" for e in found])
    seekers = (each for each in report.us_norms if each.place not in finder.hidden)
    yield from _part("Norms", [f"{each.name or '?'}: {each.text}" for each in seekers])
    firsts = (each for each in report.first_ratings if each.place not in finder.hidden)
    yield from _part("First ratings", [f"{each.name or '?'}: {each.rating}" for each in firsts])
    for band in report.bands:
        best = (each for each in band.players + band.tied if each.place not in finder.hidden)
        heading = ", ".join(filter(None, ("Above expectation", band.section, band.label)))
        yield from _part(heading, [f"{e.rank}. {e.name} {signed(e.above_expected)}" for e in best])
    shown = finder.shown(answer.in_order(sort))
    yield ""
    yield from _aligned([_HEADINGS, *map(_cells, shown)])
    unusual = ((each, remarks.own_legend(each)) for each in shown)
    yield from _part("Assumed", [f"{each.name or 'You'}: {said}" for each, said in unusual if said])
    yield from _part("Not found", finder.missed)


def _part(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _cells(player: ImportedPlayer) -> tuple[str, ...]:
    name = f"{player.name} ({player.section})" if player.section else player.name
    answers = player.doubts[0].side_by_side if player.doubts and player.scorecard else []
    figures = [(each.change, each.new_rating) for each in answers] or [
        (player.change, player.new_rating)
    ]
    return (
        name or "You",
        player.title or "",
        player.fed or "",
        str(player.rating or "–"),
        halves(player.score),
        trimmed(round(player.k, 1)) if player.k else "–",
        " or ".join("–" if change is None else signed(round(change, 1)) for change, _ in figures),
        " or ".join(str(rating or "–") for _, rating in figures),
        str(player.performance or "–"),
    )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(
            cell.ljust(width) if column < _WORDY_COLUMNS else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
