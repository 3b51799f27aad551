"""Made-up events as pages of short cards, and as a league's board pairings."""

from tests.builders.events import Entrant

UPDATE = "Last update 22.11.2026 19:04:11, Creator/Last Upload: x"
# A card's heading, a round's title, and the words for a board and a rating.
LANGUAGES = {
    "en": (
        "Rd.|SNo||Name|Rtg|FED|Pts.|Res.|Bo.",
        "Round {n} on 2026/11/{d:02} at 14:00",
        "Bo.",
        "Rtg",
    ),
    "de": (
        "Rd.|Snr||Name|Elo|Land|Pkt.|Erg.|Br.",
        "{n}. Runde am {d:02}.11.2026 um 14:00",
        "Br.",
        "Elo",
    ),
    "es": (
        "Rd.|No.Ini.||Nombre|Elo|FED|Pts.|Res.|M.",
        "{n}. Ronda el 2026/11/{d:02} a las 14:00",
        "M.",
        "Elo",
    ),
    "ru": (
        "Тур|Ст.ном.||Имя|Рейт.|ФЕД.|Очки|Рез.|До.",
        "{n}. Тур 2026/11/{d:02} в 14:00",
        "До.",
        "Рейт",
    ),
    "cs": (
        "Kolo|Č.||Jméno|Rtg|FED|Body|Výsl.|Šach.",
        "{n}. kolo 2026/11/{d:02} v 14:00",
        "Šach.",
        "Rtg",
    ),
}


def title(each: Entrant) -> str:
    return "FM" if each.rating >= 2300 else ""


def _row(*cells: object) -> str:
    return "\t".join(map(str, cells))


def _half(score: float) -> str:
    return "0½1"[int(2 * score)]


def _games(event: list[Entrant], each: Entrant) -> list[tuple[int, Entrant | None, str, float]]:
    return [(n, event[o - 1] if o else None, c, s) for n, (o, c, s) in enumerate(each.rounds, 1)]


def vega_cards(event: list[Entrant]) -> str:
    """Only the games against rated players."""
    lines = ["Test Swiss", "Town Club (AUS)", "14/11/2026 - 15/11/2026", "FIDE History Cards"]
    for each in event:
        lines.append(f"N = {each.number} {each.name}")
        lines.append("Rnd\tCol\tN opp\tOpponent Name\tFIDE ID\tFed\tRtg\tres")
        for n, other, colour, score in _games(event, each):
            if other and other.rating:
                name = f"{title(other)} {other.name}".strip()
                about = (other.number, name, 990000 + other.number, "AUS", other.rating)
                lines.append(_row(n, colour.upper(), *about, f"{score:g}"))
    return "\n".join(lines)


def vega_national_cards(event: list[Entrant]) -> str:
    lines = ["Test Swiss", "14/11/2026 - 15/11/2026", "National History Cards"]
    for each in event:
        lines.append(f"{each.number} {title(each)} {each.name} , K= 0, Elo={each.rating}, ID=3100")
        lines.append("R\tC\tN\tCat\tOPPONENT\tRtg\tres\tPts")
        for n, other, colour, score in _games(event, each):
            about = (
                (other.number, title(other), other.name, other.rating)
                if other
                else (0, "", "BYE", 0)
            )
            lines.append(_row(n, colour.upper().strip("-"), *about, f"{score:.1f}", "1.0"))
    return "\n".join(lines)


def fide_report(event: list[Entrant]) -> str:
    lines = ["Test Open [900101] (GER, Town) Start: 2026-11-01"]
    for each in event:
        lines.append("ID\tName\tCountry\t\t\tRating\tTotal")
        about = (each.name, "GER", title(each)[:1].lower(), "", each.rating or "")
        lines.append(_row(990000 + each.number, *about, "1.5"))
        lines.append("Round\tOpp. name\tOpp. Fed.\tT.\tW.T.\tOpp. Rtng\tScore")
        for n, other, _, score in _games(event, each):
            if other:
                about = (other.name, "GER", title(other)[:1].lower(), "", other.rating or "")
                lines.append(_row(f"{n} 26/11/{n:02}", *about, f"{score:.1f}" if score else 0))
    return "\n".join(lines)


def team_page(event: list[Entrant], team: slice = slice(None), language: str = "en") -> str:
    heading = LANGUAGES[language][0].split("|")
    rounds = range(1, len(event[0].rounds) + 1)
    lines = [
        "Test League",
        UPDATE,
        "Team-Composition with round-results",
        "1. SK 1904 (RtgAvg:2010)",
    ]
    lines.append(_row(heading[-1], *heading[2:6], "FideID", *rounds, heading[6], "Games", "RtgAvg"))
    for board, each in enumerate(event[team], 1):
        about = (title(each), each.name, each.rating, "GER", 990000 + each.number)
        lines.append(_row(board, *about, *(_half(s) for _, _, s in each.rounds), "1,5", 3, 1900))
    lines.append("Player info")
    for each in event[team]:
        name = each.name.replace(",", "")
        lines += [f"{title(each)} {name} {each.rating} GER Rp:2001".strip(), _row(*heading)]
        for n, other, colour, score in _games(event, each):
            if other:
                about = (title(other), other.name.replace(",", ""), other.rating, "GER", "2,5")
                result = f"{colour.replace('b', 's')} {_half(score)}"
                lines.append(_row(n, other.number, *about, result, 1))
    return "\n".join(lines)


def board_pairings(event: list[Entrant], language: str = "en", around: str = "{}") -> str:
    """`around` is what a copy makes of a name's cell."""
    _, round_title, board, rating = LANGUAGES[language]
    lines = ["Test League", UPDATE, "Board Pairings"]
    for n in range(len(event[0].rounds)):
        lines.append(round_title.format(n=n + 1, d=n + 1))
        for at, each in enumerate(each for each in event if each.rounds[n][1] == "w"):
            other, score = event[each.rounds[n][0] - 1], each.rounds[n][2]
            if at % 4 == 0:
                lines.append(
                    _row(board, 1, "SK Nord 2", rating, "-", 2, "SC 1860", rating, "2 : 2")
                )
            home, away = (_row(title(p), around.format(p.name), p.rating) for p in (each, other))
            result = f"{_half(score)} - {_half(1 - score)}"
            lines.append(_row(f"{at // 4 + 1}.{at % 4 + 1}", home, "-", away, result))
    return "\n".join(lines).replace("\n\t", "\n")


def as_page(text: str) -> str:
    rows = ("".join(f"<td>{cell}</td>" for cell in line.split("\t")) for line in text.split("\n"))
    return "<!DOCTYPE html><table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def mirrored(text: str) -> str:
    return "\n".join("\t".join(line.split("\t")[::-1]) for line in text.split("\n"))
