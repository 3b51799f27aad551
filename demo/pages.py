"""The invented event's pages at one moment, laid out as chess-results does."""

from datetime import date

from demo.event import ROUNDS, Player
from tests.builders.chess_results import CLUBS, Cells, card_link, menu, page, table

TNR = 1
_NAME = "Harbour Open (invented)"
_RESULTS = ("0 - 1", "½ - ½", "1 - 0")


def pages_at(players: list[Player], progress: float, day: date) -> dict[str, str]:
    """At a `progress` of 3.5, three rounds are over, and the fourth's lower boards."""
    over = min(int(progress), ROUNDS)
    paired = min(over + 1, ROUNDS)
    above = menu(paired, ROUNDS, f"{day:%Y/%m/%d} to {day:%Y/%m/%d}")
    rounds = [f"{number}.Rd" for number in range(1, paired + 1)]
    listed: list[Cells] = [("No.", "", "Name", "FideID", "FED", "Rtg", "Club/City")]
    crossed: list[Cells] = [("No.", "", "Name", "Rtg", "FED", *rounds)]
    for each in players:
        number, person = each.number, each.listed
        link = card_link(number, person.name)
        club = CLUBS[number % len(CLUBS)]
        listed.append((number, person.title, link, person.id, person.fed, each.rating, club))
        cells = [
            f"{opponent}{colour}{'0½1'[int(2 * score)] if place < over else ''}"
            for place, (opponent, colour, score) in enumerate(each.rounds[:paired])
        ]
        crossed.append((number, person.title, person.name, each.rating, person.fed, *cells))
    boards = f"<h3>Round {paired}</h3>{table(_boards(players, paired, progress - paired + 1))}"
    return {
        f"{TNR}/0": page("Starting rank", table(listed), above, _NAME),
        f"{TNR}/5": page("Starting rank crosstable", table(crossed), above, _NAME),
        f"{TNR}/2/{paired}": page("Pairings/Results", boards, above, _NAME),
    }


def _boards(players: list[Player], number: int, share_over: float) -> list[Cells]:
    def standing(player: Player) -> tuple[float, int]:
        return -sum(each.score for each in player.rounds[: number - 1]), player.number

    games = [
        (white, players[game.opponent - 1], game.score)
        for white in players
        if (game := white.rounds[number - 1]).colour == "w"
    ]
    games.sort(key=lambda game: min(map(standing, game[:2])))
    rows: list[Cells] = [("Bo.", "White", "Rtg", "Result", "Black", "Rtg")]
    for board, (white, black, score) in enumerate(games, 1):
        result = _RESULTS[int(2 * score)] if board > len(games) * (1 - share_over) + 1 else ""
        own, other = (card_link(each.number, each.listed.name) for each in (white, black))
        rows.append((board, own, white.rating, result, other, black.rating))
    return rows
