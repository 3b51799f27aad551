import re
from urllib.parse import parse_qs, urlsplit

import pytest

from calculators.games import RESULT_NAMES, Colour, Result
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.typed import lines
from ratingdesk.readers.typed.vocabulary import other_languages
from ratingdesk.translations.translation import CODES, Translation
from tests.readers.inputs import games_of, read
from tests.readers.typed.test_lines import LANGUAGE_FILES, calls
from tests.support import post, written


def test_every_vocabulary_has_its_labelled_lines():
    assert {each.locale for each in other_languages()} == {file.stem for file in LANGUAGE_FILES}


@pytest.mark.parametrize(
    ("text", "line", "letter"),
    [
        ("1800 victoria\n1900 D", 2, "D"),
        ("1800 nulle\n1700 gain\n1900 d", 3, "d"),
        ("1800 V", 1, "V"),
        ("1800 G\n1900 N", 2, "N"),
        ("1750 Н\n1800 П", 2, "П"),
    ],
)
def test_an_unsettled_letter_is_named(text, line, letter):
    with pytest.raises(ReadError) as refusal:
        read(text)
    assert refusal.value.message.startswith(f"Line {line}: ")
    assert f"“{letter}” means different things in different languages" in refusal.value.message


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("gegen 1800 nicht gewonnen", "nicht"),
        ("casi le gané a un 1800", "casi"),
        ("j'ai presque battu un 1800", "presque"),
        ("quase ganhei de um 1800", "quase"),
        ("почти выиграл у 1800", "почти"),
    ],
)
def test_a_refusal_names_the_word_at_fault(text, word):
    with pytest.raises(ReadError, match=f"what “{word}” means"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "K-Faktor 40\n1800 Sieg mit Weiß\n1700 Sieg mit Schwarz",
        "K 40\n1800 w 1\n1700 s 1",
        "factor K 40\n1800 victoria con blancas\n1700 victoria con negras",
        "coefficient K : 40\n1800 B gain\n1700 N gain",
        "fator K 40\n1800 vitória de brancas\n1700 vitória de pretas",
        "коэффициент 40\n1800 победа белыми\n1700 победа черными",
    ],
)
def test_colours_and_k(text):
    entry = read(text).entries[0]
    assert (entry.k, [game.colour for game in entry.games]) == (40, [Colour.WHITE, Colour.BLACK])


@pytest.mark.parametrize("name", ["Victoria", "Remi", "Patt", "Frei", "Weiss", "Blanc", "Gano"])
@pytest.mark.parametrize(
    ("layout", "expected"),
    [("{} 1800 W", "W1800"), ("{} 1800 D", "D1800"), ("lost to {} (1900)", "L1900")],
)
def test_in_english_a_name_is_no_foreign_word(name, layout, expected):
    assert games_of(layout.format(name)) == [expected]


@pytest.mark.parametrize(
    "part",
    ["1800 Sieg ", "gané a un 1800, ", "1800 V 1700 E ", "contre 1800, ", "выиграл у 1800\n"],
)
def test_ten_times_the_text_costs_about_ten_times_as_much(part):
    calls(part)  # reads the vocabularies
    assert calls(f"{part * 500}?") < 15 * calls(f"{part * 50}?")
    assert calls(part * 500) < 15 * calls(part * 50)


@pytest.mark.parametrize("page", ["es", "fr", "pt"])
def test_a_lone_d_is_refused_on_a_page_where_it_means_a_loss(client, page):
    refusal = post(client, "1800 1\n1900 D", f"/{page}/import", rating="1650")
    assert refusal.status_code == 400
    with pytest.raises(ReadError, match=r"Line 2: .*“D” means different things"):
        read("1800 1\n1900 D", language=page)
    for settled in ("1900 D\n1800 W", "1900 D\nbeat a 1800"):
        assert written(read(settled, language=page).entries[0].games) == "D1900 W1800"


@pytest.mark.parametrize("prefix", ["", "/de", "/ru"])
def test_elsewhere_a_lone_d_is_a_draw(client, prefix):
    assert "res=D" in post(client, "1900 D", f"{prefix}/import", rating="1650").location


@pytest.mark.parametrize("prefix", ["", "/de", "/es", "/fr", "/pt", "/ru"])
def test_any_language_is_read_on_any_page(client, prefix):
    for text in ("1800 Sieg, 1750 remis", "1800 victoria, 1750 tablas", "1800 победа, 1750 ничья"):
        address = post(client, text, f"{prefix}/import", rating="1650").location
        assert parse_qs(urlsplit(address).query)["res"] == ["W", "D"]


@pytest.mark.parametrize("prefix", ["", "/de", "/es", "/fr", "/pt", "/ru"])
def test_an_address_keeps_its_letters_on_every_page(client, prefix):
    def page(result):
        return client.get(f"{prefix}/tournament?rating=1650&k=20&opp=1650&res={result}")

    # At equal ratings and K 20, a loss costs 10 and a draw nothing.
    assert "1640" in page("L").text
    assert "1640" not in page("D").text
    assert page("V").status_code == 400


@pytest.mark.parametrize("code", CODES)
def test_what_the_pages_suggest_is_read(code):
    say = Translation(code).gettext
    assert games_of(say("1480 W, 1822 draw, bye")) == ["W1480 D1822 B"]
    hint = say(
        "Like <code>1480 W</code>, <code>1822 draw</code> or <code>I'm 1650, beat a 1480</code>."
    )
    examples = re.findall("<code>(.*?)</code>", hint)
    assert [games_of(each) for each in examples] == [["W1480"], ["D1822"], ["W1480"]]
    assert read(examples[-1]).entries[0].rating == 1650


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("result", Result)
def test_the_pages_own_names_for_results_are_read(code, result):
    say = Translation(code).gettext
    name, rating = say(RESULT_NAMES[result]), "" if result in "BHZ" else "1800"
    assert games_of(f"1700 1\n{rating} {name}") == [f"W1700 {result}{rating}"]
    heading = ";".join(map(say, ("Your rating", "Opponent's rating", "Result")))
    assert games_of(f"{heading}\n1650;{rating};{name}") == [f"{result}{rating}"]


LONG = "".join(f"Smith {rating} 1\n" for rating in range(2200, 2700))


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("1800 V\n1750 E\n1900 D", "W1800 D1750 L1900"), ("1800 derrota", "L1800")],
)
def test_the_end_of_a_long_list_shows_its_language(ending, expected):
    assert games_of(LONG + ending)[0].endswith(f"W2699 {expected}")


def test_a_doubtful_letter_ends_a_long_list():
    with pytest.raises(ReadError, match=r"Line 502: .*“D” means different things"):
        read(f"{LONG}1800 derrota\n1900 D")


def test_a_long_list_is_not_read_once_for_every_set_of_letters(monkeypatch):
    monkeypatch.setattr(lines, "_MOST_READ", 4 * len(LONG))  # as if it were the longest allowed
    assert calls(f"{LONG}1500 S V G N E P T R U D ?") < 8 * calls(LONG)
