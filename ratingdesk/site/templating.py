"""What templates can use: translation, filters for figures, and a cache for stock markup."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from flask import Flask, request
from jinja2 import Environment
from jinja2.runtime import Macro

from calculators import landmarks, words
from calculators.fide.milestones import TITLE_RATINGS
from calculators.figures import POOLS
from calculators.games import COLOUR_NAMES, MAX_RATING, RESULT_NAMES
from calculators.speeds import speed_label
from calculators.systems import SYSTEMS
from ratingdesk import __version__
from ratingdesk.forms import controls
from ratingdesk.forms.addresses import address_of, form_address
from ratingdesk.forms.game_rows import GameRows
from ratingdesk.forms.lists import rating_lists
from ratingdesk.rating.careers import pool_of
from ratingdesk.readers import limits
from ratingdesk.settings import NAME
from ratingdesk.site import (
    addresses,
    assets,
    catalogue,
    charts,
    formats,
    language,
    prefixes,
    report,
)
from ratingdesk.site.asking import tiles
from ratingdesk.site.following.answer import age_in_words
from ratingdesk.site.headlines import headline_of
from ratingdesk.site.people.table import answers_of, name_of

_FIGURES: tuple[Callable[..., str], ...] = (
    words.signed,
    words.trimmed,
    words.fixed,
    words.grouped,
    words.halves,
    words.listed,
    formats.percent,
    formats.out_of_100,
    formats.day,
    speed_label,
)


def configure(app: Flask) -> None:
    app.jinja_options = {
        "extensions": ["jinja2.ext.i18n"],
        "finalize": language.translated,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    environment: Any = app.jinja_env  # the extension adds methods
    environment.install_gettext_callables(language.gettext, language.ngettext)
    environment.policies["ext.i18n.trimmed"] = True
    # `finalize` does not see what goes into a `trans` block, so filters translate at once.
    environment.filters.update({each.__name__: _translating(each) for each in _FIGURES})
    environment.filters["said"] = language.translated
    environment.globals.update(
        address_of=lambda *given: addresses.on_site(address_of(*given)),
        form_address=lambda *given, **changes: addresses.on_site(form_address(*given, **changes)),
        on_site=addresses.on_site,
        headline_of=headline_of,
        tiles=tiles,
        rating_lists=rating_lists,
        pool_of=pool_of,
        age_in_words=age_in_words,
        name_of=name_of,
        answers_of=answers_of,
        fingerprint=app.config["FINGERPRINT"],
        asset_url=assets.asset_url,
        cached=cached,
        stock=stock,
        version=__version__,
        site_name=app.config["SETTINGS"].site_name,
        is_renamed=app.config["SETTINGS"].site_name != NAME,
        legal_url=app.config["SETTINGS"].legal_url,
        issues_url=app.config["SETTINGS"].issues_url,
        chess_results=app.config["SETTINGS"].chess_results,
        online_sites=tuple((key, SYSTEMS[key].name) for key in app.config["ACCOUNTS"]),
        offered=partial(catalogue.offered, follows=bool(app.config["SETTINGS"].chess_results)),
        catalogue=catalogue,
        charts=charts,
        controls=controls,
        GameRows=GameRows,
        landmarks=landmarks,
        limits=limits,
        prefixes=prefixes,
        report=report,
        COLOUR_NAMES=COLOUR_NAMES,
        MAX_RATING=MAX_RATING,
        POOLS=POOLS,
        RESULT_NAMES=RESULT_NAMES,
        TITLE_RATINGS=TITLE_RATINGS,
        _=language.gettext,
    )
    environment.globals["ui"] = SimpleNamespace(**dict(_macros(environment)))


def _macros(environment: Environment) -> Iterator[tuple[str, Macro]]:
    """Pages call them as `ui.name`: importing them anew would take a tenth of a page's time."""
    for name in environment.list_templates(filter_func=lambda name: name.startswith("macros/")):
        exported = vars(environment.get_template(name).module).items()
        yield from ((key, each) for key, each in exported if isinstance(each, Macro))


def _translating(write: Callable[..., str]) -> Callable[..., str]:
    return lambda *arguments: language.translated(write(*arguments))


def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Draws a macro once for each language and path prefix. Never pass it what a visitor typed."""
    return _drawn(macro, arguments, language.current_language(), request.script_root)


def stock(macro: Callable[..., str], control: controls.Control, *more: Hashable) -> str:
    """Draws a control, and only once if it holds nothing but our own words."""
    if control.is_stock:
        return _drawn(macro, (control, *more), language.current_language())
    return macro(control, *more)


@lru_cache(maxsize=4096)
def _drawn(macro: Callable[..., str], arguments: tuple[Hashable, ...], *_: Hashable) -> str:
    return macro(*arguments)
