"""What some typed lines say of one player, when they are read in one language."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

from calculators.games import Game
from calculators.messages import Message, Sentences
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError, ReadError, UnreadableError, quoted
from ratingdesk.readers.model import Options, Tournament
from ratingdesk.readers.sources.grid import Lines
from ratingdesk.readers.typed import asides, labelling, rows
from ratingdesk.readers.typed.ages import with_ages_placed
from ratingdesk.readers.typed.chat import Post, posts
from ratingdesk.readers.typed.context import settled
from ratingdesk.readers.typed.meaning import (
    LARGEST_GAIN,
    Mention,
    Statement,
    UnclearError,
    statement,
)
from ratingdesk.readers.typed.persons import Player
from ratingdesk.readers.typed.profile import Profile, Rated
from ratingdesk.readers.typed.sorts import pieces
from ratingdesk.readers.typed.tokens import Token, dates_and_changes, tokens
from ratingdesk.readers.typed.vocabulary import Dialect, Sort, Vocabulary
from ratingdesk.readers.values import cells, lists

_FORMAT = Message("Write each game like “1480 W”, “1822 draw” or “bye”.")
NOT_RECOGNISED = Sentences(
    Message("We found no games in this."),
    _FORMAT,
    Message("Or paste a whole player card, crosstable, TRF or PGN."),
)
_MAX_NOTES = 5
_ENOUGH_NAMES = 5  # to show that a list names its opponents, whom it may meet again
_SUBJECTS = (Sort.I, Sort.I_AM, Sort.ME, Sort.CHILD)
_FAR_BELOW = 800  # the highest rating in the lines
_MONTH_OF_A_YEAR = re.compile(r"[^\W\d]{3,}\.? (?:de )?20[0-9]{2}\b")


def _worded(lines: Lines, dialect: Dialect) -> Iterator[tuple[Post, list[Token], bool]]:
    """Lazily, so that a refusal costs only the lines above it. True if a 2 starts the next one."""
    has_marks = labelling.has_list_marks("\n".join(line for _, line in lines))
    worded = ((post, list(tokens(post.text, dialect))) for post in posts(lines, dialect))
    for (post, words), (_, following) in pairwise(chain(worded, [(Post(0, None, ""), [])])):
        is_before_two = bool(following) and following[0].text == "2"
        yield post, list(labelling.with_marks_read(words)) if has_marks else words, is_before_two


class Account:
    """What the lines so far say of one player."""

    def __init__(self, lines: Lines, dialect: Dialect, options: Options) -> None:
        self.lines, self.dialect, self.options = lines, dialect, options
        self.reached = 0  # the last line that was looked at
        self.sources: list[Post] = []  # of each game
        self.games: list[Game] = []
        self.met = 0  # opponents
        self.profile = Profile()
        self.k: int | None = None
        self.remarks: dict[Code, None] = {}
        self.notes: list[str] = []
        self.has_only_minuses = True
        self.has_words = False  # on the lines of games
        self.names: set[str] = set()  # a word of each opponent's
        self.unless_named: ReadError | None = None  # for a word that may be a name in lower case
        self.player = Player()
        self.amounts: list[tuple[Post, int, bool]] = []  # as in `Statement`
        self.has_sentence = False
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
        for post, written, is_before_two in _worded(self.lines, self.dialect):
            self.reached = post.number
            words, questions = asides.without_questions(list(labelling.with_indexes_read(written)))
            words, ages = with_ages_placed(words, not self.games)
            words = settled(words, is_before_two, self.dialect)
            if post.sender and asides.is_small_talk(words) and post.sender not in self.reporters:
                self.remarks[Code.TITLE_LINES] = None
                continue
            self.profile.ages += [(post.number, age) for age in ages]
            self.profile.titles += questions
            try:
                self._take(post, words)
            except UnclearError as error:
                raise unclear(post, error.message) from None
        return self._reading()

    def _take(self, post: Post, words: list[Token]) -> None:
        if words and words[0].sort is Sort.HEADING:
            self.profile.titles.append(words.pop(0).text)
        dates, changes = dates_and_changes(post.text, self.dialect.words)
        self.profile.dates += dates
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
        self.player.check(said, post.sender, self.met)
        self.profile.own += [Rated(post.number, *each) for each in said.ratings]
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
        self.met += sum(game.opponent is not None for game in said.games)
        self.profile.changes += changes
        for game, labels in zip(said.games, said.opponents, strict=True):
            self.profile.opponents.append(Rated(post.number, game.opponent or 0, labels))
        self.amounts += [(post, *each) for each in said.amounts]
        self.has_sentence |= said.has_sentence
        self.sources += [post] * len(said.games)

    def _reading(self) -> Tournament:
        if not self.games:
            raise UnreadableError(NOT_RECOGNISED)
        if self.open_round:
            raise _not_a_game(self.open_round)
        if self.unless_named and len(self.names) <= max(1, min(self.met // 2, _ENOUGH_NAMES)):
            raise self.unless_named
        if self.has_only_minuses and self.has_words:  # as has a list of expenses
            problem = Message("Every result here is a dash. If those are losses, write L.")
            raise AmbiguousError(Sentences(problem, _FORMAT))
        self._check_amounts()
        notes = (*(NOTES[code] for code in self.remarks), *map(Note.plain, self.notes))
        return self.profile.tournament(self.games, self.k, self.options).with_notes(*notes)

    def _check_amounts(self) -> None:
        """After "beat a 1480", "won 100" is a prize. But "won 850, lost 900" lists games."""
        ratings = [each.rating for each in (*self.profile.own, *self.profile.opponents)]
        is_out_of_style = len(self.amounts) < len(self.games)
        highest = max(ratings)
        for post, number, is_prize in self.amounts:
            is_far = number + _FAR_BELOW < highest
            is_small = number < LARGEST_GAIN and (is_out_of_style or is_far)
            if is_small or (self.has_sentence and (is_prize or is_far)):
                why = Message("It is not clear what {word} means here.", word=quoted(str(number)))
                raise unclear(post, why)

    def _learn_from(self, post: Post, words: list[Token]) -> None:
        """A line without a game may still say which rating is meant, or when they were played."""
        is_about_player = bool(words) and words[0].sort in (Sort.I_AM, Sort.OWN_RATING)
        for word in words:
            if word.labels.played or (is_about_player and word.labels.title):
                self.profile.about = self.profile.about.joined(word.labels)
        for piece in pieces(words):
            if piece[-1].sort is Sort.AGE and piece[0].sort in _SUBJECTS:
                said = Statement(players=[Mention(piece[0], 0, has_game=False)])
                self.player.check(said, post.sender, self.met)
        if asides.describes_the_games(words, above_games=not self.games):
            self.profile.titles.append(post.text)
            title = " ".join(
                word.text for word in words if word.sort not in (Sort.AGE, Sort.PERSON)
            )
            self.profile.dates += [] if self.games else _MONTH_OF_A_YEAR.findall(title)
        elif self.games and lists.speeds_in(post.text) and not post.sender:
            raise _not_a_game(post)
        self.remarks[Code.TITLE_LINES] = None

    def _pass_over(self, post: Post, words: list[Token]) -> None:
        if asides.opens_a_round(words):
            if self.open_round:
                raise _not_a_game(self.open_round)
            self.open_round = post
            return
        if asides.may_alter_games(words, above_games=not self.games):
            raise _not_a_game(post)
        self._learn_from(post, words)
        if asides.is_harmless(words):
            return
        if self.games and not post.sender:
            self.passed_over = self.passed_over or post
        elif len(self.notes) < _MAX_NOTES and asides.may_be_a_game(words, bool(self.games)):
            self.notes.append(Message("{line} is not counted as a game.", line=quoted(post.text)))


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
