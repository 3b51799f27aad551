"""The `ratingdesk` command."""

import argparse
import logging
import os
import sys

from ratingdesk import __version__
from ratingdesk.cli import lists, rate
from ratingdesk.server import serve
from ratingdesk.settings import SettingError, Settings
from ratingdesk.site.factory import create_app


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("use a number from 1 to 65535")
    return int(text)


def _serve(arguments: argparse.Namespace, settings: Settings) -> None:
    try:
        serve(create_app(settings), arguments.host, arguments.port, settings)
    except SettingError:
        raise
    except (OSError, ValueError) as error:
        sys.exit(f"ratingdesk: cannot serve on {arguments.host}:{arguments.port}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="ratingdesk", description="Without a command, serves Rating Desk."
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    parser.add_argument("--version", action="version", version=f"Rating Desk {__version__}")
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands")
    rate.describe(commands.add_parser("rate", help="rate the games in a file"))
    lists.describe(commands.add_parser("list", help="load, show or drop FIDE's lists"))
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        arguments.run(arguments, Settings.from_environment(os.environ))
    except SettingError as error:
        sys.exit(f"ratingdesk: {error}")
