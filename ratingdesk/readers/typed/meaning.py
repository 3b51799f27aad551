"""What one typed line says: its games, and any facts about the player."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.games import BY_FORFEIT, PLAYED, POINTS, Colour, Game, Result
from calculators.messages import Message
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.typed import grammar
from ratingdesk.readers.typed.labels import NO_LABELS, Labels
from ratingdesk.readers.typed.sorts import BREAKS, SCORED
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import ENGLISH, Sort, Vocabulary
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.results import board_result, unsettled_letter
from ratingdesk.readers.values.spelling import folded

_FLOATING = (Sort.FORFEIT, Sort.COLOUR, Sort.BOARD_RESULT)
_OPPOSITE = {
    Result.WIN: Result.LOSS,
    Result.DRAW: Result.DRAW,
    Result.LOSS: Result.WIN,
    Result.FORFEIT_LOSS: Result.FORFEIT_WIN,
}
_FORFEITS = tuple(BY_FORFEIT.values())
_SMALL_SUM = 1000  # "I lost 200" is more likely points or money than an opponent
LARGEST_GAIN = 400
_ROUND_SUM = 50
_VERBS = (Sort.VERB, Sort.TRANSITIVE, Sort.HAVE, Sort.PLAYED)
_ROUND_A_VERB = (Sort.I, Sort.HE, Sort.CHILD, Sort.HAVE, Sort.NAME, Sort.ARTICLE, Sort.BRACKET)
_SUMS = (
    [Sort.I, Sort.VERB, Sort.RATING],
    [Sort.HE, Sort.VERB, Sort.RATING],
    [Sort.VERB, Sort.RATING, Sort.RATED],
)
_OF_A_SUBJECT = (Sort.ARTICLE, Sort.PERSON, Sort.OPPONENT, Sort.NAME)
_WHICH_GAME = Message("Put each round on a line of its own, to show which was not played.")
_NO_RESULT = Message("An opponent's rating has no result beside it.")
_NO_RATING = Message("A result has no opponent's rating beside it (0 if unrated).")
WHOSE = Message("It is not clear who won against whom.")


class UnclearError(ValueError):
    """Raised below the level that knows the line."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Mention(NamedTuple):
    """A way in which a line refers to the player."""

    word: Token
    met: int  # the opponents before it in its line
    has_game: bool
    names: frozenset[str] = frozenset()  # like the Tom of "my son Tom"


@dataclass(slots=True)
class Statement:
    games: list[Game] = field(default_factory=list)
    opponents: list[Labels] = field(default_factory=list)  # one for each game
    ratings: list[tuple[int, Labels]] = field(default_factory=list)  # the player's own
    amounts: list[tuple[int, bool]] = field(default_factory=list)  # see `_amounts`
    has_sentence: bool = False  # a game like "beat a 1480", and not a row of a list
    k: str | None = None
    players: list[Mention] = field(default_factory=list)
    is_of_other: bool = False  # as in "he is 1650", which may be the opponent just named


@dataclass(slots=True)
class _Clause:
    groups: dict[str, list[Token]]
    words: list[Token]
    language: Vocabulary
    floating: list[Token] = field(default_factory=list)


def statement(words: list[Token], language: Vocabulary) -> Statement:
    said = Statement()
    clauses = _clauses(words, language)
    _check_voice(clauses)
    met = 0
    for clause in clauses:
        groups = clause.groups
        games = _games(clause)
        names = frozenset(folded(word.text) for word in groups.get("who", [])[1:])
        for word in _subjects(clause):
            said.players.append(Mention(word, met, bool(games), names))
        said.ratings += [(_rating(word), word.labels) for word in groups.get("rating", [])]
        said.k = groups["k"][0].text if "k" in groups else said.k
        if "other" in groups:
            said.is_of_other = True
            if said.games:
                raise UnclearError(WHOSE)
        said.games += games
        met += len(_opponents(clause))
        opponents = [word.labels for word in _opponents(clause)]
        said.opponents += (opponents + [NO_LABELS] * len(games))[: len(games)]
        said.amounts += _amounts(clause, games)
        said.has_sentence |= any(w.sort in (Sort.TRANSITIVE, Sort.VERSUS) for w in clause.words)
    return said


