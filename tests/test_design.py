"""The boundaries that docs/architecture.md draws."""

import ast
import re
import sys

from tests.support import ROOT


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.py")]


def nodes(path, *kinds):
    return [
        n for n in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(n, kinds)
    ]


def packages_imported(folder):
    names = set()
    for path in sources(folder):
        for node in nodes(path, ast.Import, ast.ImportFrom):
            names |= (
                {node.module} if isinstance(node, ast.ImportFrom) else {a.name for a in node.names}
            )
    return {name.partition(".")[0] for name in names}


def test_calculators_need_the_standard_library_alone():
    assert packages_imported("calculators") - sys.stdlib_module_names == {"calculators"}


def test_readers_know_nothing_of_the_web():
    assert not packages_imported("ratingdesk/readers") & {"flask", "werkzeug", "wtforms", "jinja2"}


def test_no_markup_is_written_in_python():
    paths = sources("calculators", "ratingdesk/forms", "ratingdesk/modes", "ratingdesk/web")
    markup = re.compile(r"Markup|</\w+>")
    assert [path.name for path in paths if markup.search(path.read_text(encoding="utf-8"))] == []


def test_nothing_asks_which_system_it_has():
    asks = re.compile(r" is (not )?(FIDE|USCF|LICHESS|CHESSCOM|ELO)$")
    tests = (node for p in sources("calculators", "ratingdesk") for node in nodes(p, ast.Compare))
    assert list(filter(asks.search, map(ast.unparse, tests))) == []
