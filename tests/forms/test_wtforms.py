"""Our forms behave as WTForms and Jinja document."""

import pytest
from flask import render_template_string
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, IntegerField, SelectField, ValidationError
from wtforms.validators import AnyOf, NumberRange, Optional

from ratingdesk.forms.columns import ColumnField, game_rows
from ratingdesk.forms.numbers import WholeField
from ratingdesk.site.modes.game import GameForm

pytestmark = pytest.mark.usefixtures("in_request")


class Extended(GameForm):
    boards = WholeField("Boards", 1, 99, default=8, validators=[AnyOf([4, 8])])
    table = ColumnField(
        WholeField("Table", 1, 99, validators=[Optional(), AnyOf([1])]), game_rows(3)
    )
    age = IntegerField("Age", [Optional(), NumberRange(max=120)])
    side = SelectField("Side", choices=["home", "away"], default="away")
    late = BooleanField("Late")

    def validate_k(self, field):
        if field.data == 13:
            raise ValidationError("Unlucky.")


def form_for(**more):
    return Extended.from_query(MultiDict({"rating": "1500", "opp": "1500", **more}))


def test_a_default_is_used_and_shown():
    form = form_for()
    assert (form.validate(), form.boards.data) == (True, 8)
    assert 'value="8"' in form.boards()


@pytest.mark.parametrize(
    ("name", "text"), [("boards", "5"), ("table", ["1", "", "2"]), ("age", "121"), ("k", "13")]
)
def test_validators_run(name, text):
    form = form_for(**{name: text})
    assert (form.validate(), list(form.errors)) == (False, [name])


def test_no_field_is_shared_between_visitors():
    first, second = form_for(k="13"), form_for(k="20")
    first.validate()
    assert not any(first[name] is second[name] for name in first.data)
    assert not second.k.errors


def test_the_macros_draw_wtforms_own_fields_and_translate():
    page = render_template_string(
        '{% from "macros/fields.html" import fields %}{{ _("Hi") }}'
        '{{ fields(form, ["age", "side", "late"]) }}',
        form=form_for(age="<9>", late="1"),
    )
    assert page.startswith("Hi")
    assert 'value="&lt;9&gt;"' in page
    assert '<option value="away" selected>' in page
    assert 'type="checkbox" value="1" checked' in page
