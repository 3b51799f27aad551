"""Which column is which, in a sheet of games seen from the player's own side."""

import re
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, UnreadableError, quoted
from ratingdesk.readers.games.sheets.headings import WINNER, Heading
from ratingdesk.readers.model import Options
from ratingdesk.readers.pages.columns import AGE_HEADING, FIDE_ID_HEADING, SEX_HEADING
from ratingdesk.readers.values import lists

_OPPONENT = re.compile(r"opp|gegner|advers|avvers|rival|tegenst|соперн|\bvs\b|against|their")
_RATING = re.compile(r"rating|rtg|\belo|elo\b|\bfide\b|рейт")
_PLAYER = (
    r"player|pupil|student|child|kid|member|spieler(?:in)?|sch[uü]ler(?:in)?|jugadora?|alumn[oa]"
    r"|joueur|[eé]l[eè]ve|jogador|aluno|giocatore|speler|игрок|ученик"
    r"|junior|athlete|participant|competitor|teilnehmer(?:in)?"
)
_NAME = r"(?:full |first |user ?)?name|vorname|nombre|prénom|nome?|naam|имя|who"
_SURNAME = r"(?:last|family) ?name|surname|nachname|apellidos?|фамилия"
_COLOUR = (
    r"(my|own|player|user)? ?(colou?r|side)|play(ed|ing) as|farbe|couleur|colore|cor|kleur|цвет"
)
_BORN = r"born|dob|birth ?(year|date|day)|(year|date) of birth|jahrgang"
_OWN = re.compile(
    rf"\b(my|own|your|user|(?:{_PLAYER})'?s?|start(ing)?|old|pre|meine?|eigene?|mi|мой)\b"
)
_NATIONAL = re.compile(r"\bnat(ional)?\b|rtg ?n|dwz")
_OTHER_LIST = re.compile(r"\b(uscf|us chess|cfc|ecf)\b")
_IRRELEVANT = re.compile(r"new|post|after|chang|chg|diff|\+/-|perf|exp|av(era)?g|\bid\b|fideid")
_NOT_A_NAME = re.compile(
    r"title|fed|country|club|team|school|colou?r|side|score|result|points|accura|url|\bid\b"
)


class OwnColumns(NamedTuple):
    opponent: int
    result: int
    own: int | None
    national: int | None
    k: int | None
    colour: int | None
    title: int | None
    federation: int | None
    opponent_name: int | None
    player: int | None
    either_name: int | None  # a column of names whose heading does not say whose they are
    surname: int | None  # where the names are in two columns
    born: int | None
    age: int | None
    fide_id: int | None
    sex: int | None
    has_winners: bool  # in place of results


def _rating_names(heading: Heading) -> list[str]:
    """The headings of the columns that hold ratings from before the games."""
    return [
        name
        for column, name in enumerate(heading.names)
        if column in heading.rating_columns and column in heading.number_columns
        if _RATING.search(name) or _NATIONAL.search(name) or lists.systems_in(name)
        if not _IRRELEVANT.search(name)
    ]


def lists_in(heading: Heading) -> list[str]:
    """The keys of the lists that head its columns. Beside a named one, a plain rating is FIDE's."""
    names = _rating_names(heading)
    keys = [next(iter(lists.systems_in(name)), "") for name in names]
    stated = [key for key in keys if key]
    # In "My rating, Opponent USCF" each player has one, and they are of one list.
    owners = {(bool(_OWN.search(name)), bool(_OPPONENT.search(name))) for name in names}
    has_one_each = len(names) == len(owners) == 2 and (False, False) not in owners
    has_elo = any(lists.ELO.search(name) for name, key in zip(names, keys, strict=True) if not key)
    is_second = stated and "" in keys and (has_elo or not has_one_each)
    return list(dict.fromkeys([lists.INTERNATIONAL, *stated] if is_second else stated))


def speeds_in(heading: Heading) -> list[str]:
    """As in "Opponent blitz rating", if no column is another speed's."""
    found = {speed for name in _rating_names(heading) for speed in lists.speeds_in(name)}
    return list(found) if len(found) == 1 else []


