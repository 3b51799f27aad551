"""One-tap changes to a form, made on what was sent, so that even a mistyped value is kept.

Without JavaScript a button sends `edit`, the box for the next round `next`, and an import `add`.
"""

from collections import Counter, defaultdict
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from calculators.games import PLAYED
from calculators.messages import Message
from calculators.months import Month
from calculators.systems import default_system
from ratingdesk import clock
from ratingdesk.forms.games import GAME_COLUMNS, GamesForm
from ratingdesk.forms.grouped import EVENT_COLUMNS, GroupedForm, event_month_column
from ratingdesk.forms.systems import SystemForm
from ratingdesk.notes import Code
from ratingdesk.rating.copies import Played, are_copies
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
        draft.rows["next"] = {"opp": opponent, "res": result, "event": str(form.latest_event)}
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
        assert isinstance(form, SystemForm)
        self._check_same_rating(form, other)
        for name in (
            "source",
            "remark",
            "published_rp",
            "unsure",
        ):  # they spoke of the earlier games alone
            self.fields.pop(name, None)
        for name in (
            "rating",
            "born",
            "own_fed",
            "own_title",
            "sex",
            *([] if self.games() else ["speed"]),
        ):
            if self.fields.get(name) == [] and other.get(name):
                self.fields[name] = [other[name]]
        if (norms := self.fields.get("earlier_norm")) is not None:  # both may hold the same ones
            norms += (Counter(other.getlist("earlier_norm")) - Counter(norms)).elements()
        if "total" in self.fields:  # it is the last event's
            self.fields["total"] = other.getlist("total")
        for event in self.events():  # an added event must not change when the others were
            recent = self.stated("month", 1) or str(clock.this_month())
            self.state("event_month", event, self.stated("event_month", event) or recent)
        for theirs, games in _Draft(type(form)(other)).events().items():
            facts = {name: _stated(other, name, theirs) for name in EVENT_COLUMNS}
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

    def _make_room(self, games: list[dict[str, str]], month: str) -> int:
        """A new number; or that of an earlier copy of this event, which gives way."""
        events = self.events()
        for event, kept in events.items():
            here = _played(self.stated("event_month", event), kept)
            if not are_copies(here, _played(month, games)):
                continue
            if len(kept) > len(games):
                raise EditError(Message("Not added: that event is here, with more rounds."))
            self.rows = {k: row for k, row in self.rows.items() if int(row["event"]) != event}
            self.fields["remark"] = [Code.EVENT_RENEWED]
            return event
        return max(events, default=0) + 1

    def _check_same_rating(self, form: SystemForm, other: "MultiDict[str, str]") -> None:
        system, usual = form.rating_system, default_system()
        if other.get("system", usual.key) != system.key:
            raise EditError(
                Message("Not added: those games are not for a {system} rating.", system=system.name)
            )
        usual_speed = next(iter(system.rules.speeds), "")
        own_speed = self.stated("speed", 1) or usual_speed
        if self.games() and usual_speed and other.get("speed", usual_speed) != own_speed:
            raise EditError(
                Message("Not added: those games are at another speed, which has its own rating.")
            )


def _played(month: str, games: list[dict[str, str]]) -> Played:
    results = [(game["opp"], game["res"]) for game in games]
    try:
        return Played(Month.parse(month), results)
    except ValueError:
        return Played(None, results)


def _stated(other: "MultiDict[str, str]", name: str, event: int) -> str:
    """For that event, or else for the player."""
    general = other.get(name.removeprefix("event_"), "")
    if name == "event_month":
        general = general or str(clock.this_month())
    elif name == "event_rating" and (general == "0" or (other.get("event_month") and event > 1)):
        general = ""  # a season carries its rating from month to month
    return "".join(other.getlist(name)[event - 1 : event]) or general


class _Dated(GroupedForm):
    event_month = event_month_column("")


def month_awaiting_games(query: "MultiDict[str, str]") -> Month | None:
    """The one that was typed for the event that an added one will become."""
    form = _Dated.with_every_field(query)
    month: Month | None = form.event_month.at(max((g.event for g in form.layout.games), default=0))
    return month
