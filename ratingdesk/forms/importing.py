"""The paste box and its options."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask_wtf.file import MultipleFileField
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, StringField, TextAreaField

from calculators.elo_system import ELO
from calculators.fide.norms.rules import MAX_ROUNDS
from calculators.games import MAX_RATING
from calculators.messages import Message
from calculators.months import Month
from calculators.system import System
from calculators.systems import SYSTEMS, default_system
from ratingdesk.forms import edits
from ratingdesk.forms.bands import BandsField
from ratingdesk.forms.base import UNUSED
from ratingdesk.forms.carried import CarryingForm
from ratingdesk.forms.earlier import EarlierInput
from ratingdesk.forms.fields import ChoiceField, FederationField, FlagField, YearMonthField
from ratingdesk.forms.inputs import GAME_INPUTS, InputsForm
from ratingdesk.forms.items import listed_in, sure_in
from ratingdesk.forms.numbers import WholeField
from ratingdesk.rating.finding import AGE_GROUPS, FILTERS, Search
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.title_norm import EVENT_TYPES

COLUMNS = {
    "name": Message("Player"),
    "rating": Message("Rating"),
    "score": Message("Score"),
    "k": Message("K"),
    "change": Message("Change"),
    "new_rating": Message("New"),
    "performance": Message("Perf."),
}
VIEW = ("sort", "find", *FILTERS)
NORM_OPTIONS = ("host", "rounds", "event_type", "exempt")
_FROM_INPUT = Message("Automatic")


class ImportForm(InputsForm, CarryingForm):
    never_asks = ("method", "match", "repeats", "after_game", *GAME_INPUTS)
    unsure = lists = UNUSED
    leaves_system_open = True
    rating_fields = ("rating",)
    seldom = ("method", "bands", *NORM_OPTIONS, *FILTERS)

    text = TextAreaField(Message("Paste your games"))
    html = HiddenField(Message("The same paste as HTML, which is tried first"))
    file = MultipleFileField(Message("Or choose or drop files"))
    rating = WholeField(
        Message("Your rating"),
        0,
        MAX_RATING,
        description=Message("Only if the paste lacks it. 0 if unrated."),
    )
    system: ChoiceField[str] = ChoiceField(Message("System"), {}, blank=_FROM_INPUT)
    speed: ChoiceField[str] = ChoiceField(Message("Speed"), {}, blank=_FROM_INPUT)
    month = YearMonthField(
        Message("Month of play"), description=Message("YYYY-MM. Blank: from the input.")
    )
    format = ChoiceField(Message("Format"), {"csv": "CSV", "json": "JSON"})
    sort = ChoiceField(Message("Sort the page by"), COLUMNS)
    find = StringField(Message("Find players"))
    fed = StringField(FILTERS["fed"])
    club = StringField(FILTERS["club"])
    title = StringField(FILTERS["title"])
    section = StringField(FILTERS["section"])
    age = ChoiceField(FILTERS["age"], AGE_GROUPS)
    method = ChoiceField(
        Message("Method"),
        {"fixed": Message("From the starting ratings"), "sequential": Message("Club ladder")},
        blank=Message("Automatic"),
        description=Message("A ladder is plain Elo, game by game."),
    )
    bands = BandsField(Message("Rating bands"), description=Message("Where each band starts."))
    host = FederationField(
        Message("Host federation"), description=Message("For norms. Blank: from the input.")
    )
    rounds = WholeField(
        Message("Rounds in all"),
        1,
        MAX_ROUNDS,
        description=Message("For norms. Blank: from the input."),
    )
    event_type = ChoiceField(Message("Kind of event"), EVENT_TYPES, blank=_FROM_INPUT)
    exempt = FlagField(
        Message("A zonal or national final, exempt from the federation tests"), default=False
    )
    into = ChoiceField(
        Message("The page to add the games to"),
        {
            "season": Message("Season"),
            "first-rating": Message("First rating"),
            "group": Message("Group"),
        },
    )
    kept = HiddenField(Message("The query that the page has so far"))
    earlier = HiddenField(Message("The page's last input and its options"))

    @classmethod
    def revised(cls, query: "MultiDict[str, Any]") -> "MultiDict[str, Any]":
        """A button that offers the input's other list outranks the options."""
        if other := query.get("switch"):
            left = ("switch", "system", "speed", "k")
            kept = (pair for pair in query.items(multi=True) if pair[0] not in left)
            query = MultiDict([*kept, ("system", other)])
        return super().revised(query)

    def validate_speed(self, field: ChoiceField[str]) -> None:
        """Waits until the input is read, as it may belong to another system."""

    @property
    def is_k_own(self) -> bool:
        """Whether it came with the visitor's name, and so is nobody else's."""
        return ("k", str(self.data_of("k"))) in listed_in(self.data_of("listed") or "")

    @property
    def is_sequential(self) -> bool:
        return self.data_of("method") == "sequential" and self.applies("method")

    @property
    def rating_system(self) -> System:
        return ELO if self.is_sequential else super().rating_system

    def applies(self, name: str) -> bool:
        if name in NORM_OPTIONS:
            return "norm" in self.rating_system.presentation.own_modes
        if name == "method":
            return SYSTEMS.get(self.system.data or "", ELO).rules.textbook
        # With no system chosen, the input may yet turn out to be any system's.
        is_undecided = not self.system.data and name in self.inputs_for_everyone()
        return name == "speed" or is_undecided or super().applies(name)

    def options(self) -> list[str]:
        return ["system", "speed", *super().options(), "method", "bands", *NORM_OPTIONS]

    def event_options(self) -> list[str]:
        """Those that bear on a whole table, and any other that is filled in."""
        shared = [name for name in self.options() if name in self.inputs_for_everyone()]
        own = ("bands", *NORM_OPTIONS, "system", "speed", "month", *shared, "method")
        rest = ("rating", *self.prominent(), *self.options())
        filled = (name for name in rest if name in self and self.is_changed(self[name]))
        return list(dict.fromkeys((*own, *filled)))

    def inputs_for_everyone(self) -> set[str]:
        names = {each.name for s in self.systems() for each in s.rules.inputs if each.for_everyone}
        return names - {"k"} if self.is_k_own else names

    def chosen_options(self) -> dict[str, object]:
        """Those that say how to rate the input."""
        others = ("text", "html", "file", "format", "into", "kept", "earlier", *VIEW)
        return {
            n: each for n, each in self.params().items() if n not in others and each is not None
        }

    def start_clean(self, earlier: EarlierInput) -> None:
        """Clears the search, and each option that is still as it was for the earlier input."""
        left = [
            n for n, each in self.chosen_options().items() if earlier.options.get(n) == str(each)
        ]
        for name in filter(self.__contains__, (*left, *VIEW, "earlier")):
            self[name].process(MultiDict())
        self.validate()

    @property
    def adds_games(self) -> bool:
        """To one player's. A group takes whole players instead."""
        return self.into.data not in (None, "group")

    def take_ladder(self, settings: dict[str, str]) -> None:
        """A saved ladder's own, where no others are chosen. They are not checked until now."""
        if settings and self.applies("method") and self.data_of("method") != "fixed":
            for name, text in (settings | {"method": "sequential"}).items():
                if name in self and not self[name].raw_data:
                    self[name].process(MultiDict({name: text}))
            self.validate()

    def adding_address(self, result: str) -> str:
        """Of the page that `into` names, with the games at that result's address added."""
        query = urlencode([*self.kept_pairs, ("add" if self.adds_games else "member", result)])
        return f"/{self.into.data}?{query}"

    @property
    def kept_pairs(self) -> list[tuple[str, str]]:
        pairs = parse_qsl(self.kept.data or "", keep_blank_values=True)
        return [pair for pair in pairs if pair[0] not in edits.PARAMETERS]

    def _system_on_the_page(self) -> System | None:
        """Any but the usual one, which leaves the input free to say that it is another's."""
        system = SYSTEMS.get(dict(self.kept_pairs).get("system", "")) if self.into.data else None
        return None if system is default_system() else system

    def _month_on_the_page(self) -> Month | None:
        return edits.month_awaiting_games(MultiDict(self.kept_pairs)) if self.into.data else None

    def parsed(self) -> ImportOptions:
        own = {name: value for name, value in self.given_inputs().items() if value is not False}
        shared = {name: own.pop(name) for name in self.inputs_for_everyone() if name in own}
        return ImportOptions(
            system=self.rating_system if self.system.data else self._system_on_the_page(),
            speed=self.speed.data,
            month=self.month.data or self._month_on_the_page(),
            rating=self.rating.data,
            is_added=self.adds_games,
            wants_ladder=self.data_of("method") == "sequential",
            inputs=shared,
            own_inputs=own,
            host=self.data_of("host"),
            rounds=self.data_of("rounds"),
            event_type=self.data_of("event_type"),
            exempt=bool(self.data_of("exempt")),
            bands=self.data_of("bands"),
            sure=sure_in(self.data_of("sure") or ""),
            is_k_listed=self.is_k_own,
        )

    def search(self) -> Search:
        chosen = {name: str(self.data_of(name) or "").strip() for name in FILTERS}
        return Search(self.find.data or "", chosen)