def _subjects(clause: _Clause) -> list[Token]:
    if who := clause.groups.get("who"):
        named = who if who[0].sort is Sort.NAME else who[:1]
        return [who[0]._replace(text=" ".join(word.text for word in named))]
    if "own" not in clause.groups:  # a 1900 beat him; he's 1650
        return [word for word in clause.words if word.sort in (Sort.HE_IS, Sort.HIM)]
    verbs = (word for word in clause.words if word.sort in _VERBS)
    forms = [form for word in verbs for form in folded(word.text).split()]
    return [
        Token(Sort.I if person == "first" else Sort.HE, "")
        for person, pattern in clause.language.persons.items()
        if any(map(pattern.fullmatch, forms))
    ]


def _amounts(clause: _Clause, games: list[Game]) -> list[tuple[int, bool]]:
    """The number in "won 100" or "lost 120", and whether it looks like a prize."""
    words = [word for word in clause.words if word.sort not in _ROUND_A_VERB]
    if len(words) != 2 or not games or not (number := games[0].opponent):
        return []
    is_turned = words[0].sort is Sort.RATING
    verb = words[is_turned]
    may_win = not clause.language.prize_verbs.isdisjoint(folded(verb.text).split())
    if is_turned and not (clause.language.is_verb_last and clause.words[0].sort is not Sort.NAME):
        return []
    if not (may_win or verb.sort is Sort.VERB) or games[0].result not in (Result.WIN, Result.LOSS):
        return []
    is_person = any(word.sort is Sort.ARTICLE for word in clause.words)
    is_likely = number <= _SMALL_SUM or (number % _ROUND_SUM == 0 and not is_turned)
    return [(number, may_win and is_likely and not is_person)]


def _opponents(clause: _Clause) -> list[Token]:
    own = clause.groups.get("rating", [None])[0]
    return [word for word in clause.words if word.sort is Sort.RATING and word is not own]


def _check_voice(clauses: list[_Clause]) -> None:
    """In a list "1900 won" is the player's win, but after "beat a 1480" it reads as a sentence."""
    shapes = [[word.sort for word in clause.words] for clause in clauses]
    if not any(Sort.TRANSITIVE in shape or Sort.I in shape for shape in shapes):
        return
    for clause, shape in zip(clauses, shapes, strict=True):
        if shape == [Sort.RATING, Sort.VERB] and clause.words[1].result is not Result.DRAW:
            raise UnclearError(WHOSE)


def _placed(words: list[Token]) -> list[int]:
    """The words whose order matters."""
    places = [
        at
        for at, word in enumerate(words)
        if word.sort not in (*_FLOATING, Sort.BRACKET, Sort.PAUSE)
        or (word.sort is Sort.PAUSE and at and _is_set_off(words, at))
    ]
    # Commas round a word that floats are left side by side.
    sorts = [words[at].sort for at in places]
    return [
        at
        for at, sort, following in zip(places, sorts, [*sorts[1:], None], strict=False)
        if sort is not following or sort not in (Sort.COMMA, Sort.STOP)
    ]


def _is_set_off(words: list[Token], at: int) -> bool:
    following = words[at + 1 : at + 2]
    return any(word.sort is Sort.VERB for word in following) and words[at - 1].sort in (
        Sort.RATING,
        Sort.BRACKET,
        Sort.COLOUR,
    )


def _clauses(words: list[Token], language: Vocabulary) -> list[_Clause]:
    words = _with_board_result_placed(words)
    places = _placed(words)
    matches = grammar.parse([words[at].sort for at in places], language)
    if matches is None:
        raise UnclearError(_diagnosis(words))
    clauses, spans = [], []
    for found in matches:
        groups = {
            name: [words[at] for at in places[slice(*found.span(name))]]
            for name, text in found.groupdict().items()
            if text
        }
        if groups:
            start, end = places[found.start()], places[found.end() - 1] + 1
            clauses.append(_Clause(groups, words[start:end], language))
            spans.append((start, end))
    _attach(words, clauses, spans)
    _check_unplayed(words, clauses, spans)
    return clauses


def _with_board_result_placed(words: list[Token]) -> list[Token]:
    """1-0 takes a result's place if the line has no other result."""
    if any(word.sort in SCORED and word.sort is not Sort.BOARD_RESULT for word in words[1:]) or (
        words and words[0].sort in SCORED - {Sort.ONE, Sort.BOARD_RESULT}
    ):
        return words
    return [w._replace(sort=Sort.SCORE) if w.sort is Sort.BOARD_RESULT else w for w in words]


