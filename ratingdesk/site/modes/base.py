"""What every mode is made of: a form, an answer, and a template named after it."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_type_hints

from flask import current_app
from pydantic import TypeAdapter

from calculators.ledger import RatedGame, RatingChange
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.rating.doubts import Doubt
from ratingdesk.rating.notes import why_this_k
from ratingdesk.rating.results import figures, rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import Notes, Number, PageOnly
from ratingdesk.site.asking import Asking, asking
from ratingdesk.site.headlines import Headline, headline_of


class Link(NamedTuple):
    label: str
    address: str  # from the site's root


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Its fields are the JSON and the OpenAPI schema. Its methods put them into words."""

    notes: Notes

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        """Shown beside the form's rows."""
        return ()

    def headline(self) -> Headline:
        raise NotImplementedError

    def address_of(self, card: Scorecard) -> str:
        """Of this page for another scorecard."""
        return address_of(card)

    def asking(self) -> Asking | None:
        """The one question that the page puts, in place of a single figure."""
        return None

    def links(self) -> list[Link]:
        """Three next questions at most, with this one's numbers filled in."""
        return []


@dataclass(frozen=True, kw_only=True)
class ScoredAnswer(Answer):
    doubts: list[Doubt]
    scorecard: PageOnly[Scorecard]

    def headline_for(self, card: Scorecard) -> Headline:
        return headline_of(card, rate(card))

    def asking(self) -> Asking | None:
        return asking(self.doubts, self.headline_for, self.address_of)


@dataclass(frozen=True, kw_only=True)
class RatedAnswer(ScoredAnswer):
    k: Number | None  # null without a rating to start from
    k_reason: str
    working: PageOnly[RatingChange]

    def headline(self) -> Headline:
        return headline_of(self.scorecard, self.working)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return self.working.games


def totals(card: Scorecard, working: RatingChange) -> dict[str, Any]:
    """The fields that an answer takes over from its working."""
    taken = {name: getattr(working, name) for name in ("score", "adjustments")}
    rated = {name: getattr(working, name) if working.rating else None for name in ("k", "expected")}
    return taken | rated | {"k_reason": why_this_k(card, working)} | figures(working)._asdict()


class Example(NamedTuple):
    label: str
    query: str


@dataclass(frozen=True)
class Mode:
    slug: str
    title: str
    blurb: str
    form: type[CalculatorForm]
    calculate: Callable[[Any], Answer]  # from what the form has parsed
    example: Example
    is_heavy: Callable[[Any], bool] = lambda parsed: False  # whether it must wait its turn
    failures: tuple[tuple[str, str], ...] = ()  # its own statuses, and what each means

    @property
    def endpoint(self) -> str:
        return f"modes.{self.slug}"

    def answer(self, parsed: Any) -> Answer:
        """A heavy one waits for its turn."""
        slots = current_app.config["CALCULATION_SLOTS"]
        with slots.turn() if self.is_heavy(parsed) else nullcontext():
            return self.calculate(parsed)

    @cached_property
    def json(self) -> TypeAdapter[Any]:
        """Writes the answer, and describes it."""
        return TypeAdapter(get_type_hints(self.calculate)["return"])
