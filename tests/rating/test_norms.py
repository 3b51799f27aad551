"""Norms through the import. Against 2400s, an IM norm takes 57%: 5½/9, 6/10, 6½/11, 5/8."""

import re

import pytest

from tests.rating.fields import (
    FEDERATIONS,
    MASTERS,
    before_the_last_round,
    mine,
    pgn_of_mine,
    trf_line,
)
from tests.support import post, text_of

WOMEN = ["gf", "gf", "mf", "mf", "ff", "", "", "", ""]


def norms_of(client, text, name="Me", **options):
    return next(p for p in post(client, text, **options).json["players"] if p["name"] == name)[
        "norms"
    ]


@pytest.mark.parametrize(
    ("name", "title", "expected"),
    [
        ("rr.trf", "IM", {"achieved": False, "performance": 2400, "needed": None}),
        ("reversed.pgn", "IM", {"achieved": False, "needed": None}),
        ("blank.trf", "IM", {"achieved": False, "needed": None}),
        ("f.trf", "IM", {"achieved": False, "needed": None}),
        ("sharly.trf", "WIM", {"achieved": True}),
        ("wdl.trf", "IM", {"achieved": True}),
        ("running.trf", "IM", {"achieved": False, "needed": 1}),
    ],
)
def test_the_shared_faults(client, shared, name, title, expected):
    norm = norms_of(client, (shared / "samples/faults" / name).read_bytes())[title]
    assert {key: norm[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("text", "achieved", "needed"),
    [
        (mine("1=1======"), True, 0),
        (mine("1=1======00"), True, 0),
        (mine("1=1======00", "092 Individual: Round-Robin"), False, None),
        (mine("1=1======00", "192 FIDE_BERGER"), False, None),
        (mine("U1=1====="), True, 0),
        (mine("1=1=U===="), True, 0),
        (mine("1=1=F===="), False, None),
        (mine("1=1=_===="), False, None),
        (mine("_U1=1====="), False, None),
        (mine("U1=1=====", "142 10"), False, 0.5),
        (mine("1=1=====W"), True, 0),
        (mine("1=1=1==00", "XXR 11"), False, 1),
        (mine("1=1=1==00ZZ", "142 11"), False, 1),
        (mine("1=1=====?"), False, 0.5),
    ],
)
def test_what_a_trf_says_about_rounds(client, text, achieved, needed):
    norm = norms_of(client, text)["IM"]
    assert (norm["achieved"], norm["needed"]) == (achieved, needed)


def test_only_titles_that_are_still_open(client):
    text = mine("1========", titles=WOMEN, rating=2250, sex="w")
    assert [title for title, n in norms_of(client, text).items() if n["achieved"]] == ["WIM"]
    assert list(norms_of(client, mine("1"))) == ["GM", "IM"]
    assert list(norms_of(client, mine("1", title="WGM", sex="w"))) == ["GM", "IM"]
    assert norms_of(client, mine("1", title="GM")) == {}


@pytest.mark.parametrize("options", [{"speed": "rapid"}, {"system": "elo"}])
def test_only_standard_fide_events_have_norms(client, options):
    answer = post(client, mine("1=1======"), **options).json
    assert (answer["players"][0]["norms"], answer["report"]["norms"]) == (None, [])


@pytest.mark.parametrize("step", [1, -1])
def test_a_pgn_is_checked_in_round_order(client, step):
    early, late = (pgn_of_mine(each, range(1, 12)) for each in ("1=1======00", "001=1======"))
    assert norms_of(client, "\n".join(early[::step]))["IM"]["left_out"] == [10, 11]
    assert not norms_of(client, "\n".join(late[::step]))["IM"]["achieved"]


def test_a_pgn_keeps_its_round_numbers(client):
    games = pgn_of_mine("1=1======0", [1, 2, 4, 5, 6, 7, 8, 9, 10, 11])
    assert norms_of(client, "\n".join(games))["IM"]["left_out"] == [11]


def test_two_events_do_not_make_one_norm(client):
    games = pgn_of_mine("1=1======", range(1, 10))
    text = "\n".join(games[:5] + [game.replace("Open", "Cup") for game in games[5:]])
    assert norms_of(client, text) is None


def test_an_event_that_is_named_in_one_game_alone(client):
    first, *rest = pgn_of_mine("1=1======", range(1, 10))
    answer = post(client, "\n".join([first, *(each.partition("\n")[2] for each in rest)])).json
    assert (answer["event"]["name"], answer["players"][0]["norms"]["IM"]["achieved"]) == (
        "Open",
        True,
    )


def test_a_last_round_forfeit_fills_the_count(client):
    norm = norms_of(
        client, mine("11111===+", titles=["IM", "IM", "FM", "FM", "FM", "", "", "", "IM"])
    )
    assert (norm["IM"]["achieved"], norm["IM"]["performance"]) == (True, 2566)


def test_a_granted_bye_stays_one_on_the_players_own_page(client, api):
    url = post(client, mine("F1=1=====")).json["players"][0]["url"]
    assert not api(url.replace("/tournament", "/norm"))["norms"]["IM"]["achieved"]


def round_robin(results):
    """As a grid. Everybody else draws."""
    marks = {"1": ("1", "0"), "=": ("½", "½"), "0": ("0", "1")}
    size = len(results) + 1
    rows = [["No.", "", "Name", "Rtg", "FED", *range(1, size + 1)]]
    rows.append([1, "", "Me", 2380, "ENG", "*", *(marks[each][0] for each in results)])
    for at, result in enumerate(results):
        others = ["*" if other == at else "½" for other in range(size - 1)]
        person = [at + 2, MASTERS[at], f"Other {at}", 2400, FEDERATIONS[at]]
        rows.append([*person, marks[result][1], *others])
    return "\n".join("\t".join(map(str, row)) for row in rows)


def test_a_round_robin_is_known_by_its_shape(client):
    answer = post(client, round_robin("1=1======00")).json
    assert answer["event"]["round_robin"] is True
    assert not answer["players"][0]["norms"]["IM"]["achieved"]
    assert norms_of(client, round_robin("1=1======"))["IM"]["achieved"]


def test_the_rounds_can_be_entered(client):
    text = mine("1=1=====")
    assert "taken to end with round 8" in post(client, text).json["report"]["norm_notes"][0]
    assert norms_of(client, text, rounds="9")["IM"]["needed"] == 0.5


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("1=1=====?", "For IM: A draw is enough against P10 (2400)."),
        ("1=======?", "For IM: Needs a win against P10 (2400)."),
        ("1=1=1===?", "For IM: Only needs to play P10 (2400)"),
        ("1=1====", "For IM: Needs 1 point from the next 2 games."),
        # 5½/9 is +80, so 2370 × 9 − 4 − 8 × 2400.
        ("1=1=====", "A last-round draw is enough against an opponent rated 2126 or more."),
        ("1=1======", "IM norm. Scored 5½/9, for a performance of 2480."),
    ],
)
def test_in_a_players_words(client, results, words):
    assert words in text_of(post(client, mine(results, "142 9"), "/import"))