def _attach(words: list[Token], clauses: list[_Clause], spans: list[tuple[int, int]]) -> None:
    """Gives each floating word to the game that no comma parts it from."""
    starts = [start for start, _ in spans]
    breaks = [at for at, word in enumerate(words) if word.sort in BREAKS]
    for at, word in enumerate(words):
        if word.sort not in _FLOATING:
            continue
        place, piece = bisect_right(starts, at) - 1, bisect_right(breaks, at)
        near = [
            index
            for index, edge in ((place, -1), (place + 1, 0))
            if 0 <= index < len(spans) and bisect_right(breaks, spans[index][edge] + edge) == piece
        ]
        if place >= 0 and at < spans[place][1]:
            near = [place]
        elif not near and len(clauses) == 1:
            near = [0]
        if len(near) == 1 and clauses[near[0]].groups.keys() & {"own", "turned", "absent"}:
            clauses[near[0]].floating.append(word)
        elif word.sort is not Sort.COLOUR:
            raise UnclearError(_WHICH_GAME if clauses else _NO_RESULT)


def _check_unplayed(
    words: list[Token], clauses: list[_Clause], spans: list[tuple[int, int]]
) -> None:
    """In "won vs 1480, forfeit win" the forfeit may be that game or another round."""
    met = [any(word.sort is Sort.RATING for word in clause.words) for clause in clauses]
    is_alone = sum(met) == 1
    for at, clause in enumerate(clauses):
        tail = clause.groups.get("conceded")
        is_loose = len(clauses) > 1 and any(word.sort is Sort.COMMA for word in clause.words)
        if tail and tail[0].result in _FORFEITS and is_loose:
            raise UnclearError(_WHICH_GAME)
        if not at or met[at] or not met[at - 1] or not (games := _games(clause)):
            continue
        between = {word.sort for word in words[spans[at - 1][1] : spans[at][0]]}
        if games[0].result not in _FORFEITS:
            is_clear = words[spans[at][0] - 1].text != "("
        elif between & BREAKS:
            is_same = any(game.score == games[0].score for game in _games(clauses[at - 1]))
            is_clear = not (is_alone and is_same and between <= {Sort.COMMA, Sort.FORFEIT})
        else:
            is_clear = not is_alone and clause.words[0].sort is Sort.CODE
        if not is_clear:
            raise UnclearError(_WHICH_GAME)


def _games(clause: _Clause) -> list[Game]:
    groups = clause.groups
    if not groups.keys() & {"own", "turned", "absent"}:
        return []
    colour = _colour(clause.floating)
    result = _result(clause, colour)
    if [word.text for word in clause.words[-2:-1]] == ["("] and clause.words[-1].sort is Sort.NAME:
        # One word in brackets after a game may be a name, or "forfeit" in another language.
        raise UnclearError(_unknown(clause.words[-1]))
    ratings = [_rating(word) for word in _opponents(clause) + groups.get("unrated", [])]
    if not ratings and result in PLAYED:
        raise UnclearError(_NO_RATING)
    if result is not Result.DRAW and _is_equivocal(clause, ratings):
        raise UnclearError(WHOSE)
    return [Game(rating, result, colour) for rating in ratings] or [Game(None, result)]


def _is_equivocal(clause: _Clause, ratings: list[int]) -> bool:
    """It fits a shape, but may as well be another's game, or no game at all."""
    sorts = [word.sort for word in clause.words]
    is_english = clause.language is ENGLISH
    if is_english and sorts[-3:] == [Sort.NAME, Sort.VERB, Sort.RATING]:  # England won 1966
        return True
    if _may_be_the_opponents(clause, sorts):
        return True
    if sorts[:3] == [Sort.SIGN, Sort.RATING, Sort.NAME]:  # -500 Mince
        return True
    if (
        is_english
        and sorts[-2:] == [Sort.COLOUR, Sort.VERB]
        and sorts[0] in (Sort.VERSUS, Sort.PLAYED)
    ):
        return " " not in clause.words[-2].text  # vs 1900, white won
    if is_english and sorts == [Sort.RATING, Sort.VERB]:
        return " " in clause.words[-1].text  # 1900 won the game
    if not is_english and sorts[-3:-1] == [Sort.RATING, Sort.RATED]:  # 120 Elo gewonnen
        return any(0 < rating < LARGEST_GAIN for rating in ratings)
    if sorts[-3:] in _SUMS:
        return 0 < ratings[0] < _SMALL_SUM
    if "rating" in clause.groups and sorts[0] is Sort.NAME:  # Tom 1650 beat Sam 1480
        return Sort.NAME in sorts[sorts.index(Sort.RATING) :]
    if not is_english and sorts[1:2] == [Sort.ARTICLE]:  # battu un 1800
        return False
    return "own" in clause.groups and folded(clause.words[0].text) in clause.language.participles


