"""`ratingdesk list …`."""

import argparse
import sys
from pathlib import Path

from calculators.fide.rules import SPEEDS
from calculators.months import Month
from ratingdesk import clock
from ratingdesk.ratinglist import loading, updating
from ratingdesk.ratinglist.download import Downloads
from ratingdesk.ratinglist.model import ListError
from ratingdesk.ratinglist.store import RatingLists, is_current
from ratingdesk.settings import Settings


def _month(text: str) -> Month:
    year, _, number = text.partition("-")
    if len(year) != 4 or not (year + number).isdecimal() or not 1 <= int(number or 0) <= 12:
        raise argparse.ArgumentTypeError("use a year and month, like 2026-09")
    return Month.parse(text)


def describe(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    load = actions.add_parser("load", help="load a .zip or .txt from ratings.fide.com")
    load.add_argument("file", type=Path, metavar="FILE")
    load.add_argument("--month", type=_month, metavar="YYYY-MM", help="default: from the file")
    load.add_argument("--speed", choices=SPEEDS, help="of a one-speed list; default: from its name")
    update = actions.add_parser("update", help="download a new list; read FIDE's terms first")
    update.add_argument("--month", type=_month, metavar="YYYY-MM", help="default: the newest")
    actions.add_parser("show", help="name the lists that are held")
    drop = actions.add_parser("drop", help="delete a month's list")
    drop.add_argument("month", type=_month, metavar="YYYY-MM")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace, settings: Settings) -> None:
    lists = RatingLists(settings.data_folder)
    try:
        if arguments.action == "show":
            _show(lists)
        elif arguments.action == "drop":
            _drop(lists, arguments.month)
        else:
            _load(lists, arguments, settings)
    except ListError as error:
        sys.exit(f"ratingdesk: {error} Nothing was changed.")
    except OSError as error:
        place = error.filename or lists.folder
        sys.exit(f"ratingdesk: {place}: {error.strerror}. Nothing was changed.")
    except KeyboardInterrupt:
        sys.exit("ratingdesk: interrupted.")


def _load(lists: RatingLists, arguments: argparse.Namespace, settings: Settings) -> None:
    month = arguments.month
    with loading.workshop(lists) as work:
        downloads = Downloads(settings.fide_downloads, work, _say)
        if arguments.action == "load":
            month = loading.load(lists, work, [arguments.file], month, arguments.speed, _say)
        elif month:
            updating.update_month(lists, downloads, month, _say)
        else:
            month = updating.update(lists, downloads, _say)
    if month:
        print(f"Loaded {_summary(lists, month)}")
    else:
        print(f"Nothing to do: FIDE's newest list, of {lists.months[-1]}, is held already")


def _show(lists: RatingLists) -> None:
    print(f"Lists in {lists.folder}")
    months = lists.months
    lines = [_summary(lists, month) for month in months]
    if months and not is_current(months[-1]):
        lines[-1] += f"; out of date in {clock.this_month()}. Run: ratingdesk list update"
    print("\n".join(lines) or "None. Read FIDE's terms, and load one with: ratingdesk list update")


def _drop(lists: RatingLists, month: Month) -> None:
    if month not in lists.months:
        raise ListError(f"{lists.folder} holds no list of {month}.")
    lists.path(month).unlink()
    print(f"Dropped {month}")


def _summary(lists: RatingLists, month: Month) -> str:
    try:
        with lists.open(month) as held:
            speeds = ", ".join(sorted(held.speeds, key=SPEEDS.index))
            megabytes = lists.path(month).stat().st_size / 10**6
            return f"{month}: {held.size():,} players; {speeds}; {megabytes:.1f} MB"
    except ListError as error:
        return f"{month}: {error}"


def _say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
