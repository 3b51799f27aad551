"""`ratingdesk list …`."""

import argparse
import sys
from pathlib import Path

from calculators.fide.rules import SPEEDS
from calculators.months import Month
from ratingdesk.ratinglist import download, loading
from ratingdesk.ratinglist.model import ListError
from ratingdesk.ratinglist.store import RatingLists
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
    update = actions.add_parser("update", help="download a list and load it")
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
    with loading.workshop(lists) as work:
        if arguments.action == "load":
            paths, speed = [arguments.file], arguments.speed
        else:
            paths, speed = (
                download.fetch(settings.fide_downloads, arguments.month, work, _say),
                None,
            )
        month = loading.load(lists, work, paths, arguments.month, speed, _say)
    print(f"Loaded {_summary(lists, month)}")


def _show(lists: RatingLists) -> None:
    print(f"Lists in {lists.folder}")
    lines = [_summary(lists, month) for month in lists.months]
    print("\n".join(lines) or "None. Load one with: ratingdesk list update")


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
