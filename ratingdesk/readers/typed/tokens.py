"""The words of a typed line, each sorted by itself."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from calculators.games import PLAYED, Colour, Result
from ratingdesk.readers.typed import labels
from ratingdesk.readers.typed.labels import NO_LABELS, Labels
from ratingdesk.readers.typed.vocabulary import ENGLISH, Dialect, Phrase, Sort, Vocabulary
from ratingdesk.readers.values import cells, lists
from ratingdesk.readers.values.results import BYE_PHRASES, SIGNS, written_result
from ratingdesk.readers.values.spelling import folded


class Token(NamedTuple):
    sort: Sort
    text: str
    result: Result | None = None
    colour: Colour | None = None
    is_third: bool = False
    labels: Labels = NO_LABELS
    is_joined: bool = False  # to the word before, with no space


_LETTER = r"(?:[^\W\d_½]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])"  # with vowel signs and accents
_END = rf"(?![0-9]|{_LETTER}|[.,][0-9]\b)"
_MONTH = rf"(?:{'|'.join(ENGLISH.months)})\b\.?"
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
TIME = (
    r"(?:[0-9]{1,2}[:.][0-9]{2}(?::[0-9]{2})? ?[ap]\.?m\b\.?|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?\b)"
)
DATE = (
    r"(?:[0-9]{4}(?:-[0-9]{1,2}-|/[0-9]{1,2}/|\.[0-9]{1,2}\.)[0-9]{1,2}"
    r"|[0-9]{1,2}(?:-[0-9]{1,2}-|/[0-9]{1,2}/|\.[0-9]{1,2}\.)(?:[0-9]{2}){1,2}"
    rf"|(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}\b)(?:,? 20[0-9]{{2}})?)(?![0-9])"
)
_NOT_A_ROUND = r"(?<!round )(?<!\bgame )(?<!\brd )(?<!\brd)(?<!\b[rg])"  # Round 1: 0
_PATTERNS = {
    "face": r"(?<!\S)(?::[a-z_]{2,30}:|(?:[:;]'?-?[()dp]|=[()]|xd|<3)[()]*(?![\w(]))",
    "born": labels.born_pattern(DATE),
    "when": rf"(?:(?:on|at) )?(?:{DATE}|{TIME})",
    "age": labels.AGE,
    "played": labels.PLAYED,
    "clock": lists.GAME_IN,
    "id": labels.MEMBER_ID,
    "list": labels.LIST,
    "bye": rf"(?:{'|'.join(pattern for pattern, _ in BYE_PHRASES)}){_END}",
    "code": rf"[01][fk]{_END}",
    "board": rf"{_NOT_A_ROUND}(?:1 ?[-:] ?0|0 ?[-:] ?1)(?![0-9]|[.,]5)",
    "score": r"½ ?[-:] ?½|1/2 ?- ?1/2|0[.,]5-0[.,]5|(?:1/2|[01][.,][05]0?|\.5)(?![0-9/])",
    "tally": r"[0-9]{1,2}(?:[.,]5|½)?(?:/| out of )[0-9]{1,2}\b",
    "change": r"(?<![^\s(])[+-](?:[2-9]|[1-9][0-9]|[0-9]{1,2}[.,][0-9]{1,2})(?![0-9]|[.,][0-9])",
    "odd": r"[12]\.[0-9]{3}(?![0-9])|(?<=\s)-1\b(?!-)|\+[/:]?-|-[/:]?\+|(?:u|under )[0-9]{3,4}\b",
    "rating": r"(?:[12],[0-9]{3}(?![0-9]|,\S)|[0-9]{3,}(?:\.0\b)?)(?:p[0-9]{1,2}\b|\?(?=\)| \S))?",
    "numbering": r"#[0-9]{1,2}\b|[0-9]\ufe0f?\u20e3",
    "ordinal": r"[0-9]{1,2}(?:st|nd|rd|th)\b",
    "number": r"[0-9]+",
    "word": rf"w/o\b|w\.o\b|w/(?![dl]\b)|{_LETTER}+(?:['’]{_LETTER}+)*",
    "dash": r"- ",
    "mark": r"[-½=+,;.!?:|()\[\]/&$£€₹¥₽₴₺%\t]",
}
_REST_OF_NAME = re.compile(r"(?:[-_]?[^\W\d_½]|(?<![0-9])_?[0-9]{1,9}(?![0-9]))*+")
_DATE_OR_CHANGE = re.compile(r"[-+./][0-9]|20[0-9]{2}")  # most lines need no second look
_MARKS = {
    ",": Sort.COMMA,
    **dict.fromkeys(";.!", Sort.STOP),
    **dict.fromkeys(":|/\t", Sort.PAUSE),
    **dict.fromkeys("()[]", Sort.BRACKET),
}
_NAMING = (Sort.RATED, Sort.OWN_RATING, Sort.THEIR_RATING, Sort.I_AM, Sort.HAVE)
_DIGITS = {"0": Sort.ZERO, "1": Sort.ONE}
_KEYS: dict[str | None, str] = {"number": "#", "ordinal": "#th", "list": "elo"}
_UNREAD = ("face", "when", "tally", "change", "id")
_OF_A_PERSON = ("born", "age")  # these may stand inside a phrase: "my 9 year old son"


def _local_patterns(words: Vocabulary) -> dict[str, str]:
    ordinal = rf"[0-9]{{1,2}}[-.]?(?:{'|'.join(words.ordinal_endings)})(?!\w)"
    month = rf"(?:{'|'.join(words.months)})\b\.?"
    date = rf"(?:{ordinal}|[0-9]{{1,2}}\.?) (?:de )?{month}(?:,? (?:de )?20[0-9]{{2}}(?![0-9]))?"
    date += rf"|{DATE}|\b[0-3][0-9]\.[01][0-9]\.(?![0-9])"
    ending = rf"(?:['-]?(?:{'|'.join(words.rating_endings)})\b)?" if words.rating_endings else ""
    # At the start of a line, 1.800 and 1 800 may be round 1 against an 800.
    grouped = r"(?:(?<=[^\W\d] )|(?<=[^\W\d]: )|(?<=\())[12]\.[0-9]{3}(?![0-9])"
    return {
        "born": labels.born_pattern(date),
        # 1:0 is a result, and 12.03. a day.
        "when": rf"{_PATTERNS['when']}|(?:(?:{'|'.join(words.date_openings)}) )?(?:{date})",
        "board": _PATTERNS["board"].replace("[-:]", "[-:x]"),
        "score": rf"0[.,]5 ?[-:x] ?0[.,]5|1/2 ?[:x] ?1/2|½ ?x ?½|{_PATTERNS['score']}",
        "odd": rf"(?!{grouped})(?:{_PATTERNS['odd']})|(?:^|(?<=[,;] ))[12] [0-9]{{3}}(?![0-9])",
        "rating": rf"(?:{grouped}|{_PATTERNS['rating']}){ending}",
        "ordinal": rf"{_PATTERNS['ordinal']}|{ordinal}",
        "word": rf"б/р\b|[cs]/(?= )|{_PATTERNS['word']}".replace("'’", "'’´`"),
        "mark": rf"{_PATTERNS['mark']}|¿",
    }


@cache
def _token_pattern(words: Vocabulary) -> re.Pattern[str]:
    patterns = _PATTERNS if words is ENGLISH else _PATTERNS | _local_patterns(words)
    choices = "|".join(f"(?P<{name}>{each})" for name, each in patterns.items())
    return re.compile(f"(?! )(?:{choices})", re.IGNORECASE)


def tokens(line: str, dialect: Dialect, with_fillers: bool = False) -> Iterator[Token]:
    """Without dates, emoji and other words that say nothing of a game."""
    words = dialect.words
    pieces: list[re.Match[str]] = []
    ages: list[re.Match[str]] = []
    for found in _pieces(line, words):
        (ages if found.lastgroup in _OF_A_PERSON else pieces).append(found)
    ages.reverse()
    spelled = _english_key if words is ENGLISH else folded
    keys = [_KEYS.get(found.lastgroup) or spelled(found[0]) for found in pieces]
    at = end = 0
    while at < len(pieces):
        found = pieces[at]
        while ages and ages[-1].start() < found.start():
            yield Token(Sort.AGE, ages.pop()[0])
        phrase, length = _longest_phrase(keys, at, words)
        at += length
        if found.start() < end or found.lastgroup in _UNREAD:
            continue
        if phrase and not _starts_a_name(line, pieces[at - 1], words):
            sort, result, colour, is_third = words.phrases[phrase]
            result = dialect.letters.get(phrase[0]) if sort is Sort.LETTER else result
            text = line[found.start() : pieces[at - 1].end()]
            named = labels.of_list(text) if sort in _NAMING else NO_LABELS
            if with_fillers or sort is not Sort.FILLER:
                yield Token(sort, text, result, colour, is_third, named, _is_joined(found))
        elif found.lastgroup == "word" and len(found[0]) > 1:
            # Digits that touch a name are a part of it: magnus2010.
            rest = _REST_OF_NAME.match(line, found.end())
            end = rest.end() if rest else found.end()
            yield _unknown(line[found.start() : end], words)
        elif found.lastgroup == "word":
            yield _letter(found[0], dialect)._replace(is_joined=_is_joined(found))
        else:
            token = _token(found.lastgroup, found[0])
            yield token._replace(is_joined=True) if _is_joined(found) else token
    yield from (Token(Sort.AGE, found[0]) for found in reversed(ages))


def dates_and_changes(line: str, words: Vocabulary) -> tuple[list[str], list[str]]:
    """As written. Their place in a line does not matter, so they are no tokens."""
    pieces = list(_pieces(line, words)) if _DATE_OR_CHANGE.search(line) else []
    dates, changes = ([p[0] for p in pieces if p.lastgroup == kind] for kind in ("when", "change"))
    return dates, changes


def _is_joined(found: re.Match[str]) -> bool:
    return found.start() > 0 and found.string[found.start() - 1] != " "


def _pieces(line: str, words: Vocabulary) -> Iterator[re.Match[str]]:
    """A hyphen between words is a space: no-show, k-factor."""
    for found in _token_pattern(words).finditer(line):
        around = line[max(0, found.start() - 1) : found.end() + 1] if found[0] == "-" else ""
        if len(around) < 3 or not around[::2].isalpha():
            yield found


def _english_key(word: str) -> str:
    return word.casefold().replace("'", "").replace("’", "")


def _longest_phrase(keys: list[str], start: int, words: Vocabulary) -> tuple[Phrase | None, int]:
    longest, end = None, start + 1
    while end <= len(keys) and (phrase := tuple(keys[start:end])) in words.openings:
        longest = phrase if phrase in words.phrases else longest
        end += 1
    if longest and longest[1:] and words.phrases[longest].sort is Sort.DOUBT:
        # In "vitória de brancas" the last word starts a colour, and does not name the winner.
        last = start + len(longest) - 1
        following = words.phrases.get(tuple(keys[last : last + 2]))
        if following and following.colour and longest[:-1] in words.phrases:
            longest = longest[:-1]
    return longest, len(longest) if longest else 1


def _starts_a_name(line: str, found: re.Match[str], words: Vocabulary) -> bool:
    """Won-ho, dark_knight and player1, but not won-by-forfeit."""
    if found[0].casefold() == "player" and line[found.end() : found.end() + 1].isdigit():
        return True
    if found.lastgroup == "list":
        return False
    joined = re.match(r"[-_]([^\W\d_]+)", line[found.end() : found.end() + 30])
    return bool(joined and found[0].isalpha() and (folded(joined[1]),) not in words.openings)


def _letter(text: str, dialect: Dialect) -> Token:
    if result := dialect.letters.get(text.casefold()):
        return Token(Sort.LETTER, text, result)
    bye = written_result(text)
    return Token(Sort.BYE, text, bye) if bye and bye not in PLAYED else _unknown(text, ENGLISH)


def _unknown(text: str, words: Vocabulary) -> Token:
    is_verb = len(text) > 4 and text.casefold().replace("’", "'").endswith(words.verb_endings)
    return Token(Sort.WORD if text[0].islower() or is_verb else Sort.NAME, text)


def _token(group: str | None, text: str) -> Token:
    match group:
        case "rating":
            return Token(Sort.RATING, text, labels=labels.of_rating(text))
        case "clock":
            return Token(Sort.EVENT, text)
        case "played":
            return Token(Sort.RATED, text, labels=Labels(played=labels.number_in(text)))
        case "bye":
            return Token(Sort.BYE, text, written_result(text))
        case "code":
            return Token(Sort.CODE, text, written_result(text))
        case "board":
            return Token(Sort.BOARD_RESULT, f"{text[0]}-{text[-1]}")
        case "dash":
            return Token(Sort.SIGN, text, SIGNS["-"])
        case "numbering":
            return Token(Sort.ROUND, text)
        case "odd":
            return Token(Sort.EVENT if text[0].isalpha() else Sort.COMMON, text)
        case "number":
            return Token(_DIGITS.get(text, Sort.NUMBER), text, cells.SCORES.get(text))
    if text in _MARKS:
        return Token(_MARKS[text], text)
    if text in SIGNS:
        return Token(Sort.SIGN, text, SIGNS[text])
    return Token(Sort.SCORE, text, cells.SCORES.get(text, Result.DRAW))