def own_columns(heading: Heading, result: int, options: Options) -> OwnColumns | None:
    names = heading.names
    words = options.reading.rating_column or (("fide",) if options.reading.uses_fide_list else ())
    wanted = {column for column, name in enumerate(names) if any(word in name for word in words)}
    opposing = {column for column, name in enumerate(names) if _OPPONENT.search(name)}
    # In "Opponent Elo, DWZ" both are the opponent's.
    opposing |= {
        column
        for column in (heading.rating_columns if wanted.isdisjoint(opposing) else ())
        if column - 1 in opposing and column - 1 in heading.rating_columns
        if column in wanted or (names[column] == "elo" and _OTHER_LIST.search(names[column - 1]))
        if not _OWN.search(names[column])
    }
    likely = {
        column
        for column, name in enumerate(names)
        if _RATING.search(name)
        or _NATIONAL.search(name)
        or (column in heading.rating_columns and lists.systems_in(name))
        or (column in heading.rating_columns and (column in opposing or column in wanted))
        if not _IRRELEVANT.search(name)
    }
    own = {column for column in likely - opposing if _OWN.search(names[column])}
    national = {column for column in likely - wanted if _NATIONAL.search(names[column])}
    rest = likely - own - national
    candidates = rest & opposing or rest or national & opposing or national - own
    unlisted = {column for column in candidates if not _OTHER_LIST.search(names[column])}
    theirs = sorted(candidates & wanted or unlisted or candidates)
    opponent_name = min((c for c in opposing - likely if _holds_names(heading, c)), default=None)
    # In "Player, Rating, Opponent, Rating" each rating follows its name.
    if len(theirs) == 2 and not own and theirs[0] < (opponent_name or 0) < theirs[1]:
        own, theirs = {theirs[0]}, theirs[1:]
        national -= set(range(opponent_name or 0))
    if not theirs:
        return None
    _check(heading, theirs)
    mine = own - national or rest - candidates or own
    mine = mine & wanted or {c for c in mine if not _OTHER_LIST.search(names[c])} or mine
    player = heading.column(
        rf"(?:my |(?:{_PLAYER})'?s? ?)(?:name)?|{_PLAYER}", rf"(?:{_PLAYER}) ?(?:id|no\.?|number)"
    )
    either, surname = heading.column(_NAME, _SURNAME), heading.column(_SURNAME)
    if opponent_name is not None:
        player, either = either if player is None else player, None
    elif theirs[0] not in opposing:
        # In "Player, Rating, Result" the rating is that player's, who is the opponent.
        player, either, opponent_name = None, None, player if either is None else either
    is_beside_player = player is not None and player + 1 == theirs[0] < (opponent_name or 0)
    if is_beside_player and not mine and theirs[0] not in opposing:
        problem = Message(
            "{heading} could be the player's rating or the opponent's. Head the two “My rating” "
            "and “Opponent rating”.",
            heading=quoted(heading.row.at(theirs[0])),
        )
        raise AmbiguousError(problem, heading.row.line)
    # Further on, these may be the opponent's.
    first = theirs[0] if opponent_name is None else min(theirs[0], opponent_name)
    ours = range(first if player is not None or min(own, default=first) < first else 0)

    def own_column(label: str) -> int | None:
        if (column := heading.column(label)) in ours:
            return column
        return heading.column(rf"(?:my|(?:{_PLAYER})'?s?) (?:{label})")

    return OwnColumns(
        opponent=theirs[0],
        result=result,
        own=min(mine, default=None),
        national=min(national - candidates - own, default=None),
        k=heading.column(r"(my )?k([ -]?factor)?"),
        colour=heading.column(_COLOUR),
        title=heading.column(r"(opp\w* )?title"),
        federation=heading.column(r"(opp\w* )?(fed\w*|country)"),
        opponent_name=either if opponent_name is None else opponent_name,
        player=player,
        either_name=either if player is None else None,
        surname=None if surname == either else surname,
        born=own_column(_BORN),
        age=own_column(AGE_HEADING),
        fide_id=own_column(FIDE_ID_HEADING),
        sex=own_column(SEX_HEADING),
        has_winners=heading.column(WINNER) == result,
    )


def _holds_names(heading: Heading, column: int) -> bool:
    """An online account's id is its name."""
    name = heading.names[column]
    return not _NOT_A_NAME.search(
        name if column in heading.number_columns else name.replace(" id", "")
    )


def _check(heading: Heading, theirs: list[int]) -> None:
    if {"rk.", "tb1"} & set(heading.names):
        problem = Message(
            "This is a ranking list, which shows no games. Copy the event's crosstable."
        )
        raise UnreadableError(problem, heading.row.line)
    if len(theirs) > 1:
        problem = Message(
            "Either of {first} and {second} could be the opponent's rating. Head one "
            "“Opponent rating”.",
            first=quoted(heading.row.at(theirs[0])),
            second=quoted(heading.row.at(theirs[1])),
        )
        raise AmbiguousError(problem, heading.row.line)
