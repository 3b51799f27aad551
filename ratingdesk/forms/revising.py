"""Numbers that were filled in for the visitor hold only for one player, speed and system.

When one of those changes, the query is revised before the form reads it.
"""

from collections import defaultdict, deque
from itertools import zip_longest
from typing import Any, TypeAlias

from werkzeug.datastructures import MultiDict

from calculators.games import Skip
from calculators.systems import default_system
from calculators.unknowns import Fact
from ratingdesk import clock
from ratingdesk.forms.items import as_text, listed_in, other_list_in, other_list_text
from ratingdesk.rating.scorecard import OtherList

Query: TypeAlias = "MultiDict[str, Any]"
_KS = ("k", "event_k", "peak")  # these are one list's; the rest are about the person
_OF_ONE_LIST = ("k", "published", "published_games", "published_rp", "remark", "listed")


def revised(query: Query) -> Query:
    """The same object, if there is nothing to revise."""
    system = query.get("system", "").strip().casefold() or default_system().key
    if (other := other_list_in(query.get("lists", ""))) and system in other.others:
        return _on_the_other_list(query, other)
    if listed := dict(listed_in(query.get("listed", ""))):
        query = _still_listed(query, listed, system)
    return _dated(query)


def _dated(query: Query) -> Query:
    """In January, today's month may well not be that of the first round."""
    now = clock.this_month()
    if now.month > 1 or any(query.get(name) for name in ("month", "event_month", "unsure")):
        return query
    return _with(query, unsure=as_text([(Fact.MONTH, *now)]))


def _with(query: Query, **changes: str | None) -> Query:
    """Of a repeated parameter, the first value changes."""
    changed = MultiDict(query.items(multi=True))
    for name, text in changes.items():
        if text or name in query:
            changed.setlist(name, [text or "", *query.getlist(name)[1:]])
    return changed


def _still_listed(query: Query, listed: dict[str, str], system: str) -> Query:
    """What the visitor has changed since is theirs, and stays."""
    untouched = [n for n, text in listed.items() if n != "speed" and query.get(n) == text]
    if "rating" in listed and "rating" not in untouched:
        return _with(query, listed=None, **dict.fromkeys(untouched))
    usual = default_system().rules.speeds[0]
    speed = query.get("speed", "").strip().casefold() or usual
    if system != default_system().key:
        return _with(query, listed=None, **{name: None for name in untouched if name in _KS})
    if speed == (listed.get("speed") or usual):
        return query
    rating, _, k = listed.get(speed, "").partition(".")
    numbers = {name: k if name != "peak" else "" for name in _KS if name in untouched}
    numbers |= {"rating": rating} if rating else {}
    kept = [pair for pair in (listed | numbers | {"speed": speed}).items() if pair[1]]
    return _with(query, listed=as_text(kept), **numbers)


def _on_the_other_list(query: Query, other: OtherList) -> Query:
    """A rating that was typed since has no other, and stays."""
    if not other.ratings:
        return query
    (own, theirs), *opponents = other.ratings
    waiting = defaultdict[str, deque[int]](deque)
    for here, there in opponents:
        waiting[str(here)].append(there)
    ratings, skips, back = [], [], [(theirs, own)]
    for text, skip in zip_longest(query.getlist("opp"), query.getlist("skip"), fillvalue=""):
        if found := waiting.get(text.strip()):
            back.append((found[0], 0 if skip == Skip.NATIONAL else int(text)))
            text, skip = str(found.popleft()), "" if skip == Skip.NATIONAL else skip
        ratings.append(text)
        skips.append(skip)
    swapped = _with(
        query,
        rating=str(theirs) if query.get("rating", "").strip() == str(own) else query.get("rating"),
        lists=other_list_text(OtherList(other.others, other.systems, tuple(back))),
    )
    swapped.setlist("opp", ratings)
    swapped.setlist("skip", skips)
    for name in _OF_ONE_LIST:
        swapped.poplist(name)
    return swapped
