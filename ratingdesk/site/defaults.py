"""The host's default system. It fills in blank forms, and never changes an address's meaning."""

from typing import TypeVar

from flask import current_app
from werkzeug.datastructures import MultiDict

from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.importing import ImportForm
from ratingdesk.forms.systems import SystemForm
from ratingdesk.readers.model import Facts, Kind

F = TypeVar("F", bound=CalculatorForm)


def blank(kind: type[F]) -> F:
    key = current_app.config["SETTINGS"].default_system
    if not (issubclass(kind, SystemForm) and any(each.key == key for each in kind.systems())):
        return kind.from_query(MultiDict())
    form = kind.from_query(MultiDict({"system": key}))
    form.system.raw_data = []  # nobody sent it, so the form is still blank
    return form


def fill_in(form: ImportForm, facts: Facts) -> None:
    """Only for typed games: a file or a page has the ratings of wherever it came from."""
    is_settled = form.system.data or form.into.data or facts.system or facts.named_system
    key = current_app.config["SETTINGS"].default_system
    if key and facts.kind is Kind.LINES and not is_settled:
        form.system.process(MultiDict({"system": key}))
