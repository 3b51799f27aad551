"""Which columns of a card or crosstable describe a player. Shape leads; headings only help."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.notes import Note
from ratingdesk.readers.errors import AmbiguousError, quoted
from ratingdesk.readers.model import Options
from ratingdesk.readers.sources.grid import Row, by_column, most
from ratingdesk.readers.sources.records import is_name
from ratingdesk.readers.values import cells, lists

INTERNATIONAL = re.compile(
    "intern|intnat|межд|міжнар|меѓун|međun|medjun|między|mezin|medzin|nemzetk|uluslar|kansainv|διεθν"
    "|tarptaut|beynəl|quốc tế|国际|国際|الدولي|միջազգ|fide"
)
_NAMED_LIST = re.compile(lists.NATIONAL_WORD)
NATIONAL = re.compile(
    "nat|naz|nac|нац|n[aá]rod|krajow|kansallis|nemzeti|ulusal|εθν|quốc gia|\\bloc|"
    + _NAMED_LIST.pattern
)
NAME_HEADING = re.compile(
    r"(player'?s? |full )?name|player|spieler|teilnehmer|nom|nom[be]\w*|naam|nimi|na[mv]n|имя|ім'я"
    r"|jm[eé]no|meno|nazwisko.*|ime|isim|opponent|joueur|jugador"
)
_RATING_HEADING = re.compile(
    r"rtn?g|(?<![a-z])(i|n|fide)?(rat|elo)|рейт|élő|эло|ело|ран[кг]|βαθ|twz|^(fide|loc|rapide|blitz)$"
    r"|^(old|pre)$|" + _NAMED_LIST.pattern
)
BIRTH_HEADING = re.compile(r"year|born|birth|jahr|geb|año|ann[oé]|год|rok|\byob\b")
_NOT_RATINGS = re.compile(
    r"r[pac]|k|pts\.?|points|pkt\.?|tot(al|\.)?|score|tb ?\d*|s?n[or]\.?|aro|prat|(.*\W)?id|fideid"
    r"|high(est)?|peak|.*(\+/-|perf|post|new|neu|after|avg|average|ø|chg|change|diff).*"
)
_MOST_RATING_COLUMNS = 20
_WORDS = re.compile(r".*?[^\W\d_½].*")
_FEDERATION_LIKE = re.compile("[A-Za-z]{3}")
_NOT_FEDERATIONS = re.compile("ligue|cat|typ|club")
_BIRTH_YEAR = re.compile("19[2-9][0-9]|20[0-2][0-9]")
_SHORT = re.compile(r"\S{1,3}")

FIDE_ID_HEADING = r"fide\W?(id|no\.?|nr\.?|number|code)|(id|code|c[oó]d(igo|ice)|код)\W?fide"
SEX_HEADING = "sex[eo]?|m/f|gender|geschlecht|пол"
AGE_HEADING = "age|alter|edad|âge|idade|возраст"
GROUP_HEADING = r"t[yi]p[eo]?|тип|gr(oup|uppe|upo)?\.?|[ck]at(\.|[eé]gor\w+)?|ak"
CLUB_HEADING = r"([ck]lube?|verein|клуб|team|mannschaft|[eé]quip[eo]|команда|school)(\W.*)?"
START_HEADING = r"s(t\.?)?n[or]\.?|tlnnr|seed|start(ing)?\W*(no\.?|nr\.?|number|rank)|ст\.ном\.?"
NUMBER_HEADING = r"n[or]\.?|n[º°]\.?|ном\.?|№"  # the start number, or in some programs the rank
INDEX_HEADING = r"(dwz\W?)?(index|idx|ind\.)"
K_HEADING = "[kк]"
CHANGE_HEADING = r".*\+/-"


class PersonColumns(NamedTuple):
    name: int
    title: int | None
    rating: int | None
    national: int | None
    federation: int | None
    born: int | None
    is_own_list: bool = False  # `rating` is the chosen system's, and not FIDE's
    note: str | None = None  # what was taken for the chosen system's ratings
    stand_in: int | None = None  # FIDE's ratings, where those count for a player with no other
    held: frozenset[str] = frozenset()  # the lists that its ratings are from

    def notes(self, is_at_home: bool) -> list[Note]:
        """In a system's own country, the national ratings are its ratings."""
        return (
            [Note.plain(self.note)] if self.note and not (is_at_home and self.is_own_list) else []
        )


def is_rating_heading(heading: str) -> bool:
    heading = heading.casefold()
    return bool(_RATING_HEADING.search(heading)) and not _NOT_RATINGS.fullmatch(heading)


def extra_column(header: Row, start: int, heading: str) -> int | None:
    columns = range(start, len(header.cells))
    return next((c for c in columns if re.fullmatch(heading, header.at(c), re.IGNORECASE)), None)