def _may_be_the_opponents(clause: _Clause, sorts: list[Sort]) -> bool:
    """As is the win in "ganó un 1900", and in "jugué con un 1900 y ganó"."""
    verb = clause.groups.get("own", [None])[0]
    if not verb or clause.language is ENGLISH:
        return False
    if clause.words[0].text in ("a", "A") and (folded(verb.text),) in ENGLISH.phrases:
        return True  # a 1900 won, gracias
    shows_person = clause.language.verbs_show_person
    if sorts[0] is Sort.OPPONENT and verb.sort is Sort.VERB and Sort.I not in sorts:
        # "Gegner 1830, gewonnen" is a row of a list, but "Gegner hatte 1830 und gewann" is not.
        is_sentence = sorts[1] in (Sort.HAVE, Sort.WAS, Sort.I_AM)
        if verb.is_third or (is_sentence and not shows_person):
            return True
    if clause.language.names_decline and sorts[0] is Sort.NAME and "who" in clause.groups:
        return Sort.VERSUS not in sorts  # Ивана обыграл 1900
    if not verb.is_third:
        return False
    rest = [sort for sort in sorts[clause.words.index(verb) + 1 :] if sort not in _FLOATING]
    has_subject_next = Sort.RATING in rest[1:] and rest[0] in _OF_A_SUBJECT
    is_anyones = shows_person and (Sort.PLAYED in sorts or sorts == [Sort.RATING, Sort.VERB])
    return is_anyones or (has_subject_next and "who" not in clause.groups)


def _colour(floating: list[Token]) -> Colour | None:
    colours = {word.colour for word in floating if word.colour}
    return colours.pop() if len(colours) == 1 else None


def _result(clause: _Clause, colour: Colour | None) -> Result:
    results = []
    for name in ("own", "echo", "turned", "conceded", "absent"):
        for word in clause.groups.get(name, [])[:1]:
            result = word.result or board_result(word.text, colour)
            if result is None and word.text.isalpha():
                raise UnclearError(unsettled_letter(word.text))
            if result is None:
                raise UnclearError(Message("It gives White's result, but not your colour."))
            if name == "absent" and result in PLAYED:
                raise UnclearError(WHOSE)
            results.append(result if name in ("own", "echo") else _OPPOSITE[result])
    for word in clause.floating:
        if word.sort is Sort.BOARD_RESULT:
            # Without a colour it only says that somebody won.
            decisive = Result.WIN if results[0] is Result.DRAW else results[0]
            results.append(board_result(word.text, colour) or decisive)
        elif word.sort is Sort.FORFEIT and results[0] not in _FORFEITS:
            results.append(BY_FORFEIT.get(results[0], Result.FORFEIT_WIN))
    if len({POINTS[result] for result in results}) > 1:
        raise UnclearError(Message("It has two different results."))
    return next((result for result in results if result not in PLAYED), results[0])


def _rating(word: Token) -> int:
    if word.text[0].isalpha():
        return 0
    rating = cells.as_rating(re.split(r"['-]?[^\W\d]", word.text)[0])
    if rating is None:
        raise UnclearError(Message("{word} is not a rating.", word=quoted(word.text)))
    return rating


def _unknown(word: Token) -> Message:
    return Message("It is not clear what {word} means here.", word=quoted(word.text))


def _diagnosis(words: list[Token]) -> Message:
    """The likeliest reason why no shape fits."""
    for sorts in (
        (Sort.DOUBT, Sort.RETRACTION, Sort.UNRATED_PLAY),
        (Sort.WORD, Sort.COMMON, Sort.EVENT),
    ):
        if odd := next((word for word in words if word.sort in sorts), None):
            return _unknown(odd)
    if stray := next((word for word in words[1:] if word.sort is Sort.NUMBER), None):
        return Message("{word} is neither a rating nor a result.", word=quoted(stray.text))
    ratings = sum(word.sort is Sort.RATING for word in words)
    results = sum(word.sort in SCORED for word in words)
    if ratings != results:
        return _NO_RESULT if ratings > results else _NO_RATING
    last = next((word for word in reversed(words) if word.text.isalnum()), None)
    if last and last.sort is Sort.NAME:
        return _unknown(last)
    return WHOSE
