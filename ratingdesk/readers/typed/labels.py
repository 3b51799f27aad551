"""What stands beside a rating: its list, a title, a federation, an age. Each language has its
words for these, but none changes a sentence's shape, so they are read in all languages at once."""

import re
from typing import NamedTuple

from ratingdesk.readers.values import lists
from ratingdesk.readers.values.spelling import folded


class Labels(NamedTuple):
    systems: tuple[str, ...] = ()
    speeds: tuple[str, ...] = ()
    is_elo: bool = False
    is_national: bool = False  # by the French federation's N or E
    title: str | None = None
    federation: str | None = None
    dwz_index: int | None = None
    played: int | None = None

    def joined(self, other: "Labels") -> "Labels":
        both = Labels._make(ours or theirs for ours, theirs in zip(self, other, strict=True))
        return both._replace(
            systems=tuple(dict.fromkeys(self.systems + other.systems)),
            speeds=tuple(dict.fromkeys(self.speeds + other.speeds)),
        )


NO_LABELS = Labels()
_END = r"(?![^\W\d_])"
NOUN = (
    r"(?:rating|rtg|elo(?:[ -]?zahl)?|grade|wertung(?:szahl)?|zahl|ranking|classement|puntuaci[oó]n"
    rf"|рейтинг(?:ом|а|е)?|рейт|эло){_END}"
)
_AT = r"(?:on|in|at|for|auf|bei|im|en|de|sur|au|no|na|em|do|на|в|по) "
_SYSTEM, _SPEED = (rf"(?:{each}){_END}" for each in (lists.SYSTEM_WORD, lists.SPEED_WORD))
_GAP = rf"[ -](?:{_AT})?"
_NAME = rf"(?:{_SYSTEM}|{_SPEED})"
_MORE = rf"(?:{_GAP}{_NAME}|[ -](?:chess )?{NOUN}){{0,3}}"
# "USCF", "blitz rating", "Elo auf Lichess"; a speed alone only after a rating, as in "1650 blitz".
LIST = (
    rf"(?:(?:{_AT})?{_SYSTEM}|(?:{NOUN}{_GAP}|(?<=[0-9]{{3}} )(?:{_AT})?){_NAME}"
    rf"|(?:{_AT})?{_SPEED}(?:{_GAP}{_SYSTEM}|[ -]?(?:chess )?{NOUN})){_MORE}"
)
AGE = (
    r"(?:(?:aged?|alter|edad|[aâ]ge|idade|возраст):? ?[0-9]{1,2}(?![0-9])"
    r"(?: (?:years|jahre|años|ans|anos|лет)\b)?"
    r"|(?:(?:de|con|com|[aâ]g[eé]e? de) )?(?<![0-9])(?<!y a )[0-9]{1,2}[ -]?"
    r"(?:(?:years?|yrs?)(?:[ -]old| of age)?|y/o|y\.o\.?|yo|jahren?(?: alt)?|j(?:ä|ae)hrig\w*"
    rf"|a[nñ]os(?: de [ei]dade?)?|ans|лет(?:н\w+)?|года?){_END}(?! ago| назад))"
)
_GAMES = r"(?:rated )?(?:games?|partien|partidas|parties|jogos|парти[ийя])"
PLAYED = (
    r"(?:(?:provisional|provisorisch|vorläufig|provisoire|provis[oó]rio|предварительный)[ ,(]{1,3}"
    r"(?:(?:after|with|based on|nach|tras|con|après|após|com|после) )?|based on )"
    rf"[0-9]{{1,2}} {_GAMES}{_END}"
)
# Unless it is marked as one, it has more digits than a mistyped rating.
MEMBER_ID = (
    rf"(?:(?:my )?(?:(?:member|{_SYSTEM})[ -]?)?id(?: is)?[ :#]{{0,3}}|#)[0-9]{{5,11}}\b"
    r"|\b[0-9]{7,11}\b|(?<=\()[0-9]{6}(?=\))"
)
_YEAR = r"(?:19[2-9]|20[0-9])[0-9](?![0-9])"
_EITHER_SIDE = r"(?:г\. ?р\b\.?|г/р|года? рождения)"
_BIRTH = (
    r"(?:(?:was |am )?born|dob|yob|(?:year|date) of birth|birth ?(?:year|date)"
    r"|jahrgang|jg\b\.?|geboren|geb\b\.?|geburts(?:jahr|datum)"
    r"|nacid[oa]|naci[oó]|nac[ií]|(?:año|fecha) de nacimiento"
    r"|n[ée]e?(?= en| le)|née?|(?:ann[ée]e|date) de naissance"
    r"|nascid[oa]|nasceu|nasci|(?:ano|data) de nascimento"
    rf"|родил(?:ся|ась)|дата рождения|{_EITHER_SIDE})"
    r"(?: (?:is|ist|es|est|é))?[ :=-]{1,3}(?:(?:in|on|im|am|en|el|le|em|a|в) ){0,2}"
)


def born_pattern(date: str) -> str:
    """Not where the word stands between two years, as either may be a rating."""
    return (
        rf"(?:(?<![0-9]{{4}} )|(?!{_EITHER_SIDE})){_BIRTH}"
        rf"(?:{date}|(?:[^\W\d]{{3,9}} )?{_YEAR})(?: году)?"
        rf"|{_YEAR}(?:-born|(?:er)? (?:geboren|jahrgang)(?!.{{1,4}}[0-9]{{4}}(?<!, ....))"
        rf"| ?{_EITHER_SIDE}(?! {_YEAR})){_END}"
    )


_TITLES = {
    folded(word): title
    for title, words in {
        "GM": "gm gmi grandmaster großmeister grossmeister мг гм гросс гроссмейстер "
        "гроссмейстера гроссмейстеру гроссмейстером",
        "IM": "im mi мм",
        "FM": "fm mf мф",
        "CM": "cm",
        "WGM": "wgm gmf жгм жмг мгж",
        "WIM": "wim mif жмм ммж",
        "WFM": "wfm mff жмф мфж",
        "WCM": "wcm",
    }.items()
    for word in words.split()
} | {"international master": "IM", "fide master": "FM", "candidate master": "CM"}
_HAS_NOUN = re.compile(NOUN, re.IGNORECASE)
_ONLY_YEARS = re.compile(r"(?:de |con |com )?[0-9]+ ?(?:years?|yrs?|[^\W\dy]{3,6})", re.IGNORECASE)
_PROVISIONAL = re.compile(r"[0-9]{3}p([0-9]{1,2})", re.IGNORECASE)


def title_of(word: str) -> str | None:
    """Not Wim or Mi, which are names."""
    return None if word.istitle() and len(word) <= 3 else _TITLES.get(folded(word))


def of_list(text: str) -> Labels:
    systems = lists.systems_in(text)
    return Labels(tuple(systems), tuple(lists.speeds_in(text)), bool(lists.ELO.search(text)))


def of_rating(text: str) -> Labels:
    """The 12 games of 1210P12."""
    found = _PROVISIONAL.search(text)
    return Labels(played=int(found[1])) if found else NO_LABELS


def is_only_years(age: str) -> bool:
    """Like "5 years", which may as well be how long somebody has played."""
    return bool(_ONLY_YEARS.fullmatch(age))


def has_noun(text: str) -> bool:
    return bool(_HAS_NOUN.search(text))


def number_in(text: str) -> int:
    return int(re.sub("[^0-9]", "", text)[:2])
