"""`ratingdesk rate FILE`: the import, without a server."""

import argparse
import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from werkzeug.datastructures import FileStorage, MultiDict

from calculators.words import halves, signed, trimmed
from ratingdesk.factory import create_app
from ratingdesk.forms.fields import ChoiceField, FlagField
from ratingdesk.importing.answer import IMPORT_JSON, ImportAnswer
from ratingdesk.importing.attempt import attempt
from ratingdesk.importing.export import csv_bytes
from ratingdesk.importing.finding import Finder
from ratingdesk.importing.form import ImportForm
from ratingdesk.importing.players import ImportedPlayer
from ratingdesk.importing.remarks import TableRemarks
from ratingdesk.readers.limits import MAX_EXPORT_BYTES
from ratingdesk.settings import Settings

_NOT_FLAGS = ("text", "html", "file", "format", "into", "kept", "earlier")
_HEADINGS = ("Player", "Title", "Fed", "Rating", "Score", "K", "Change", "New", "Perf.")
_WORDY_COLUMNS = 3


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
    parser.add_argument("file", metavar="FILE", help="- reads standard input")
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
        sys.exit("ratingdesk: --site takes an address like https://example.org")
    with create_app(settings).test_request_context(base_url=arguments.site):
        form = ImportForm.from_query(options)
        form.file.data = FileStorage(io.BytesIO(_content(arguments.file)), "input")
        answer = attempt(form).answer
        if answer is None:
            problems = (each for field in form for each in field.errors)
            sys.exit("\n".join(f"ratingdesk: {each}" for each in problems))
        if arguments.format == "csv":
            output = csv_bytes(answer)
        elif arguments.format == "json":
            output = IMPORT_JSON.dump_json(answer) + b"\n"
        else:
            lines = (f"{_printable(line)}\n" for line in _page(answer, form))
            output = "".join(lines).encode(sys.stdout.encoding, "replace")
    sys.stdout.buffer.write(output)


def _content(name: str) -> bytes:
    """One byte past the limit is enough to have it refused."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_EXPORT_BYTES + 1)
    except OSError as error:
        sys.exit(f"ratingdesk: cannot read {name}: {error.strerror}")


def _printable(line: str) -> str:
    """A name in a file must not steer the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else "?" for c in line)


def _page(answer: ImportAnswer, form: ImportForm) -> Iterator[str]:
    event, report, remarks = answer.event, answer.report, TableRemarks(answer.players)
    finder = Finder(answer.players, form, answer.occasion.month.year)
    yield " · ".join(filter(None, (answer.title, *event.circumstances, event.stage)))
    yield from (*answer.notes, *remarks.common(), *remarks.other_reasons(), *report.norm_notes)
    for heading, groups in (
        ("Norms made", report.made),
        ("Norms in reach", report.in_reach),
        ("Women's norms, if the player is a woman", report.if_women),
    ):
        found = (each for group in groups for each in group if each.place not in finder.hidden)
        yield from _part(heading, [f"{e.name or '?'}: {e.title}. {e.text}" for e in found])
    firsts = (each for each in report.first_ratings if each.place not in finder.hidden)
    yield from _part("First ratings", [f"{each.name or '?'}: {each.rating}" for each in firsts])
    for band in report.bands:
        best = (each for each in band.players + band.tied if each.place not in finder.hidden)
        heading = ", ".join(filter(None, ("Above expectation", band.section, band.label)))
        yield from _part(heading, [f"{e.rank}. {e.name} {signed(e.above_expected)}" for e in best])
    shown = [each for each in answer.in_order(form.sort.data) if each.place not in finder.hidden]
    yield ""
    yield from _aligned([_HEADINGS, *map(_cells, shown)])
    yield from _part("Not found", finder.missed)


def _part(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _cells(player: ImportedPlayer) -> tuple[str, ...]:
    name = f"{player.name} ({player.section})" if player.section else player.name
    return (
        name or "You",
        player.title or "",
        player.fed or "",
        str(player.rating or "–"),
        halves(player.score),
        trimmed(round(player.k, 1)) if player.k else "–",
        "–" if player.change is None else signed(round(player.change, 1)),
        str(player.new_rating or "–"),
        str(player.performance or "–"),
    )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(
            cell.ljust(width) if column < _WORDY_COLUMNS else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
