"""The words that name a rating list, by its system or its speed, in any of the languages."""

import re

from calculators.system import Reading
from calculators.systems import SYSTEMS

INTERNATIONAL = next(key for key, each in SYSTEMS.items() if each.reading.uses_fide_list)
NATIONAL = "national"  # in place of a key, for a federation's own list that has no system here
UNSTATED = "unstated"  # likewise, for ratings whose heading names no list
_SPELLINGS = {
    INTERNATIONAL: r"fide|фиде",
    "uscf": r"u\.?s\.? ?chess(?: federation)?",
    "dwz": r"nwz",
    "lichess": r"lichess(?:\.org)?|личесс?[еа]?",
    "chesscom": r"chess[. ]?com|чесс?\.?ком[еа]?",
    NATIONAL: r"ecf|acf|knsb|feda|cbx|fpx|fqe|фшр|ршф",
}
_WITH_COLUMNS = {
    key: "|".join(filter(None, (_SPELLINGS.get(key), *map(re.escape, words))))
    for key, system in SYSTEMS.items()
    if (words := system.reading.rating_column)
}
_SYSTEMS = _SPELLINGS | _WITH_COLUMNS
# In a heading, a system's name may be run together with another word.
NATIONAL_WORD = rf"{'|'.join(_WITH_COLUMNS.values())}|\b(?:{_SYSTEMS[NATIONAL]})\b"
_SPEEDS = {
    "bullet": r"bullet|пул[яеи]",
    "blitz": r"blitz(?:schach|turnier|partien?|open|meisterschaft)?|блиц(?:[аеу]|турнир[аеу]?)?"
    r"|rel[aáâ]mpago",
    "rapid": r"r[aá]pid(?:play|e|es|[ao]s?)?(?! city)|semi[ -]?r?r[aá]pid[ao]s?|quick"
    r"|schnellschach\w*|рапид[аеу]?|быстры[ехм]",
    "classical": r"classical|standard|regular|klassisch\w*|turnierschach|cl[aá]ss?ic[ao]s?"
    r"|classique|классик[аеи]",
}
SYSTEM_WORD, SPEED_WORD = ("|".join(each.values()) for each in (_SYSTEMS, _SPEEDS))
# People say this of any rating, but beside a DWZ it is FIDE's.
ELO = re.compile(r"(?<![^\W_])(?:elo|эло)(?:zahl)?(?![^\W_])", re.IGNORECASE)
_NO_SYSTEM = re.compile(r"u\.?s\.? ?chess (?:champ|league|masters|school|cent)", re.IGNORECASE)
_NO_SPEED = re.compile(
    r"grand rapids|quick (?!chess|rat|res|games|tourn|open|swiss|champ|quad|[0-9:])(?=\w)"
    r"|(?:pregunta|duda|consulta|pergunta|d[uú]vida|question) r[aá]pid\w*",
    re.IGNORECASE,
)
GAME_IN = r"\bg/[0-9]{1,3}(?:[ ,;]{0,2}(?:d|\+|inc) ?[0-9]{1,2})?\b"  # US Chess's G/30 d5
_CLOCK = re.compile(
    r"(?<![\w+=-])[0-9]{1,3} ?(?:min\w*\.?|мин\w*\.?|')? ?\+ ?[0-9]{1,2}\b(?! ?[=-] ?[0-9])"
    rf"|{GAME_IN}",
    re.IGNORECASE,
)


def _finder(words: dict[str, str]) -> re.Pattern[str]:
    choices = "|".join(f"(?P<{key}>{pattern})" for key, pattern in words.items())
    return re.compile(rf"(?<![^\W\d_])(?:{choices})(?![^\W\d_])", re.IGNORECASE)


_SYSTEM, _SPEED = _finder(_SYSTEMS), _finder(_SPEEDS)


def reading_of(key: str | None) -> Reading:
    """Blank for a list that has no system here."""
    return SYSTEMS[key].reading if key in SYSTEMS else Reading()


def systems_in(text: str) -> list[str]:
    """Their keys, each once."""
    found = _SYSTEM.finditer(_NO_SYSTEM.sub(" ", text))
    return list(dict.fromkeys(each.lastgroup or "" for each in found))


def national_systems_in(text: str) -> list[str]:
    """Those that can have a column in a card or a crosstable."""
    return [key for key in systems_in(text) if key in _WITH_COLUMNS]


def speeds_in(text: str) -> list[str]:
    """Like "blitz", each once."""
    found = _SPEED.finditer(_NO_SPEED.sub(" ", text))
    return list(dict.fromkeys(each.lastgroup or "" for each in found))


def controls_in(text: str) -> list[str]:
    """Time controls like 15+10, or else the speeds that are named."""
    return _CLOCK.findall(text)[:2] or speeds_in(text)


def without_names(text: str) -> str:
    """Of lists and speeds."""
    return ELO.sub("", _SPEED.sub("", _SYSTEM.sub("", text)))
