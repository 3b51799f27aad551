"""One-tap changes to a form, made on what was sent, so that even a mistyped value is kept.

Without JavaScript a button sends `edit`, the box for the next round `next`, and an import `add`.
"""

from collections import defaultdict
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from calculators.games import PLAYED
from calculators.messages import Message
from calculators.systems import default_system
from ratingdesk import clock
from ratingdesk.forms.games import GAME_COLUMNS, GamesForm
from ratingdesk.forms.grouped import EVENT_COLUMNS, GroupedForm
from ratingdesk.notes import Code
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES

Query = list[tuple[str, str]]
PARAMETERS = ("edit", "next", "add")


class EditError(ValueError):
    """Its argument is a sentence for the visitor."""


def is_asked_for(query: "MultiDict[str, str]") -> bool:
    return any(query.get(name, "").strip() for name in PARAMETERS)


def edited(form: GamesForm, query: "MultiDict[str, str]") -> Query:
    draft = _Draft(form)
    action, _, target = query.get("edit", "").partition(".")
    key, _, result = target.partition(".")
    if action == "res" and key in draft.rows:
        draft.rows[key]["res"] = result
    elif action == "remove":
        draft.rows.pop(key, None)
    elif action == "drop" and key in map(str, range(1, MAX_EVENTS + 1)):
        draft.drop_event(int(key))
    opponent, result = query.get("next", "").strip(), key if action == "next" else ""
    if opponent or (result and result not in PLAYED):
        draft.rows["next"] = {"opp": opponent, "res": result, "event": str(form.layout.last_event)}
    if query.get("add") and isinstance(form, GroupedForm):
        address = parse_qsl(query["add"].partition("?")[2], keep_blank_values=True)
        draft.add_events(form, MultiDict(address))
    return draft.query()


class _Draft:
    def __init__(self, form: GamesForm) -> None:
        self.names = [name for name in GAME_COLUMNS if name in form]
        self.fields = {
            field.name: list(field.raw_data or ())
            for field in form
            if field.name not in (*GAME_COLUMNS, "event_games")
        }
        self.rows = {
            spot.key: {name: form[name].text(row) for name in self.names}  # type: ignore[attr-defined]
            | {"event": str(spot.event)}
            for row, spot in sorted(form.layout.sent.items())
        }

    def games(self) -> list[dict[str, str]]:
        return [row for row in self.rows.values() if (row["opp"] + row["res"]).strip()]

    def query(self) -> Query:
        games = sorted(self.games(), key=lambda game: int(game["event"]))
        used = [n for n in self.names if n in ("opp", "res") or any(g.get(n) for g in games)]
        own = [(name, text) for name, texts in self.fields.items() for text in texts]
        return own + [(name, game.get(name, "")) for game in games for name in used]

    def drop_event(self, event: int) -> None:
        self.rows = {key: row for key, row in self.rows.items() if int(row["event"]) != event}
        for row in self.rows.values():
            row["event"] = str(int(row["event"]) - (int(row["event"]) > event))
        for name in EVENT_COLUMNS:
            del self.fields.get(name, [])[event - 1 : event]

    def events(self) -> dict[int, list[dict[str, str]]]:
        events = defaultdict(list)
        for game in self.games():
            events[int(game["event"])].append(game)
        return events

    def stated(self, name: str, event: int) -> str:
        return "".join(self.fields.get(name, [])[event - 1 : event])

    def state(self, name: str, event: int, text: str) -> None:
        if name in self.fields:
            self.fields[name] += [""] * (event - len(self.fields[name]))
            self.fields[name][event - 1] = text

    def add_events(self, form: GroupedForm, other: "MultiDict[str, str]") -> None:
        """`other` is the address of a tournament, a month, a season or a first rating."""
        self._check_same_rating(other)
        for name in ("source", "remark", "published_rp"):  # they spoke of the earlier games alone
            self.fields.pop(name, None)
        for name in ("rating", "born", "own_fed", *([] if self.games() else ["speed"])):
            if self.fields.get(name) == [] and other.get(name):
                self.fields[name] = [other[name]]
        for theirs, games in _Draft(type(form)(other)).events().items():
            facts = {name: _stated(other, name, theirs) for name in EVENT_COLUMNS}
            self._keep_the_order(facts["event_month"])
            event = self._make_room(games, facts["event_month"])
            self.rows |= {
                f"added {theirs} {n}": g | {"event": str(event)} for n, g in enumerate(games)
            }
            for name, text in facts.items():
                self.state(name, event, text or self.stated(name, event))
        if max(self.events(), default=0) > MAX_EVENTS or len(self.games()) > MAX_GAMES:
            raise EditError(
                Message(
                    "Not added: the limit is {games} games and {events} events.",
                    games=MAX_GAMES,
                    events=MAX_EVENTS,
                )
            )

    def _keep_the_order(self, month: str) -> None:
        """An added event must not change when the others were, or what they started from."""
        for event in self.events():
            recent = self.stated("month", 1) or str(clock.this_month())
            self.state("event_month", event, self.stated("event_month", event) or recent)
        first = min(self.events(), key=lambda each: self.stated("event_month", each), default=0)
        start = self.stated("rating", 1)
        if first and month < self.stated("event_month", first) and start != "0":
            self.state("event_rating", first, self.stated("event_rating", first) or start)

    def _make_room(self, games: list[dict[str, str]], month: str) -> int:
        """A new number; or that of an earlier copy of this event, which gives way."""
        events = self.events()
        for event, kept in events.items():
            if self.stated("event_month", event) != month or not _is_same_event(kept, games):
                continue
            if len(kept) > len(games):
                raise EditError(Message("Not added: that event is here, with more rounds."))
            self.rows = {k: row for k, row in self.rows.items() if int(row["event"]) != event}
            self.fields["remark"] = [Code.EVENT_RENEWED]
            return event
        return max(events, default=0) + 1

    def _check_same_rating(self, other: "MultiDict[str, str]") -> None:
        system = default_system()
        if other.get("system", system.key) != system.key:
            raise EditError(Message("Not added: those games are not for a FIDE rating."))
        own_speed = next(iter(self.fields.get("speed", ())), system.rules.speeds[0])
        if self.games() and other.get("speed", system.rules.speeds[0]) != own_speed:
            raise EditError(
                Message("Not added: those games are at another speed, which has its own rating.")
            )


def _is_same_event(kept: list[dict[str, str]], added: list[dict[str, str]]) -> bool:
    """Two single games with a result may well be against equals, and so are two events."""
    pairs = list(zip(kept, added, strict=False))
    is_telling = len(pairs) > 1 or not kept[0]["res"]
    return is_telling and all(a["opp"] == b["opp"] for a, b in pairs)


def _stated(other: "MultiDict[str, str]", name: str, event: int) -> str:
    """For that event, or else for the player."""
    general = other.get(name.removeprefix("event_"), "")
    if name == "event_month":
        general = general or str(clock.this_month())
    elif other.getlist("event_month"):
        general = ""  # a season carries its rating and K from month to month
    return "".join(other.getlist(name)[event - 1 : event]) or general
