import pytest

from ratingdesk.readers.games import pgn_syntax
from ratingdesk.readers.sources.document import Document

FIRST = (
    '[Event "E"]\n[White "A a"]\n[Black "B"]\n[Result "1-0"]\n[WhiteElo "1800"]\n\n1. e4 e5 1-0\n\n'
)
SECOND = '[Event "E"]\n[White "C"]\n[Black "D"]\n[Result "0-1"]\n\n1. d4 {solid} d5 0-1\n'


def games(text):
    document = Document(text)
    assert pgn_syntax.recognises(document.head)
    return list(pgn_syntax.games(document))


def summary(text):
    return [(g.tag("white"), g.tag("whiteelo"), g.results, g.plies, g.fault) for g in games(text)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (' "', '\t"'),
        (' "', '\n"'),
        ('[White "A a"]', '[\nWhite\n"A a"\n]'),
        ("A a", "A\na"),
        ("\n", " "),
        ("1-0\n\n", "1-0"),
        ('"B"]', '"B"] ; a { and [White "X"]'),
        ('"B"]', '"B"]\n; arrived late\n{really}\n% escaped'),
        ("e4 ", "e4 ; not 0-1 {\n"),
        ("e5 1-0", "e5 1-0 ; some say 0-1"),
        ("e5 ", 'e5 {as in\n[Event "Old"]\n[White "X"]\n[Black "Y"]\n1. c4 0-1\n} '),
        ("e5 ", 'e5 {see [White "X"]; or\n[%clk 1:00:00]} '),
        ("e5 ", "e5 {never closed "),
        ('[Result "1-0"]\n', ""),
        ('[Result "1-0"]', '[Result "*"]'),
        ('[Result "1-0"]', '[Result "1-0"]\n[White "A a"]\n[Event "F"]\n[Result "1-0"]'),
        ('[WhiteElo "1800"]', '[WhiteElo "?"]\n[WhiteElo "1800"]\n[WhiteElo ""]'),
        ('[WhiteElo "1800"]', "[WhiteElo 1800]"),
        ('[WhiteElo "1800"]', '[WhiteElo "1800"'),
        ('[Event "E"]', '[Event "The "Big" One"]\n[Site "C:\\"]\n[Annotator "cut'),
    ],
)
def test_ways_to_write_the_same_games(old, new):
    assert summary((FIRST + SECOND).replace(old, new)) == [
        ("A a", "1800", ("W", "L"), 2, None),
        ("C", "", ("L", "W"), 2, None),
    ]


@pytest.mark.parametrize("between", ["", "\n"])
def test_games_without_moves_keep_their_own_tags(between):
    first = '[Round "1"]\n[White "A"]\n[Black "B"]\n[ECO "A0"]\n[ECO "A0"]\n[WhiteElo "1800"]\n'
    second = '[Round "2"]\n[White "A"]\n[Black "D"]\n'
    found = games(first + between + second)
    assert [(g.tag("round"), g.tag("whiteelo")) for g in found] == [("1", "1800"), ("2", "")]


@pytest.mark.parametrize(
    ("result", "moves", "expected"),
    [
        ("1/2-0", "1. e4 e5 1/2-0", ("D", "L")),
        ("0 - ½", "1. e4 e5 *", ("L", "D")),
        ("0-0", "1. e4 e5 0-0", ("L", "L")),
        ("0-0", "0-0", ("F", "F")),
        ("0-0", "1. e4 0-0", ("F", "F")),
        ("1-0 ff", "", ("X", "F")),
        ("?", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0", (None, None)),
    ],
)
def test_results(result, moves, expected):
    (game,) = games(f'[White "A"][Black "B"][Result "{result}"]\n{moves}')
    assert (game.results, game.fault) == (expected, None)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("e5 1-0", "e5 0-1", "moves end"),
        ('"1-0"', '"1-1"', "not a result"),
        ('[Black "B"]\n', "", "missing"),
        ('1800"]', "18", "not complete"),
        ('"B"]', '"B"]\n[WhiteElo "1900"]', "twice"),
    ],
)
def test_a_fault_stays_with_its_game(old, new, fault):
    first, second = games(FIRST.replace(old, new) + SECOND)
    assert fault in first.fault
    assert (second.tag("white"), second.fault) == ("C", None)


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_long_file_without_moves_is_parted_between_its_games(gap):
    tags = '[Event "E"]\n[White "W{0}"]\n[Black "B{0}"]\n[Result "1-0"]\n[Round "{0}"]\n'
    found = games("".join(tags.replace("\n", gap).format(number) for number in range(403)))
    assert [(g.tag("white"), g.tag("black"), g.tag("round"), g.fault) for g in found] == [
        (f"W{number}", f"B{number}", str(number), None) for number in range(403)
    ]