def test_the_sheet_has_what_a_certificate_asks(client):
    page = post(client, mine("1=1======0", "032 ESP", "102 IA Ada"), "/import")
    for words in (
        "IM norm: Me This is a guide",
        "Event Spring Open",
        "Chief arbiter IA Ada FIDE id 1001 Federation ENG",
        "1 P2 1002 GER IM 2400 2400 1",
        "10 P11 1011 HUN IM 2400 Left out 0",
        "Score 5½ Score required 5½ Opponents' total 21600 Average (Ra) 2400 Performance (Rp) 2480",
        "From the host federation 1 Titled opponents 3 IM and 2 FM",
        "✓ 5 titled opponents",
    ):
        assert words in text_of(page)


def test_a_norm_in_reach_has_a_sheet_with_blanks_to_type_in(client):
    page = post(client, mine("1=1=====?", "032 ESP"), "/import")
    assert "Sheet for the IM certificate" in text_of(page)
    assert "9 P10 1010 POL – 2400 2400 A draw is enough against P10 (2400)." in text_of(page)
    assert "Games 9 Score 5 Score required 5½ Opponents' total 21600" in text_of(page)
    typed = set(re.findall(r'<input data-sheet="[^"]*" aria-label="([^"]*)"', page.text))
    assert {"Time control", "Chief arbiter", "Result 9"} <= typed
    assert not typed & {"Event", "Result 8"}


def test_saved_pages_fill_in_the_sheet_and_the_report(client, shared):
    names = (f"tnr9100101-art{n}.html" for n in ("5-late", "0"))
    files = [(shared / "samples" / "site" / name).read_bytes() for name in names]
    page = text_of(post(client, files, "/import"))
    for words in (
        "Event 2026 Westmarch Chess Championships: Championship",
        "Time control 40/90’ + Game/30’",
        "FIDE id 9968357",
        "4 Rudy Furer 990083 ENG GM 2514",
    ):
        assert words in page
    answer = post(client, files).json
    assert "WGM" in [each["title"] for each in answer["report"]["norms"]]
    junior = next(each for each in answer["players"] if each["name"] == "Relman Bon")  # U18
    assert (junior["k"], junior["k_source"]) == (40, "born")


def test_womens_norms_are_set_apart_if_the_sex_is_unknown(client):
    report = post(client, mine("1=1======", sex=" ")).json["report"]
    assert [each["title"] for each in report["norms"]] == ["IM"]
    assert [each["title"] for each in report["norms_if_women"]] == ["WGM", "WIM"]


def test_a_large_field_gets_the_same_verdicts(client, monkeypatch):
    def verdicts():
        players = post(client, before_the_last_round(200)).json["players"]
        keys = ("achieved", "needed", "performance", "text")
        return [[norm[key] for key in keys] for each in players for norm in each["norms"].values()]

    in_full = verdicts()
    monkeypatch.setattr("ratingdesk.rating.norms._MOST_IN_FULL", 10)
    assert verdicts() == in_full


def big_swiss(visitors):
    """Me meets nine compatriots, while the visitors, all IMs, draw among themselves."""
    lines = mine("1=1======", "092 Swiss").splitlines()
    lines = [line[:53] + "ENG" + line[56:] if line.startswith("001") else line for line in lines]
    half = visitors // 2
    for at in range(visitors):
        others = ((at + n) % half + half if at < half else (at - n) % half for n in range(9))
        cells = [f"{20 + other:4} {'wb'[at >= half]} =" for other in others]
        lines.append(trf_line(20 + at, f"V{at}", cells, 2400, "IM", FEDERATIONS[at % 3]))
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("visitors", "record", "host", "achieved"),
    [
        (20, "032 ENG", "", True),
        (20, "", "eng", True),
        (18, "032 ENG", "", False),
        (20, "032 ENG", "GER", False),
        (20, "", "", False),
    ],
)
def test_the_big_swiss_exemption_is_counted(client, visitors, record, host, achieved):
    text = f"{record}\n{big_swiss(visitors)}"
    assert norms_of(client, text, host=host)["IM"]["achieved"] is achieved
