"""The shapes that a game can take, as patterns over the sorts of its words.

The rating marks the opponent, so its place in a sentence tells whose result is stated. A word that
fits no place refuses the line. Every repeat is bounded, which keeps the time linear.
"""

import re
from collections.abc import Sequence
from functools import cache

from ratingdesk.readers.typed.vocabulary import ENGLISH, Sort, Vocabulary

_PARTS = {
    "UNKNOWN": "[NAME WORD]",
    "NAMES": "NAME{1,6}",
    "LISTED_NAMES": "NAME (?: COMMA? [NAME LETTER] ){0,6}",
    # Without a capital, a word is a name only where nothing else would make sense.
    "ANY_NAMES": "(?: LISTED_NAMES | UNKNOWN (?: COMMA? UNKNOWN | LETTER ){0,2} )",
    "ABOUT": "[ARTICLE PERSON RATED OPPONENT]{0,5}",
    "RANKED": "RATING [PERSON RATED]{0,3} NAMES?",
    "FOE": "ABOUT (?: LISTED_NAMES COMMA? ABOUT )? RANKED",
    "ANY_FOE": "ABOUT (?: ANY_NAMES COMMA? ABOUT )? RANKED",
    "NAMELESS": "ABOUT RATING [PERSON RATED]{0,3}",
    "ROW": """(?: FOE
        | (?: ^ | (?<= ^ [ROUND NUMBER ONE] ) | (?<= ^ [ROUND NUMBER ONE] COMMA ) ) ANY_FOE
        | (?<= [COMMA STOP ROUND] ) UNKNOWN{1,2} RANKED )""",
    "SUBJECT": """[I HE] | CHILD NAME?
        | NAME{1,2} (?= RATING? [VERB TRANSITIVE WAS HAVE PLAYED PLURAL] )""",
    "APPOSED": "(?: (?<= CHILD ) COMMA? RATED )? (?P<rating> RATING ) (?: (?<= RATED . ) COMMA )?",
    "WHO": "(?: (?P<who> SUBJECT ) APPOSED? )? ROUND?",
    "MET": "WHO (?: HAVE? PLAYED ROUND? VERSUS? | VERSUS | OPPONENT WAS ) ANY_FOE ROUND? JOIN",
    "JOIN": "[COMMA STOP PAUSE]{0,2} AND?",
    "MARK": "[LETTER NOUN SCORE ZERO ONE CODE SIGN]",
    "MORE": """(?: (?: COMMA NAMELESS ){0,30}+ (?: COMMA? AND ROUND? VERSUS? FOE (?= END ) ){1,30}+
        | (?: COMMA NAMELESS ){1,30}+ (?= STOP | $ ) )?""",
    "END": "(?: [COMMA STOP AND ROUND] | $ )",
    "NAMED": """(?: VERSUS ANY_NAMES (?= END ) | PERSON? NAMES (?: COMMA NAMES )? (?= END ) )?""",
    "ECHO": "(?: (?P<echo> MARK ) (?= END ) )?",
    "AFTER": "(?: JOIN [HE OPPONENT]? (?P<conceded> CONCEDED ) (?= END ) )?",
}

