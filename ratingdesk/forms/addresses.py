"""A scorecard from a form, and back into an address.

Addresses hold only valid numbers and codes, so nothing in them needs quoting. They begin at the
site's root.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from calculators.event import Basis, EventStart
from calculators.games import Game
from calculators.player import Player
from calculators.system import System
from calculators.systems import default_system
from ratingdesk.forms import items
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import is_given
from ratingdesk.forms.games import GAME_COLUMNS, GamesForm
from ratingdesk.forms.grouped import EVENT_COLUMNS
from ratingdesk.forms.inputs import InputsForm
from ratingdesk.forms.norms import EARLIER_NORMS, norm_code
from ratingdesk.forms.record import summary_of
from ratingdesk.notes import NOTES
from ratingdesk.rating.scorecard import Printed, Scorecard

_PAGES = {
    Basis.EVENT: "tournament",
    Basis.FIRST_RATING: "first-rating",
    Basis.PERIOD: "month",
    Basis.SEASON: "season",
}
_BLANK = Game(None, None)
_LONG_LIST = 60  # games, beyond which their events are counted, not named game by game


def scorecard_of(form: GamesForm, basis: Basis = Basis.EVENT) -> Scorecard:
    """The form is valid, and has a month and a speed. Whatever field it lacks is blank."""
    get, system = form.data_of, default_system()
    player = Player(
        get("rating") or 0, get("month"), get("speed") if is_given(form["speed"]) else None
    )
    if isinstance(form, InputsForm):
        system, player = form.rating_system, player.with_inputs(form.given_inputs())
    columns = zip_longest(*(get(name) or () for name in EVENT_COLUMNS))
    return Scorecard(
        system,
        player,
        tuple(form.games),
        tuple(EventStart(*each) for each in columns),
        tuple(NOTES[code] for code in get("remark") or () if code in NOTES),
        basis,
        get("own_fed"),
        summary_of(form),
        get("next_average"),
        get("source"),
        Printed(get("published"), get("published_rp")),
        get("total") if basis is Basis.FIRST_RATING else None,
        items.guesses_in(get("unsure") or ""),
        items.sure_in(get("sure") or ""),
        items.listed_in(get("listed") or ""),
        items.other_list_in(get("lists") or ""),
        tuple(EARLIER_NORMS[code] for code in get("earlier_norm") or () if code),
    )


def address_of(card: Scorecard, page: str | None = None, **changes: object) -> str:
    """Of its own page, or of another that takes the same parameters with these changes."""
    player = card.player
    params: dict[str, object] = {"month": player.month, "speed": player.speed}
    own: dict[str, object] = {"system": system_param(card.system)}
    if card.basis is Basis.FIRST_RATING:
        params = (
            own | params | {n: e for n, e in player.inputs().items() if card.system.starts_from(n)}
        )
    else:
        params = (
            own
            | {"rating": player.rating}
            | params
            | player.inputs()
            | {"own_fed": card.federation}
        )
    params |= {
        "source": card.source,
        "remark": [note.code for note in card.notes],
        "published_rp": card.printed.performance,
        "published": card.printed.change,
        "next_average": card.next_average,
        "total": card.total,
        "unsure": items.as_text((fact, *figures) for fact, figures in card.guesses),
        "sure": ",".join(card.sure) or None,
        "listed": items.as_text(card.listed),
        "lists": items.other_list_text(card.other_list),
        "earlier_norm": list(map(norm_code, card.earlier_norms)),
        **(card.summary._asdict() if card.summary else {}),
    }
    for name, values in zip(EVENT_COLUMNS, zip(*card.events, strict=True), strict=False):
        params[name] = list(values) if any(values) else None
    if card.basis is Basis.SEASON:
        params["month"] = None  # each event has its own
    return address(page or _PAGES[card.basis], params | changes, card.games)


def settling(card: Scorecard, settled: Scorecard) -> dict[str, object] | None:
    """The import's options that turn the one into the other. None if there are none that do."""
    if (settled.games, settled.events, settled.player.rating) != (
        card.games,
        card.events,
        card.player.rating,
    ):
        return None

    def options(each: Scorecard) -> dict[str, object]:
        player, facts = each.player, ",".join(each.sure) or None
        return {"month": player.month, "sure": facts, **player.inputs()}

    before = options(card)
    changes = {name: each for name, each in options(settled).items() if before.get(name) != each}
    if settled.total != card.total:
        changes["rounds"] = settled.total
    if dropped := [guess.fact for guess in card.guesses if guess not in settled.guesses]:
        changes["sure"] = ",".join(dict.fromkeys((*settled.sure, *dropped)))
    return changes


def system_param(system: System) -> str | None:
    return None if system is default_system() else system.key


def form_address(page: str, form: CalculatorForm, **changes: object) -> str:
    """What a valid form holds, spelt the usual way."""
    return address(page, form.params() | changes, form.games if isinstance(form, GamesForm) else ())


def address(page: str, params: Mapping[str, object], games: Sequence[Game] = ()) -> str:
    return f"/{page}?{'&'.join(filter(None, (query(params), _games_query(games))))}"


def query(params: Mapping[str, object]) -> str:
    """A list repeats its name, and None is left out."""
    return "&".join(
        f"{name}={_text(each)}"
        for name, value in params.items()
        if value is not None
        for each in (value if isinstance(value, list) else (value,))
    )


def _games_query(games: Sequence[Game]) -> str:
    """Game by game, and without the columns that no game uses."""
    events = [game.event for game in games]
    if len(games) > _LONG_LIST and events[-1] > 1 and events == sorted(events):
        counts = (f"event_games={events.count(event)}" for event in range(1, events[-1] + 1))
        return "&".join([*counts, _games_query([game._replace(event=1) for game in games])])
    columns = zip(GAME_COLUMNS, zip(*games, strict=True), _BLANK, strict=False)
    used = []
    for name, values, blank in columns:
        if name in ("opp", "res") or values.count(blank) < len(values):
            shown = map(_text, values) if name == "opp_rd" else values  # the one with fractions
            used.append([f"{name}={'' if value is None else value}" for value in shown])
    return "&".join(map("&".join, zip(*used, strict=True)))


def _text(value: object) -> object:
    if type(value) is float:
        return f"{value:.10f}".rstrip("0").rstrip(".")
    return "" if value is None else int(value) if type(value) is bool else value
