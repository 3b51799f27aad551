"""Made-up events as sheets with one row for each game."""

from collections.abc import Callable

from tests.builders.events import Entrant


def _date(round_index: int) -> str:
    """A round a month."""
    years, month = divmod(round_index, 12)
    return f"{2025 + years}-{month + 1:02}-14"


def white_black_sheet(event: list[Entrant]) -> bytes:
    rows = ["Round;White;White Elo;Result;Black;Black Elo"]
    for each in event:
        for number, (opponent, colour, score) in enumerate(each.rounds, 1):
            if colour == "w":
                other, result = event[opponent - 1], f"{score:g}-{1 - score:g}"
                cells = (number, each.name, each.rating, result, other.name, other.rating)
                rows.append(";".join(map(str, cells)))
    return "\n".join(rows).encode()


def many_month_sheet(event: list[Entrant]) -> bytes:
    rows = ["Player;Date;My rating;Opponent rating;Result"]
    for each in event:
        for index, (opponent, _, score) in enumerate(each.rounds):
            other = event[opponent - 1].rating if opponent else "bye"
            rows.append(f"{each.name};{_date(index)};{each.rating};{other};{score:g}")
    return "\n".join(rows).encode()


GAME_LIST_WRITERS: dict[str, Callable[[list[Entrant]], bytes]] = {
    writer.__name__: writer for writer in (white_black_sheet, many_month_sheet)
}
