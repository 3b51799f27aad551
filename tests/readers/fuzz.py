"""Coverage-guided fuzzing of one reader, through to the JSON and the CSV.

Usage: python -m tests.readers.fuzz FORMAT SECONDS, after `pip install -e ".[fuzz]"`.
Anything but an answer or a refusal stops it, and leaves the input in a crash-* file.
"""

import io
import sys
import tempfile
from pathlib import Path

import atheris
from werkzeug.datastructures import FileStorage, MultiDict

with atheris.instrument_imports(include=["ratingdesk", "calculators"]):
    from ratingdesk.forms.importing import ImportForm
    from ratingdesk.site.addresses import as_json
    from ratingdesk.site.factory import create_app
    from ratingdesk.site.importing.attempt import attempt
    from ratingdesk.site.importing.export import IMPORT_JSON, csv_bytes

from tests.builders import card_pages, events
from tests.readers import inputs
from tests.readers.online import test_other_forms as forms

EVENT = events.swiss(5, 2)
SEEDS = {
    "lines": ["My rating 1650\n1. O'Neil 1480 W, bye\nD1822 +1500 forfeit win\n1700 black 0-1"],
    "facts": [
        "Blitz 3+2\nI'm 12, born 2014, my USCF rating is 1210P12\nD GM 2540 GER (90000331). How?",
        "Meine DWZ ist 2080-16, Jahrgang 2014\n1500N gain (+8.4)\nbeat a 1480 and won 100",
    ],
    "card": [inputs.CARD],
    "fide-page": [inputs.FIDE_PAGE],
    "crosstable": [inputs.CROSSTABLE, inputs.ROUND_ROBIN],
    "trf": [events.trf(events.swiss(3, 2)).decode()],
    "pgn": [inputs.LICHESS, inputs.CHESSCOM, inputs.pgn_game("A", "B", "1-0", Round=1)],
    "table": [inputs.TABLE, "My rating;K;Opponent;Colour;Result\n1650;20;1480;w;1-0"],
    "uscf": [inputs.USCF, inputs.USCF * 2],
    "html": [write(EVENT).decode() for write in (events.html, events.mhtml)],
    "lost-tabs": [
        *(text.replace("\t", " ") for text in (inputs.CARD, inputs.CROSSTABLE, inputs.ROUND_ROBIN)),
        events.flags(EVENT).decode(),
        inputs.FIXED_WIDTH,
    ],
    "other-programs": [
        events.WRITERS[name](EVENT).decode()
        for name in ("standings", "wall_chart", "grille", "swiss_perfect", "vega")
    ],
    "starting-rank": [events.with_starting_rank(EVENT).decode()],
    "card-pages": [
        write(events.swiss(3, 2))
        for write in (
            card_pages.vega_cards,
            card_pages.vega_national_cards,
            card_pages.fide_report,
            card_pages.team_page,
        )
    ],
    "league": [card_pages.board_pairings(EVENT, "de", around) for around in ("{}", "\n{}\n")],
    "grids": [
        card_pages.mirrored(inputs.CROSSTABLE),
        "No Name Loc #1 #2 #3\n1 Ash 1500 . W D\n2 Bo 1400 L . W\n3 Cy 1300 D L .",
    ],
    "preamble": [
        f"{above}\n{inputs.DWZ_TABLE}"
        for above in (
            "USCF Blitz, May 2026\nTown (AUS)\n07/11/2026 - 08/11/2026",
            "FIDE\nCup\nDate : 28.12.-03.01.2026\nCadence (Rapid)\t15+5\nAm 04.01.2026 18:10",
            "Cup [1] (GER, Town) Start: Dec 28 - Jan 3, 2026\nRound 2 on 3 Jan 2026",
        )
    ],
    "game-lists": inputs.GAME_LISTS,
    "online": [write(2) for write in (*forms.LICHESS.values(), *forms.CHESSCOM.values())],
    "odd-sheets": [
        "Ladder\n2026-01-06,Ann,1500,Bo,1400,1-0\n2026-01-13,Bo,1400,Ann,1500,Ann",
        "Ann - Bo 1-0\nBo beat Ann",
        "Blitz\nColour,My USCF,Opponent,Rating,Winner\nw,1500,Orr,1480,white\nb,1510,Roe,900,Roe",
        inputs.pgn_game("A", "B", "1-0", WhiteElo="Elo=1950 DWZ=1880", BlackDWZ=1700),
    ],
}


def import_one(data):
    form = ImportForm.from_query(MultiDict({"rating": "1500"}))
    form.file.data = [FileStorage(io.BytesIO(data), "input")]
    if answer := attempt(form, is_for_page=False).answer:
        assert as_json(IMPORT_JSON, answer, "")
        assert csv_bytes(answer, "", answer.players)


def main(name, seconds):
    with tempfile.TemporaryDirectory() as corpus, create_app().test_request_context():
        for number, seed in enumerate(SEEDS[name]):
            Path(corpus, str(number)).write_bytes(seed.encode() if isinstance(seed, str) else seed)
        options = [f"-max_total_time={seconds}", "-max_len=2000", "-timeout=5", "-seed=1"]
        atheris.Setup([sys.argv[0], corpus, *options], import_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
