"""What some typed lines say of one player, when they are read in one language."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

from calculators.games import Game
from calculators.messages import Message, Sentences
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError, ReadError, UnreadableError, quoted
from ratingdesk.readers.model import Entry, Facts, Kind, Tournament
from ratingdesk.readers.sources.grid import Lines
from ratingdesk.readers.typed import asides, rows
from ratingdesk.readers.typed.chat import Post, posts
from ratingdesk.readers.typed.context import settled
from ratingdesk.readers.typed.meaning import Statement, UnclearError, statement
from ratingdesk.readers.typed.tokens import Token, tokens
from ratingdesk.readers.typed.vocabulary import Dialect, Sort, Vocabulary
from ratingdesk.readers.values import cells

_FORMAT = Message("Write each game like “1480 W”, “1822 draw” or “bye”.")
NOT_RECOGNISED = Sentences(
    Message("We found no games in this."),
    _FORMAT,
    Message("Or paste a whole player card, crosstable, TRF or PGN."),
)
_MAX_NOTES = 5
_ENOUGH_NAMES = 5  # to show that a list names its opponents, whom it may meet again
_FIRST_PERSON = (Sort.I, Sort.ME, Sort.I_AM, Sort.OWN_RATING)
_PRONOUNS = (Sort.HE, Sort.HE_IS)


def _worded(lines: Lines, dialect: Dialect) -> Iterator[tuple[Post, list[Token]]]:
    """Lazily, so that a refusal costs only the lines above it."""
    worded = ((post, list(tokens(post.text, dialect))) for post in posts(lines, dialect))
    for (post, words), (_, following) in pairwise(chain(worded, [(Post(0, None, ""), [])])):
        is_before_two = bool(following) and following[0].text == "2"
        yield post, settled(words, is_before_two, dialect)


class Account:
    """What the lines so far say of one player."""

    def __init__(self, lines: Lines, dialect: Dialect) -> None:
        self.lines, self.dialect = lines, dialect
        self.reached = 0  # the last line that was looked at
        self.sources: list[Post] = []  # of each game
        self.games: list[Game] = []
        self.rating: int | None = None
        self.k: int | None = None
        self.remarks: dict[Code, None] = {}
        self.notes: list[str] = []
        self.has_only_minuses = True
        self.has_words = False  # on the lines of games
        self.names: set[str] = set()  # a word of each opponent's
        self.unless_named: ReadError | None = None  # for a word that may be a name in lower case
        self.player: dict[str, str] = {}  # each way of referring to them has one value
        self.passed_over: Post | None = None  # below a game: it may be one that we cannot read
        self.open_round: Post | None = None  # "Round 2", whose game is still to come

    @cached_property
    def reporters(self) -> set[str]:
        """In a chat, those who name a rating."""
        return {
            post.sender
            for post in posts(self.lines, self.dialect)
            if post.sender and any(w.sort is Sort.RATING for w in tokens(post.text, self.dialect))
        }

    def read(self) -> Tournament:
        for post, words in _worded(self.lines, self.dialect):
            self.reached = post.number
            try:
                self._take(post, words)
            except UnclearError as error:
                raise unclear(post, error.message) from None
        return self._reading()

    def _take(self, post: Post, words: list[Token]) -> None:
        if post.sender and asides.is_small_talk(words) and post.sender not in self.reporters:
            self.remarks[Code.TITLE_LINES] = None
            return
        if asides.is_aside(words, above_games=not self.games):
            self._pass_over(post, words)
            return
        said, doubt = _statement(words, self.dialect.words)
        unknown = [word for word in words if word.sort in (Sort.NAME, Sort.WORD)]
        self.names.update(word.text.casefold() for word in unknown[: len(said.games)])
        if doubt:
            self.remarks[Code.WORDS_AS_NAMES] = None
            if any(word.sort is Sort.WORD for word in unknown):
                self.unless_named = self.unless_named or unclear(post, doubt)
        self._identify(post, said)
        for rating in said.ratings:
            if self.rating not in (None, rating):
                raise AmbiguousError(Message("Your own rating is given twice."), post.number)
            self.rating = rating
        if said.k:
            self.k = cells.k_factor(said.k, post.number)
        if not said.games:
            return
        if self.passed_over:
            raise _not_a_game(self.passed_over)
        signs = [word.text.strip() for word in words if word.sort is Sort.SIGN]
        if signs:
            self.remarks[Code.SIGNS] = None
        self.has_only_minuses &= signs.count("-") == len(said.games)
        self.has_words |= any(map(str.isalpha, post.text))
        self.open_round = None
        self.games += said.games
        self.sources += [post] * len(said.games)

    def _reading(self) -> Tournament:
        if not self.games:
            raise UnreadableError(NOT_RECOGNISED)
        if self.open_round:
            raise _not_a_game(self.open_round)
        met = sum(game.opponent is not None for game in self.games)
        if self.unless_named and len(self.names) <= max(1, min(met // 2, _ENOUGH_NAMES)):
            raise self.unless_named
        if self.has_only_minuses and self.has_words:  # as has a list of expenses
            problem = Message("Every result here is a dash. If those are losses, write L.")
            raise AmbiguousError(Sentences(problem, _FORMAT))
        entry = Entry(None, self.rating, tuple(self.games), k=self.k)
        notes = (*(NOTES[code] for code in self.remarks), *map(Note.plain, self.notes))
        return Tournament(Facts(Kind.LINES, subject=0), (entry,), notes)

    def _pass_over(self, post: Post, words: list[Token]) -> None:
        if asides.opens_a_round(words):
            if self.open_round:
                raise _not_a_game(self.open_round)
            self.open_round = post
            return
        if asides.may_alter_games(words, above_games=not self.games):
            raise _not_a_game(post)
        self.remarks[Code.TITLE_LINES] = None
        if asides.is_harmless(words):
            return
        if self.games and not post.sender:
            self.passed_over = self.passed_over or post
        elif len(self.notes) < _MAX_NOTES and asides.may_be_a_game(words, bool(self.games)):
            self.notes.append(Message("{line} is not counted as a game.", line=quoted(post.text)))

    def _identify(self, post: Post, said: Statement) -> None:
        """All the games, and the rating, must be one person's."""
        if said.is_of_other and self.games:
            known = self.player.values()
            if not any(w.sort is Sort.CHILD or w.text.casefold() in known for w in said.players):
                raise UnclearError(Message("It is not clear whose rating this is."))
        ways = [("sender", post.sender)] if post.sender else []
        for word in said.players:
            text = word.text.casefold()
            if word.sort in _FIRST_PERSON:
                ways.append(("person", "first"))
                continue
            way = "pronoun" if word.sort in _PRONOUNS else word.sort.name
            ways += [("person", "third"), (way, text.rstrip("'’s") if way == "pronoun" else text)]
        if any(self.player.setdefault(way, value) != value for way, value in ways):
            raise UnclearError(
                Message("It seems to be about a second player. Enter one player's games at a time.")
            )


def _statement(words: list[Token], language: Vocabulary) -> tuple[Statement, Message | None]:
    """If unknown words had to be taken for names, the message says why the line failed without."""
    try:
        return statement(words, language), None
    except UnclearError as error:
        if (bare := rows.without_names(words, language)) is None:
            raise
        return statement(bare, language), error.message


def unclear(post: Post, why: Message) -> ReadError:
    problem = Message("We cannot read {line}.", line=quoted(post.text))
    return AmbiguousError(Sentences(problem, why, _FORMAT), post.number)


def _not_a_game(post: Post) -> ReadError:
    problem = Message("{line} is not a game.", line=quoted(post.text))
    return UnreadableError(Sentences(problem, _FORMAT), post.number)
