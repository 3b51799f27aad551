"""The boundaries that docs/architecture.md draws."""

import ast
import re
import sys
from dataclasses import fields
from typing import get_type_hints

from calculators.systems import SYSTEMS
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.following.answer import FollowedAnswer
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


def test_no_markup_is_written_in_python():
    paths = sources("calculators", "ratingdesk/rating", "ratingdesk/forms", "ratingdesk/site")
    markup = re.compile(r"Markup|</\w+>")
    assert [path.name for path in paths if markup.search(path.read_text(encoding="utf-8"))] == []


def test_nothing_asks_which_system_it_has():
    """By comparing with a system, or with its key."""
    keys = "|".join(SYSTEMS)
    quoted = keys.replace("|elo", "")  # which is a heading in tables too
    asks = re.compile(rf"'({quoted})'|\b({keys.upper()})(\.key)?(?![\w.])")
    own = re.compile("calculators/(fide|uscf|dwz|cfc|online)/|readers/online/")
    paths = (p for p in sources("calculators", "ratingdesk") if not own.search(p.as_posix()))
    tests = (node for path in paths for node in nodes(path, ast.Compare, ast.MatchValue))
    assert list(filter(asks.search, map(ast.unparse, tests))) == []


def test_no_answer_holds_a_form():
    answers = (get_type_hints(mode.calculate)["return"] for mode in MODES)
    held = [str(field.type) for answer in (*answers, FollowedAnswer) for field in fields(answer)]
    assert [each for each in held if "Form" in each] == []


def test_no_two_macros_share_a_name():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "templates/macros").iterdir())
    names = re.findall(r"\{% macro (\w+)", "".join(texts))
    assert len(names) == len(set(names)) > 0
