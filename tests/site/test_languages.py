"""The site in a made-up language, which shows any word that could not be translated."""

import ast
import re

from lxml import html

from calculators.figures import POOLS
from calculators.systems import SYSTEMS
from ratingdesk.site.language import speaking
from tests.builders import events, exports
from tests.rating import fields
from tests.readers import inputs
from tests.site.addresses import every_address
from tests.support import ROOT, post, query
from tests.translations.messages import extracted

# Placeholders, tags, entities and code stay as they are.
KEPT = re.compile(r"(\{\w+\}|%\(\w+\)s|<code>.*?</code>|<[^>]+>|&\w+;)")
# Names, which no language changes.
NAMES = re.compile(r"Rating Desk|US Chess|Chess\.com|Lichess|FIDE|https?://\S+|\b[A-Z]{1,3}\b")
SPOKEN = ("aria-label", "placeholder", "data-too-large")


class Squares:
    """Every letter becomes a square."""

    def __init__(self):
        self.asked = set()

    def gettext(self, msgid):
        self.asked.add(msgid)
        parts = KEPT.split(msgid)
        parts[::2] = [re.sub("[A-Za-z]", "□", part) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, msgid, plural, count):
        self.asked.add((msgid, plural))
        return Squares().gettext(plural)

    def figure(self, english):
        return english.replace(",", " ").replace(".", ",")

    def listing(self, items, joiner):
        return "; ".join(items)

    def month(self, year, month):
        return f"□ {year}"


def english_in(response, typed=""):
    page = html.fromstring(response.text)
    code = "ancestor::code or ancestor::textarea[@name or @id='frame']"
    texts = page.xpath(f"//text()[not({code} or ../@lang)]")
    texts += page.xpath("//meta[contains(@property, 'title') or @name='description']/@content")
    texts += page.xpath("//@*[starts-with(name(), 'data-say')]")
    texts += [value for name in SPOKEN for value in page.xpath(f"//@{name}")]
    words = re.findall(r"[A-Za-z]{2,}", NAMES.sub("", re.sub(r"\{\w+\}", "", " ".join(texts))))
    return {word for word in words if word not in typed}


def test_every_page(client):
    language = Squares()
    with speaking(language):
        pages = {address: client.get(address) for address in every_address()}
    # A refusal lists the codes that an address may hold.
    found = {a: english_in(page, " ".join(POOLS) * ("=x!" in a)) for a, page in pages.items()}
    assert {address: words for address, words in found.items() if words} == {}
    assert language.asked - extracted() == set()


def test_imports(client):
    event = events.swiss(6, rounds=3)
    pastes = [
        *(inputs.CARD, inputs.FIDE_PAGE, inputs.CROSSTABLE, inputs.USCF, inputs.TABLE),
        inputs.dwz_sheet(total="1,5\t1,000"),
        *(inputs.LICHESS, inputs.CHESSCOM, exports.lichess_export(40).decode()),
        *(write(event).decode() for write in (events.trf, events.crosstable)),
        *("1480 W", "", "zzz qqq", "https://lichess.org/w482Kpqz", "1480 W 1500 1600"),
    ]
    language = Squares()
    with speaking(language):
        for paste in pastes:
            page = post(client, paste, "/import", born="2010")
            page = client.get(page.location) if page.location else page
            assert english_in(page, paste) == set(), paste[:40]
        assert not re.search("[a-z]", post(client, inputs.USCF, format="csv").text.splitlines()[0])
    assert language.asked - extracted() == set()


def test_reports(client):
    ladder = {"method": "sequential"}
    cases = [
        *(
            (fields.mine(each, "142 9"), {})
            for each in ("1=1======", "1=1=====?", "1=1=====", "1=")
        ),
        *((inputs.DWZ_TABLE.replace("1650-2", "950-2"), {"system": key}) for key in SYSTEMS),
        (inputs.CROSSTABLE, {"system": "cfc"}),
        (inputs.CROSSTABLE.replace("Rtg", "DWZ"), {}),
        (events.trf(events.swiss(12, rounds=7)).decode(), {"system": "dwz", "month": "2026-06"}),
        (fields.mine("U1=1=====", sex=" "), {"find": "zz", "age": "u8"}),
        (fields.before_the_last_round(60), {}),
        *((fields.LADDER, options) for options in ({}, ladder)),
    ]
    language = Squares()
    with speaking(language):
        for paste, options in cases:
            page = post(client, paste, "/import", **options)
            assert english_in(page, paste + "zz") == set(), paste[:40]
    assert language.asked - extracted() == set()


def test_figures_take_the_languages_marks(client):
    with speaking(Squares()):
        page = client.get(f"/tournament?rating=1400&{query('W1500')}").text
    assert ("+12,8" in page, "+12.8" in page, "0,36" in page) == (True, False, True)


def test_one_visitors_language_never_reaches_the_next(client):
    with speaking(Squares()):
        client.get("/game")
    assert "□" not in client.get("/game").text


def test_plurals_are_real(api):
    errors = api("/game?rating=1500&opp=1&opp=2", 400)["errors"]
    assert errors["opp"] == ["That is more than 1 game, which is the limit."]


# These speak to hosts and programmers.
ENGLISH_ONLY = ("settings.py", "cli", "server.py", "serving", "openapi.py")
ENGLISH_ONLY += ("download.py", "files.py", "layout.py", "loading.py", "updating.py")


def loose_sentences(path):
    """Sentences in the source that are no `Message`, whether or not a test brings them up."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    accounted = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):
            accounted.add(node.value)
        elif isinstance(node, ast.Raise) and path.is_relative_to(ROOT / "calculators"):
            accounted.update(ast.walk(node))  # for programmers: forms refuse these inputs first
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "Plural"):
            accounted.update(node.args[:2])
            if isinstance(node.args[0], ast.JoinedStr | ast.BinOp):
                yield ast.unparse(node)
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and node not in accounted and re.search(r"[a-z]+ [a-z]+\.$", node.value):
            yield node.value


def test_no_sentence_in_the_source_is_left_out():
    paths = [*ROOT.glob("calculators/**/*.py"), *ROOT.glob("ratingdesk/**/*.py")]
    shown = (path for path in paths if not set(path.parts) & set(ENGLISH_ONLY))
    assert [(path.name, each) for path in shown for each in loose_sentences(path)] == []
