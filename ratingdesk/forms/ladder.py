"""A ladder's own page: its sheet and settings, and a game to add."""

from datetime import date, timedelta

from wtforms import StringField, TextAreaField

from calculators.elo import DEFAULT_K
from calculators.games import MAX_RATING
from calculators.ladder import USUAL_START
from calculators.messages import Message
from ratingdesk import clock
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.fields import ChoiceField, TypedField, YearMonthField, labelled
from ratingdesk.forms.numbers import WholeField
from ratingdesk.rating.ladder_book import Book, Line, Start
from ratingdesk.rating.options import ImportOptions
from ratingdesk.readers.games.rating_tags import in_brackets
from ratingdesk.readers.games.record import name_key
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.sources.document import Document

GAME = ("white", "black", "result")


class NameField(TypedField[str]):
    def parse(self, text: str) -> str:
        if len(text) > MAX_NAME_LENGTH:
            raise ValueError(Message("Use at most {count} characters.", count=MAX_NAME_LENGTH))
        # Spelt as it will be read back from the sheet.
        return " ".join(word for _, line in Document(text).lines() for word in line.split())


class DayField(TypedField[date]):
    def parse(self, text: str) -> date:
        # It is tomorrow already for some.
        first, last = date(*YearMonthField.FIRST, 1), clock.today() + timedelta(days=1)
        try:
            if first <= (day := date.fromisoformat(text)) <= last:
                return day
        except ValueError:
            pass
        raise ValueError(Message("Enter today or an earlier day, like 2026-03-14."))


class LadderForm(CalculatorForm):
    rating_fields = ()

    text = TextAreaField(Message("The games, as a sheet"))
    name = NameField(Message("The ladder's name"))
    rating = WholeField(Message("Starting rating"), 1, MAX_RATING)
    k = WholeField(Message("K"), 1, 100)
    white = NameField(Message("White"))
    black = NameField(Message("Black"))
    result = ChoiceField(Message("Result"), {"1-0": "1–0", "½-½": "½–½", "0-1": "0–1"})
    day = DayField(Message("Date"), default=lambda: clock.today())
    do = (
        StringField()
    )  # add, remove.<the game's mark>, keep, sheet or page; any other only draws it

    placeholders = {"rating": USUAL_START, "k": DEFAULT_K}  # noqa: RUF012

    @property
    def is_adding(self) -> bool:
        """Enter sends no button of ours."""
        return self.do.data == "add" or (not self.do.data and any(self[n].raw_data for n in GAME))

    def check_together(self) -> None:
        for name in GAME if self.is_adding else ():
            if not self[name].data:
                refuse(self[name], labelled(self[name], Message("fill this in.")))

    def parsed(self) -> ImportOptions:
        inputs = {"k": self.k.data} if self.k.data else {}
        return ImportOptions(wants_ladder=True, rating=self.rating.data, inputs=inputs)

    def game(self, book: Book) -> tuple[Line, dict[str, Start]] | None:
        """And the players who are new. None if it is refused."""
        names, newcomers = [], {}
        for field in (self.white, self.black):
            name, rating = in_brackets(field.value) or (field.value, 0)
            known = book.spelling(field.value) or book.spelling(name)
            if not known:
                newcomers[name] = Start(rating or None)
            elif rating and not book.spelling(field.value):
                problem = Message("{name} has a rating already. Enter the name alone.", name=known)
                refuse(field, labelled(field, problem))
            names.append(known or name)
        white, black = names
        if name_key(white) == name_key(black):
            refuse(self.black, Message("White and Black are the same player."))
        line = Line(self.day.value, white, black, self.result.value)
        return None if self.errors else (line, newcomers)
