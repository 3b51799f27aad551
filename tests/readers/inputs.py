"""Small made-up inputs in each format."""

from calculators.systems import SYSTEMS
from ratingdesk.readers import registry
from ratingdesk.readers.model import Options
from tests.support import written

CARD_LABELS = (
    "Name", "Starting rank", "Rating national", "Rating international", "Performance rating",
    "FIDE rtg +/-", "Points", "Rank", "Federation", "Year of birth",
)  # fmt: skip
CARD_VALUES = ("Tester, Åsa", "12", "1590", "1650", "1844", "20,4", "4", "3", "SWE", "2010")
CARD_ROWS = (
    "Rd.\tBo.\tSNo\t\tName\tRtgI\tRtgN\tFED\tPts.\tRes.\n"
    "1\t4\t30\t\tOne, A\t1480\t1500\tSWE\t2,5\t\n1\n"
    "2\t2\t3\tFM\tTwo, B\t1822\t0\tNOR\t4\t\n½\n"
    "3\t9\t-2\t\tnot paired\t0\t0\t\t0\t- ½\n"
    "4\t3\t41\t\tThree, C\t0\t1300\tSWE\t1\t\n1\n"
    "5\t2\t7\t\tFour, D\t1744\t0\tFIN\t3\t- 1K\n"
    "6\t1\t1\t\tFive, E\t1905\t0\tDEN\t5\t\n"
)
CARD_GAMES = "W1480 D1822 H W1300 X1744 ?1905"


def card(labels=CARD_LABELS, values=CARD_VALUES, rows=CARD_ROWS):
    lines = "".join(f"{label}\t{value}\n" for label, value in zip(labels, values, strict=True))
    return f"Test Open\nLast update 10.11.2026 11:26:26, Creator: x\n\nPlayer info\n{lines}\n{rows}"


CARD = card()

FIDE_PAGE = """Standard Ratings April 2026
Total change: -8.40
First Open
Town SWE 2026-03-01 2026-03-02
Rc\tRo\t\t\t\tw\tn\tchg\tK\tK*chg
 1600\t 2000\t\t\t\t 1.00\t 1\t 0.08\t 20\t 1.60

One, A
1600  * \tSWE\t1.00\t1\t0.08\t20\t1.60
Second Open 2026
Town SWE 2026-03-09 2026-03-10
Rc\tRo\t\t\t\tw\tn\tchg\tK\tK*chg
 2010\t 2010\t\t\t\t 0.50\t 2\t -0.50\t 20\t -10.00
  Two, B\tf\twg\t2010\tNOR\t0.50\t1\t0.00\t20\t0.00
  Three, C\t\t\t2010\tFID\t0.00\t1\t-0.50\t20\t-10.00
"""

CROSSTABLE = """Test Open
Rk.\t\tName\tRtg\tFED\t1.Rd\t2.Rd\t3.Rd\tPts.
1\tIM\tOne Åke\t2400\tSWE\t4w1\t2b½\t3w \t1,5
2\t\tTwo B\t2100\tNOR\t3b+\t1w½\t-0\t1,5
\t\tThree C\t1900\tFIN\t2w-\t4b1\t1b \t1
4\t\tFour D\t0\tDEN\t1b0\t3w0\t-1\t1
"""

ROUND_ROBIN = """No.\t\tName\tRtg\t1\t2\t3\tPts.
1\t\tOne A\t2000\t*\t½\t+\t1,5
2\t\tTwo B\t1900\t½\t*\t0\t0,5
3\t\tThree C\t1800\t-\t1\t*\t1
"""

FIXED_WIDTH = """No Name           Feder Rtg  Loc  Total  1    2

1  One, Ann       AUS   2100 2050 1.5    3:W  2:D
2  Two, Bo        AUS   1900      1.5    4:W  1:D
3  Three, Cy                 1700 1      1:L  4:W
4  Four, Di                       0      2:L  3:L
"""

TABLE = "Round,Opponent,Rating,Result\n1,Åsa,1480,W\n2,Bo,1822,0.5\n3,bye,,1\n4,Cy,,L\n"

