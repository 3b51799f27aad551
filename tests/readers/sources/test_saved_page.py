import quopri

import pytest

from ratingdesk.readers import registry
from ratingdesk.readers.errors import ReadError, TooLargeError
from tests.readers.inputs import games_of

ROWS = (
    "<tr><th>No.<th>Name<th>Rtg<th>1.Rd"
    "<tr><td>1<td><a href='p1'>Müller, Jörg</a><td>1800<td>2w&frac12;"
    "<tr><td>2<td><img src='flag.gif'>Two,&nbsp;Bo<td>1700<td>1b&#189;"
)
PAGE = f"<!DOCTYPE html><title>1500 W</title><script>a = '1600 W'</script><table>{ROWS}</table>"
ARCHIVE = (
    b"From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
    b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="--b"\r\n\r\n'
    b"----b\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    + quopri.encodestring(PAGE.encode())
    + b"\r\n----b\r\nContent-Type: text/css\r\n\r\ntd { width: 1500px }\r\n----b--\r\n"
)


def text_of(source):
    return registry.documents(source)[0].text


@pytest.mark.parametrize(
    "source",
    [
        PAGE,
        PAGE.encode(),
        PAGE.encode("cp1252"),
        PAGE.encode("utf-16"),
        PAGE.upper().replace("&FRAC", "&frac").replace("&NBSP", "&nbsp"),
        ARCHIVE,
        f"<meta charset='utf-8'><table>{ROWS}</table>",
        f"<html><body><!--StartFragment-->{ROWS}<!--EndFragment--></body></html>",
        ROWS,
        f"<table><tr><td>Menu<td><h2>Open</h2><table>{ROWS}</table></table>",
    ],
    ids=range(10),
)
def test_a_page_or_a_fragment_and_then_its_text(source):
    assert games_of(source) == games_of(text_of(source)) == ["D1700", "D1800"]
    assert registry.read(source).entries[0].name.casefold() == "müller, jörg"


def test_no_markup_is_left():
    text = text_of("<p onclick='run()'>&lt;script&gt;run()&lt;/script&gt;<style>p {}</style>")
    assert text == text_of(text) == "‹script>run()‹/script>"


def test_an_entity_does_not_open_a_file(tmp_path):
    (tmp_path / "private").write_text("secret")
    doctype = f'<!DOCTYPE html [<!ENTITY e SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    assert "secret" not in text_of(f"{doctype}<html><p>&e;</p>")


def test_a_pop_up_in_a_cell_is_passed_over():
    pop_up = (
        "<div><table><tr><td>1<td>N<td>Other<td>1999<tr><td>2<td>B<td>Else<td>1998</table></div>"
    )
    page = PAGE.replace("</a>", f"</a>{pop_up}").replace("<tr><td>1<td><a", "<tr><td>1<td>FM<td><a")
    page = page.replace("<th>Name", "<th><th>Name").replace("<td><img", "<td><td><img")
    assert games_of(page) == ["D1700", "D1800"]


def test_preformatted_text_keeps_its_lines():
    assert text_of("<div>a\n b</div><pre>1480  W\n1822  D</pre>") == "a b\n1480  W\n1822  D"


def test_deep_nesting_is_refused():
    with pytest.raises(TooLargeError, match="nested"):
        text_of("<div>" * 1000)


@pytest.mark.parametrize("source", [b"", "", "<html>", ARCHIVE[:150]])
def test_nothing_to_read(source):
    with pytest.raises(ReadError):
        registry.read(source)


def test_an_empty_frame_is_passed_over():
    archive = (
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="part"\n\n'
        "--part\nContent-Type: text/html\n\n<p>1480 W</p>\n"
        "--part\nContent-Type: text/html\n\n\n--part--\n"
    )
    assert registry.documents(archive.encode())[0].text.strip() == "1480 W"
