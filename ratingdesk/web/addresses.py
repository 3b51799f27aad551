"""The addresses of results. They hold only valid numbers and codes, so nothing needs quoting."""

from collections.abc import Mapping, Sequence
from typing import Any

from flask import request, url_for

from calculators.games import Game
from calculators.player import Player
from calculators.system import System
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.games import GAME_COLUMNS, GamesForm
from ratingdesk.forms.systems import default_system

_BLANK = Game(None, None)
_LONG_LIST = 60  # games, beyond which their events are counted, not named game by game


def address(slug: str, params: Mapping[str, object], games: str = "") -> str:
    """A mode's page. `games` comes from `games_query`."""
    return f"{url_for(f'modes.{slug}')}?{'&'.join(filter(None, (query(params), games)))}"


def query(params: Mapping[str, object]) -> str:
    """A list repeats its name, and None is left out."""
    return "&".join(
        f"{name}={_text(each)}"
        for name, value in params.items()
        if value is not None
        for each in (value if isinstance(value, list) else (value,))
    )


def form_address(slug: str, form: CalculatorForm) -> str:
    games = games_query(form.games) if isinstance(form, GamesForm) else ""
    return address(slug, form.params(), games)


def absolute(path: str) -> str:
    return f"{request.scheme}://{request.host}{path}"


def games_query(games: Sequence[Game]) -> str:
    """Game by game, which `url_for` cannot write, and without the columns that no game uses."""
    events = [game.event for game in games]
    if len(games) > _LONG_LIST and events[-1] > 1 and events == sorted(events):
        counts = (f"event_games={events.count(event)}" for event in range(1, events[-1] + 1))
        return "&".join([*counts, games_query([game._replace(event=1) for game in games])])
    columns = zip(GAME_COLUMNS, zip(*games, strict=True), _BLANK, strict=False)
    used = [
        [f"{name}={_text(value)}" for value in values]
        for name, values, blank in columns
        if name in ("opp", "res") or values.count(blank) < len(values)
    ]
    return "&".join(map("&".join, zip(*used, strict=True)))


def player_params(system: System, player: Player) -> dict[str, object]:
    stated: dict[str, Any] = {name: getattr(player, name) for name in Player.__match_args__}
    stated |= dict(stated.pop("own_inputs"))
    stated["method"] = "sequential" if stated.pop("sequential") else None
    params = {"system": None if system is default_system() else system.key, **stated}
    return {name: each for name, each in params.items() if each is not None and each is not False}


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)