USCF = """ Pair | Player Name                     |Total|Round|Round|
    1 | ONE A                           |2.0  |W   2|W   3|
   WA | 90000001 / R: 1500   ->1520     |     |W    |B    |
      |            Q: 1450   ->1470     |     |     |     |
    2 | TWO B                           |0.5  |L   1|H    |
   WA | 90000002 / R: 1400P6 ->1360P7   |     |B    |     |
      |            Q: 1350P6 ->1310P7   |     |     |     |
    3 | THREE C                         |1.0  |B    |L   1|
   WA | 90000003 / R: Unrated-> 750P1   |     |     |W    |
      |            Q: Unrated-> 750P1   |     |     |     |
"""


DWZ_TABLE = """Nr.\tTeilnehmer\tElo\tDWZ\t1\t2\t3\tPunkte
1\tEins, Anna\t2100\t2080-16\t4w1\t2s½\t3w1\t2.5
2\tZwei, Bo\t1950\t1900 - 4\t3s1\t1w½\t4s1\t2.5
3\tDrei, Cy\t1800\t\t2w0\t4s1\t1s0\t1.0
4\tVier, Di\t\t1650-2\t1s0\t3w0\t2w0\t0.0
"""


def dwz_sheet(rows=None, total="1,5\t1,500", ended="12.10.2026", own="DWZ 1800"):
    rows = rows or (
        "Eins, A\tSC\t1800\t1\t0.500",
        "Zwei, B\tSC\t1800\t½\t0.500",
        "Drei, C\tSC\t1800\t0\t0.500",
    )
    return "\n".join(
        [
            f"Herbst-Open\nStand: 20.10.2026 10:00\nTurnierende:\t{ended}",
            f"Spielberichtsbogen Test Person / {own}",
            "Runde\tGegner\tScoresheet\tDWZ\tErgebnis\tWe",
            *(f"{number}\t{row}" for number, row in enumerate(rows, 1)),
            f"Σ\t\t\t1800\t{total}",
        ]
    )


def pgn_game(white, black, result, moves="1. e4 e5", **tags):
    tags = {
        "White": white,
        "Black": black,
        "Result": result,
        "WhiteElo": 1800,
        "BlackElo": 1800,
        **tags,
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def _lichess(opponent, day, event="rated blitz game", clock="180+0", **tags):
    site = "https://lichess.org/abcd1234"
    return pgn_game(
        "me",
        opponent,
        "1-0",
        Event=event,
        Site=site,
        UTCDate=f"2026.03.0{day}",
        TimeControl=clock,
        **tags,
    )


LICHESS = (
    _lichess("d", 4, WhiteElo=1506, BlackElo=1540, WhiteRatingDiff="+6")
    + _lichess("c", 3, "casual blitz game", WhiteElo=1506, BlackElo=1530)
    + _lichess("b", 2, WhiteElo=1500, BlackElo=1520, WhiteRatingDiff="+6")
    + _lichess("a", 1, "Arena", "60+0", WhiteElo=1200, BlackElo=1510, WhiteRatingDiff="+9")
)
CHESSCOM = pgn_game("me", "a", "1-0", Site="Chess.com", WhiteElo=1508, BlackElo=1492) + pgn_game(
    "b", "me", "1-0", Site="Chess.com", WhiteElo=1516, BlackElo=1500
)


GAME_LISTS = [
    "Player,Date,Event,My rating,Opponent,Result,Notes\nA,14/03/26,Cup,1500,Orr (1480),W,\n"
    "B,2026-01-02,,0,1600,½,\nA,3 Jan 2026,,,1700,L,forfeit",
    "Year;Month;Round;White;Rtg;Result;Black;Rtg;Time control\n2026;3;2;A;1500;1-0;B;1600;90+30\n"
    "2025;Dec;1;B;;+/-;C;1400 (FIDE);15 min + 10 sec",
    pgn_game("A", "B", "1/2-0", Event="Cup", Date="2026.01.31", Round=1, WhiteFideId=7)
    + pgn_game("B", "A", "0-0", "{default}", Date="2026.03.??", TimeControl="40/5400:900+30"),
]


def read(text, system=None, **options):
    return registry.read(text, Options(system=system and SYSTEMS[system], **options))


def games_of(text):
    return [written(entry.games) for entry in read(text).entries]