def person_columns(
    header: Row, rows: Sequence[Row], options: Options, stop: int | None = None
) -> PersonColumns | None:
    """From `stop` on come the figures of the event, among which only a heading shows a rating."""
    values = by_column(rows)
    headings = {column: header.at(column).casefold() for column in values}
    figures = [c for c in values if most(map(cells.listed_rating, values[c]))]
    text = [c for c in sorted(values.keys() - figures) if most(map(_WORDS.fullmatch, values[c]))]
    titles = {c for c in text if _holds_titles(header, values[c], c)}
    text = [column for column in text if column not in titles]
    named = [column for column in text if NAME_HEADING.fullmatch(headings[column])]
    long = [column for column in text if most(map(is_name, values[column]))]
    name = next(iter(named or long or text), None)
    if name is None:
        return None
    born = next((c for c in values if BIRTH_HEADING.search(headings[c])), None)
    figures = [c for c in figures if c != born and not _NOT_RATINGS.fullmatch(headings[c])]
    codes = [c for c in text if c != name and most(map(_FEDERATION_LIKE.fullmatch, values[c]))]
    codes = [column for column in codes if not _NOT_FEDERATIONS.match(headings[column])]
    rated = [c for c in figures if any(_value(cell) for cell in values[c])]
    held = _lists([headings[c] for c in rated if is_rating_heading(headings[c])])
    columns = PersonColumns(
        name, min(titles, default=None), None, None, min(codes, default=None), born, held=held
    )
    own = [c for c in figures if _heads_own_list(headings[c], options)]
    fide = next((c for c in figures if c not in own and _is_fide_rating(headings[c])), None)
    stand_in = fide if "on_fide_rating" in options.reading.import_facts else None
    if own:
        return columns._replace(rating=own[0], is_own_list=True, stand_in=stand_in)

    figures = figures[:_MOST_RATING_COLUMNS]
    found = [column for column in figures if is_rating_heading(headings[column])]
    if not found:
        # Without known headings, the ratings are the first run of neighbouring columns.
        after = [c for c in figures if c > name and (stop is None or c < stop)]
        before = [c for c in figures if c < name and most(len(v) > 3 for v in values[c])]
        found = [c for offset, c in enumerate(after) if c == after[0] + offset] or before
        found = [c for c in found if not all(map(_BIRTH_YEAR.fullmatch, values[c]))] or found
    rating, national = _rating_columns(header, found)
    if (
        national is not None
        and options.reading.rating_column
        and not _NAMED_LIST.search(headings[national])
        and any(map(cells.as_rating, values[national]))
    ):
        note = Message(
            "The national ratings, under {heading}, are taken for those of the chosen system.",
            heading=quoted(header.at(national) or "?"),
        )
        return columns._replace(rating=national, is_own_list=True, note=note, stand_in=stand_in)
    if options.reading.rating_column and fide is not None and fide == rating:
        note = Message(
            "There are no ratings of the chosen system here, so those under {heading} are used.",
            heading=quoted(header.at(fide)),
        )
        columns = columns._replace(note=note)
    return columns._replace(rating=rating, national=national)


def _value(cell: str) -> int:
    found = cells.listed_rating(cell)
    return found.value if found else 0


def _heads_own_list(heading: str, options: Options) -> bool:
    if options.system and options.system.key in lists.national_systems_in(heading):
        return True
    return any(word in heading for word in options.reading.rating_column)


def _lists(headings: Sequence[str]) -> frozenset[str]:
    def held(heading: str) -> str:
        if named := lists.national_systems_in(heading):
            return named[0]
        if INTERNATIONAL.search(heading) or _affix(heading) == "i":
            return lists.INTERNATIONAL
        if other := _NAMED_LIST.search(heading):
            return other[0]
        is_national = NATIONAL.search(heading) or _affix(heading) == "n"
        return lists.NATIONAL if is_national else lists.UNSTATED

    # TWZ is no list, but the better of a player's two ratings.
    found = {held(heading.rstrip(".")) for heading in headings if heading != "twz"}
    is_second = found == {lists.INTERNATIONAL, lists.UNSTATED}
    return frozenset((lists.INTERNATIONAL, lists.NATIONAL) if is_second else found)


def _is_fide_rating(heading: str) -> bool:
    is_named = INTERNATIONAL.search(heading) or _affix(heading) == "i" or heading == "elo"
    return bool(is_named) and is_rating_heading(heading)


def _holds_titles(header: Row, values: Sequence[str], column: int) -> bool:
    heading = header.at(column).casefold()
    if re.fullmatch(f"s|{SEX_HEADING}", heading) or NAME_HEADING.fullmatch(heading):
        return False
    # M and F alone are sexes, unless the column has no heading, as the French federation's.
    is_sex = {value.casefold() for value in values} <= {"m", "f", "w"} and bool(heading)
    untitled = bool(header.cells) and not heading and not most(map(_is_code, values))
    return (
        not is_sex
        and most(map(_SHORT.fullmatch, values))
        and (untitled or all(map(cells.is_title, values)))
    )


def _is_code(value: str) -> bool:
    return bool(cells.federation(value)) and not cells.is_title(value)


def _rating_columns(header: Row, found: list[int]) -> tuple[int | None, int | None]:
    """The international and the national one. A lone column counts as international."""
    headings = {column: header.at(column).casefold().rstrip(".") for column in found}
    international = [c for c, h in headings.items() if INTERNATIONAL.search(h) or _affix(h) == "i"]
    national = [
        column
        for column, heading in headings.items()
        if column not in international and (NATIONAL.search(heading) or _affix(heading) == "n")
    ]
    others = [column for column in found if column not in international + national]
    if not international and len(others) > 2:
        raise AmbiguousError(
            Message("We cannot tell which column holds the FIDE ratings."), header.line
        )
    # Swiss-Chess prints TWZ, the better of the two lists, beside the Elo itself.
    others.sort(key=lambda column: headings[column] == "twz")
    ordered = [*international[:1], *others]
    return next(iter(ordered), None), next(iter([*national, *ordered[1:]]), None)


def _affix(heading: str) -> str:
    """The I of RtgI, or the N of EloN and NRtg."""
    found = re.fullmatch(r"(?:rtg|elo|rating|рейт)\W?([in])|([in])\W?(?:rtg|elo|rat)", heading)
    return (found[1] or found[2]) if found else ""