# `own` is the result as the player had it, and `turned` as the opponent did. `who` is the player,
# and `rating` theirs. Earlier shapes are tried first.
_SHAPES = (
    # 1480 W; Smith, 1480, won; played a 1900 and lost
    "ROW (?: (?<= NAME ) COMMA NAMES )? COMMA? (?P<own> MARK ) ECHO NAMED AFTER",
    """(?: RATING | (?<= [ROUND NUMBER ONE] ) ANY_FOE | ROW [COMMA PAUSE] I? )
        (?P<own> VERB ) ECHO (?: NAMES (?= END ) )? AFTER""",
    "MET I? (?: [WAS HAVE]? ARTICLE? (?P<own> MARK | VERB ) ECHO ) AFTER",
    "MET I? (?P<own> TRANSITIVE ) HIM AFTER",
    "MET I (?P<own> CONCEDED )",
    # W 1480; lost to a 1900; beat a 1480 and a 1500
    "(?P<own> SIGN | SCORE ) RATING",
    "PERSON? NAMES (?: COMMA NAMES )? COMMA? (?P<own> [LETTER NOUN] ) COMMA? RATING",
    """WHO [WAS HAVE]? ARTICLE? (?P<own> MARK | VERB | PLURAL | CONCEDED )
        ROUND? VERSUS ANY_FOE MORE ECHO AFTER""",
    "WHO HAVE? (?P<own> VERB ) ROUND? COMMA? FOE MORE ECHO AFTER",
    "(?P<own> MARK ) FOE ECHO AFTER",
    "(?P<own> MARK ) COMMA FOE (?= END )",
    "(?P<own> PLURAL ) VERSUS? FOE (?: [COMMA AND]{0,2} FOE ){0,30}+",
    "WHO HAVE? (?P<own> TRANSITIVE ) ANY_FOE MORE ECHO AFTER",
    "FOE WAS (?P<own> TRANSITIVE ) BY (?P<who> ME )",
    # beaten by a 1900; a 1900 beat me; I played a 1900 and he won
    "WHO WAS? (?P<turned> TRANSITIVE ) ROUND? BY ANY_FOE MORE",
    "(?P<who> I_AM ) (?P<turned> TRANSITIVE ) ROUND? BY ANY_FOE MORE",
    "ROW (?P<turned> TRANSITIVE | [VERB PLURAL CONCEDED] VERSUS ) (?P<who> [ME CHILD] ) ECHO",
    "NAMELESS (?P<turned> TRANSITIVE | VERB VERSUS ) HIM",
    "ARTICLE NAMELESS (?P<turned> TRANSITIVE | VERB VERSUS ) (?P<who> NAME )",
    "MET [HE OPPONENT] (?P<turned> TRANSITIVE | VERB VERSUS ) ME",
    "MET OPPONENT (?P<turned> [VERB CONCEDED] )",
    "(?= I ) MET HE (?P<turned> [VERB CONCEDED] )",
    "MET I? WAS (?P<turned> TRANSITIVE )",
    "(?= [ARTICLE OPPONENT] ) FOE (?P<turned> CONCEDED )",
    "FOE (?P<absent> CONCEDED )",
    # 0 W, for an unrated opponent
    "(?P<unrated> ZERO ) (?P<own> [LETTER NOUN VERB] )",
    "(?P<own> [LETTER NOUN VERB] ) VERSUS? (?P<unrated> ZERO )",
    # Rounds without an opponent: bye; won by forfeit; my opponent didn't show
    "WHO [WAS HAVE]? ARTICLE? (?P<own> BYE | CODE | [LETTER NOUN VERB ONE ZERO] (?= END ) )",
    "OPPONENT (?P<absent> CONCEDED )",
    "(?P<who> I ) (?P<own> CONCEDED )",
    # I'm 1650; K 20
    """(?P<who> [I_AM OWN_RATING ME] )
        [ARTICLE RATED PERSON]{0,4} (?P<rating> [RATING ZERO] ) [PERSON RATED]{0,3}""",
    """(?P<other> (?P<who> HE | CHILD NAME? | NAME{1,2} ) [WAS HAVE] | [HE_IS THEIR_RATING] )
        [ARTICLE RATED]{0,3} (?P<rating> RATING ) [PERSON RATED]{0,3}""",
    "(?P<who> I ) HAVE [ARTICLE RATED]{0,3} (?P<rating> RATING ) RATED{0,2} (?= END )",
    "^ RATED{1,2} (?P<rating> RATING ) RATED?",
    "(?P<who> [I_AM HE_IS ME] | SUBJECT | NAME{1,2} ) [WAS HAVE]? AGE",
    "(?: VERSUS ARTICLE? )? K (?P<k> [NUMBER ZERO ONE RATING] )",
    # What stands between games. A bare number is that of a round.
    "[COMMA STOP AND ROUND PAUSE]",
    "(?: ^ | (?<= [COMMA STOP] ) ) [NUMBER ONE] (?! COMMA? PLURAL ) (?= . )",
    "TOTAL (?: [NUMBER ZERO ONE SCORE]{1,2} (?= END ) )?",
)

