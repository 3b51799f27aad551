import csv
import io

import pytest
from flask import request

from tests.readers.inputs import pgn_game
from tests.support import post

MEGABYTE = 1024 * 1024


def as_multipart(client, path, **form):
    return client.post(path, data=form, content_type="multipart/form-data")


def test_a_large_url_encoded_form_is_told_to_send_a_file(client):
    response = post(client, "x" * 2 * MEGABYTE)
    assert (response.status_code, "as a file" in response.json["errors"]["text"][0]) == (413, True)


def test_and_it_is_never_decoded(app):
    with app.test_client() as client:
        assert post(client, "x" * 2 * MEGABYTE, "/import").status_code == 413
        assert request.stream.read(6) == b"text=x"


@pytest.mark.parametrize("name", ["text", "rating", "kept", "find"])
def test_a_large_refused_input_is_not_sent_back(client, name):
    page = as_multipart(client, "/import", into="season", **{name: "x " * 2 * MEGABYTE})
    assert (page.status_code in (400, 413), len(page.data) < 50_000) == (True, True)


def test_only_the_page_may_be_kept_by_the_browser(client):
    games = pgn_game("A", "B", "1-0")
    assert post(client, games, "/import").headers["Cache-Control"] == "private, max-age=0"
    assert post(client, games).headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_cell_is_a_formula_whatever_the_separator(client, separator):
    text = post(client, pgn_game("a;=1+1", "b,@x", "1-0"), format="csv").text
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not any(cell.lstrip(' "').startswith(("=", "@")) for cell in cells)
