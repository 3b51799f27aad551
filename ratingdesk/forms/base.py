"""The form that every mode's form extends."""

from functools import cache
from typing import Any, ClassVar, Self

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from werkzeug.utils import cached_property
from wtforms import Field

from ratingdesk.forms.fields import is_given
from ratingdesk.forms.lists import rating_lists

UNUSED: Any = None  # how WTForms drops a field that is inherited


class CalculatorForm(FlaskForm):
    class Meta(FlaskForm.Meta):
        csrf = False  # nothing here changes state, so there is no token, cookie or secret key

        def get_translations(self, form: Any) -> Any:
            """None: our errors are `Message`s, which are translated where they are shown."""

    # Fields that most addresses lack. Unless the query fills one, all are left out of the form,
    # as binding them is most of its cost. Each class names its own; read them with `data_of`.
    seldom: ClassVar[tuple[str, ...]] = ()
    whole: ClassVar["type[CalculatorForm] | None"] = None  # the same form, if some are left out
    rating_fields: ClassVar[tuple[str, ...]] = ("rating", "opp")  # those that take a name
    carried: ClassVar[tuple[str, ...]] = ()  # fields that have no input, and are only sent on
    is_revised = False
    takes_suffix = False  # a rating may be typed with a count, as 2080-16

    @classmethod
    def from_query(cls, query: "MultiDict[str, Any] | None" = None) -> Self:
        """Without a query, it is blank and has every field that it could have."""
        sent, query = query, None if query is None else cls.revised(query)
        whole: Any = cls.for_query(query)
        names, lean = _without_seldom(whole)
        is_lean = query and not any(any(query.getlist(name)) for name in names if name in query)
        form: Self = (lean if is_lean else whole)(query or MultiDict())
        form.is_revised = query is not sent
        return form

    @classmethod
    def with_every_field(cls, query: "MultiDict[str, Any]") -> Self:
        """With the seldom ones too, for code that may fill them in."""
        query = cls.revised(query)
        return cls.for_query(query)(query)

    @classmethod
    def revised(cls, query: "MultiDict[str, Any]") -> "MultiDict[str, Any]":
        """With any numbers that no longer hold put right; else the same object."""
        return query

    @classmethod
    def for_query(cls, query: "MultiDict[str, Any] | None") -> type[Self]:
        """This class, or one with the further fields that the query calls for."""
        return cls

    @cached_property
    def takes_names(self) -> bool:
        """Whether a name on FIDE's list will do for a rating."""
        return self.is_for_fide_ratings and bool(rating_lists().months)

    @property
    def is_for_fide_ratings(self) -> bool:
        return True

    def close(self) -> None:
        """Frees it now: it and its fields hold each other, so would wait for the collector."""
        vars(self).clear()

    def data_of(self, name: str) -> Any:
        field = self._fields.get(name)
        return None if field is None else field.data

    def validate(self, extra_validators: Any = None) -> bool:
        if not super().validate(extra_validators):
            return False
        self.check_together()
        return not self.errors

    def check_together(self) -> None:
        """Refuse what is wrong across fields, each of which is valid by itself."""

    def parsed(self) -> Any:
        """What a valid form says, as a value that knows nothing of forms."""
        raise NotImplementedError

    @property
    def is_blank(self) -> bool:
        return not any(is_given(field) for field in self if field.name not in self.carried)

    @property
    def awaits_answer(self) -> bool:
        """Whether the page still has a question to ask, so that nothing is a mistake yet."""
        return self.is_blank

    @property
    def has_fixed_answer(self) -> bool:
        """Whether its address will give the same tomorrow."""
        return True

    def better_page(self) -> str | None:
        """The address of another page, if that one answers what is asked here."""
        return None

    def params(self) -> dict[str, object]:
        """The parameters of this form's own address, but for any games."""
        return {field.name: field.data for field in self if is_given(field)}

    def applies(self, name: str) -> bool:
        """Whether this field has any bearing on the answer. If not, it is kept but not shown."""
        return name not in self.carried

    def is_foreign(self, field: Field) -> bool:
        """Whether it is wrong, and its value is left over from another rating system."""
        return bool(field.errors) and not self.applies(field.name)

    def is_changed(self, field: Field) -> bool:
        """Whether it holds something other than what a blank would mean."""
        if not is_given(field):
            return False
        return bool(field.data != (field.default() if callable(field.default) else field.default))

    def options(self) -> list[str]:
        """The fields under "More options"."""
        return []


@cache
def _without_seldom(form: type[CalculatorForm]) -> tuple[list[str], Any]:
    names = [name for each in form.__mro__ for name in vars(each).get("seldom", ())]
    return names, type(form.__name__, (form,), {**dict.fromkeys(names), "whole": form})


def refuse(field: Field, problem: str) -> None:
    field.errors = [*field.errors, problem]
