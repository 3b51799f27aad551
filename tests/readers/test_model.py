import pytest

from tests.builders import events, exports, game_lists
from tests.readers import inputs

EVENT = events.swiss(6, 3)
SOURCES = {
    **{name: write(EVENT) for name, write in game_lists.GAME_LIST_WRITERS.items()},
    **{name: write(5) for name, write in exports.EXPORT_WRITERS.items()},
    "pgn": events.pgn(EVENT),
    "trf": events.trf(EVENT),
    "crosstable": inputs.CROSSTABLE,
    "card": inputs.CARD,
    "fide page": inputs.FIDE_PAGE,
    "us chess": inputs.USCF,
    "typed": "1480 W, 1500 L",
}


@pytest.mark.parametrize("name", SOURCES)
def test_nothing_in_a_tournament_can_be_changed(name):
    """A list, a dict or an unfrozen dataclass anywhere inside would have no hash."""
    assert len({inputs.read(SOURCES[name]), inputs.read(SOURCES[name])}) == 1
