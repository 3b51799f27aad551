"""Any values in range give an answer or a refusal, and an answer's own link gives it again."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from ratingdesk.forms.carried import ItemsField
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.fields import FederationField, YearMonthField
from ratingdesk.forms.online import UsernameField
from ratingdesk.site.catalogue import MODES


def texts(field):
    if isinstance(field, ColumnField):
        return texts(field.cell(0))
    if "enum" in field.schema():
        return st.sampled_from(field.schema()["enum"])
    if isinstance(field, YearMonthField):
        return st.sampled_from(["1970-01", "2014-10", "2026-12", "2099-12"])
    if isinstance(field, ItemsField):
        return st.from_regex(field.pattern, fullmatch=True)
    if isinstance(field, UsernameField):
        return st.just("amber_rook")
    if isinstance(field, FederationField):
        return st.sampled_from(["ENG", "GER", "FID"])
    return (st.sampled_from([field.low, field.high]) | st.integers(field.low, field.high)).map(str)


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.slug)
@given(st.data())
def test_extreme_values(app, client, mode, data):
    pairs = MultiDict([pair.split("=") for pair in mode.example.query.split("&")])
    with app.test_request_context():
        fields = list(mode.form.from_query())
    for field in data.draw(st.lists(st.sampled_from(fields), max_size=6)):
        size = max(1, len(pairs.getlist(field.name))) if isinstance(field, ColumnField) else 1
        pairs.setlist(field.name, data.draw(st.lists(texts(field), min_size=size, max_size=size)))
    page, answer = (
        client.get(f"{root}/{mode.slug}", query_string=pairs) for root in ("", "/api/v1")
    )
    assert page.status_code == answer.status_code in (200, 400)
    if page.status_code == 200:
        own = html.unescape(re.search(r'data-link="http://localhost([^"]+)', page.text)[1])
        assert client.get(f"/api/v1{own}").json == answer.json
