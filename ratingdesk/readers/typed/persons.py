"""Makes sure that all the games, and the rating, are one person's."""

from calculators.messages import Message
from ratingdesk.readers.typed.meaning import Mention, Statement, UnclearError
from ratingdesk.readers.typed.vocabulary import Sort
from ratingdesk.readers.values.spelling import folded

SECOND_PLAYER = Message("It seems to be about a second player. Enter one player's games at a time.")
_FIRST_PERSON = (Sort.I, Sort.ME, Sort.I_AM, Sort.OWN_RATING)
_PRONOUNS = (Sort.HE, Sort.HE_IS, Sort.HIM)
_SEXES = {
    folded(word): sex
    for sex, words in {
        "f": "she shes daughter girl granddaughter sie tochter ella hija elle fille ela filha она "
        "дочь дочка дочке дочери",
        "m": "he hes son boy grandson er sohn hijo il fils ele filho он сын сыну",
    }.items()
    for word in words.split()
}


class Player:
    """The ways in which the lines so far refer to the player. Each has one value."""

    def __init__(self) -> None:
        self._ways: dict[str, str] = {}
        self._words: set[str] = set()

    def check(self, said: Statement, sender: str | None, met_above: int) -> None:
        if said.is_of_other and met_above and not any(map(self._is_known, said.players)):
            raise UnclearError(Message("It is not clear whose rating this is."))
        if sender:
            self._settle("sender", sender)
        for mention in said.players:
            word, words = mention.word, set(folded(mention.word.text).split())
            if word.sort in _FIRST_PERSON:
                self._settle("person", "first")
                continue
            # In "Lost to a 1900. He beat a 2100", the one who is new to us is the opponent.
            is_new = self._ways.get("person") != "third" or (
                word.sort is Sort.NAME and not words & self._words
            )
            if is_new and mention.has_game and met_above + mention.met:
                raise UnclearError(SECOND_PLAYER)
            self._settle("person", "third")
            for sex in {
                _SEXES[each] for each in words if each in _SEXES and word.sort is not Sort.NAME
            }:
                self._settle("sex", sex)
            if word.sort is Sort.NAME:
                self._settle("name", word.text.casefold())
            elif word.sort not in _PRONOUNS:
                self._settle(
                    "child", _SEXES.get(folded(word.text).split()[-1], word.text.casefold())
                )
            self._words |= words | mention.names

    def _is_known(self, mention: Mention) -> bool:
        word = mention.word
        return word.sort is Sort.CHILD or folded(word.text) in self._words

    def _settle(self, way: str, value: str) -> None:
        if self._ways.setdefault(way, value) != value:
            raise UnclearError(SECOND_PLAYER)