# Other languages add to those. They put the object before the verb, and the subject after it.
_FREER_PARTS = _PARTS | {
    # un rival de 1800
    "ABOUT": """(?: [ARTICLE PERSON RATED OPPONENT]
        | (?<= [PERSON OPPONENT RATED NAME] ) [VERSUS BY]
        (?= ARTICLE? RATED{0,2} RATING ) ){0,6}""",
    "MORE": """(?: (?: COMMA VERSUS? NAMELESS ){0,30}+
            (?: COMMA? AND ROUND? VERSUS? FOE (?= END ) ){1,30}+
        | (?: COMMA VERSUS? NAMELESS ){1,30}+ (?= STOP | $ ) )?""",
    "OTHERS": "(?: (?: COMMA VERSUS? NAMELESS ){0,30}+ (?: AND VERSUS? FOE ){1,30}+ )?",
    "DOER": "[HAVE WAS PLAYED]? WHO [HAVE WAS PLAYED]? ROUND?",
    "DEED": "[TRANSITIVE VERB]",
    "TO_ME": "HAVE? ROUND? VERSUS? (?P<who> ME ) HAVE? ROUND?",
}
_FREER_SHAPES = (
    # un 1900 me ganó; me ganó un 1900; mich hat ein 1900er geschlagen; 1900 проиграл мне
    "ROW COMMA? OPPONENT? TO_ME (?P<turned> DEED ) ECHO (?= END )",
    "TO_ME (?P<turned> DEED ) ROUND? ANY_FOE MORE",
    "TO_ME FOE ROUND? (?P<turned> DEED ) (?= END )",
    "ROW HAVE? (?P<turned> DEED ) VERSUS? (?P<who> ME ) (?= END )",
    "ROW HAVE (?P<turned> TRANSITIVE | VERB VERSUS ) (?P<who> CHILD ) (?= END )",
    "MET [HE OPPONENT]? HAVE? ME HAVE? (?P<turned> DEED ) (?= END )",
    "MET [HE OPPONENT] HAVE? (?P<turned> DEED ) VERSUS? ME (?= END )",
    "(?= I ) MET HE HAVE (?P<turned> VERB ) (?= END )",
    "MET OPPONENT HAVE (?P<turned> VERB ) (?= END )",
    # mein Gegner hatte 1830, ich habe gewonnen
    "OPPONENT [HAVE I_AM] ANY_FOE JOIN HAVE? I? HAVE? ARTICLE? (?P<own> VERB | NOUN ) (?= END )",
    # un 1900 le ganó; le ganó un 1900; le ganó a un 1900
    "(?: (?= ARTICLE ) FOE | FOE HAVE VERSUS? ) HIM (?P<turned> DEED ) (?= END )",
    "(?: VERSUS (?P<who> CHILD ) )? HIM (?P<turned> DEED ) (?= ARTICLE ) FOE",
    "WHO HIM (?P<own> VERB ) ROUND? VERSUS ANY_FOE MORE",
    # ich wurde von einem 1900er geschlagen
    "WAS? WHO WAS? ROUND? BY FOE (?P<turned> TRANSITIVE )",
    # ich habe gegen 1800 und 1750 gewonnen; gegen 1800 hat er gewonnen; gewann ich gegen 1800
    """DOER VERSUS ANY_FOE OTHERS ROUND? PLAYED? JOIN [HAVE WAS PLAYED]? I? HAVE? ROUND?
        ARTICLE? (?P<own> MARK | VERB ) PLAYED? ECHO AFTER (?= END )""",
    "VERSUS ANY_FOE OTHERS HAVE (?P<who> [HE CHILD NAME] ) (?P<own> VERB | NOUN ) (?= END )",
    "(?P<own> VERB ) (?P<who> [I HE CHILD] ) ROUND? VERSUS ANY_FOE MORE",
    "(?P<own> TRANSITIVE ) (?P<who> I ) ROUND? FOE MORE",
    """(?: ME | DOER ) ARTICLE? (?P<own> NOUN | VERB ) ROUND? VERSUS ANY_FOE MORE PLAYED?
        (?= END )""",
    # hatte ich spielfrei; je suis exempt; j'ai 1650
    "(?: I_AM | ME | DOER ) ARTICLE? (?P<own> BYE | [NOUN VERB] (?= END ) )",
    "(?P<who> I ) RATED{0,2} (?P<rating> RATING ) RATED{0,2} (?= END )",
    "HAVE [ARTICLE RATED]{0,3} (?<! ARTICLE ) (?P<rating> RATING ) RATED{0,2} (?= END )",
)
_VERB_LAST_SHAPES = (
    # ich habe einen 1800er geschlagen; ich habe gegen 1900 aufgegeben
    "DOER (?<! WAS ) FOE OTHERS ROUND? (?P<own> TRANSITIVE ) (?= END )",
    "FOE HAVE (?P<who> I ) (?P<own> TRANSITIVE ) (?= END )",
    "(?= HAVE? I | HAVE ) DOER VERSUS FOE (?P<own> CONCEDED ) (?= END )",
)


def _symbol(sort: Sort) -> str:
    return chr(0x100 + sort.value)


def _expanded(shape: str, parts: dict[str, str]) -> str:
    def part(found: re.Match[str]) -> str:
        name = found[0]
        return f"(?:{_expanded(parts[name], parts)})" if name in parts else _symbol(Sort[name])

    return re.sub(r"(?<![?\w])[A-Z_]+\b", part, shape)


@cache
def _rules(is_english: bool, is_verb_last: bool) -> list[re.Pattern[str]]:
    shapes = (*_FREER_SHAPES, *(_VERB_LAST_SHAPES if is_verb_last else ()), *_SHAPES)
    parts = _PARTS if is_english else _FREER_PARTS
    expanded = (_expanded(shape, parts) for shape in (_SHAPES if is_english else shapes))
    return [re.compile("".join(shape.split())) for shape in expanded]


def parse(sorts: Sequence[Sort], language: Vocabulary) -> list[re.Match[str]] | None:
    """The first run of shapes that accounts for every word. A match's span counts words."""
    rules = _rules(language is ENGLISH, language.is_verb_last)
    text = "".join(map(_symbol, sorts))
    taken: list[tuple[re.Match[str], int]] = []
    dead_ends: set[int] = set()
    at = first_rule = 0
    while at < len(text):
        for number in range(first_rule, len(rules)):
            found = rules[number].match(text, at)
            if found and found.end() not in dead_ends:
                taken.append((found, number))
                at, first_rule = found.end(), 0
                break
        else:
            if not taken:
                return None
            dead_ends.add(at)
            found, number = taken.pop()
            at, first_rule = found.start(), number + 1
    return [found for found, _ in taken]
