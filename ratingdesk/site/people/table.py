"""Members side by side: the table, its CSV, and its text for a newsletter."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import TypeAdapter

from calculators.messages import Message, Sentences
from calculators.unknowns import Fact
from calculators.words import points, signed
from ratingdesk.rating.doubts import Alternative
from ratingdesk.rating.remarks import in_a_row, legend_of
from ratingdesk.remote.cache import Copy
from ratingdesk.site.addresses import absolute
from ratingdesk.site.following.answer import trouble_with
from ratingdesk.site.headlines import one_of
from ratingdesk.site.importing.export import OTHER_FIGURES, as_figure, as_text, other_figures
from ratingdesk.site.language import translated
from ratingdesk.site.people.members import Member

_HEADINGS = (
    Message("Name"),
    Message("Event"),
    Message("Rating"),
    Message("Score"),
    Message("Change"),
    Message("New rating"),
    Message("Next game"),
    Message("Link"),
    Message("Notes"),
    *OTHER_FIGURES,
)


def name_of(member: Member, number: int) -> str:
    return member.name or Message("Player {number}", number=number)


def answers_of(member: Member) -> list[Alternative]:
    """The figures that their row shows. None would mean anything while the system is open."""
    if member.error or (member.doubts and member.doubts[0].fact is Fact.SYSTEM):
        return []
    known = Alternative("", member.change, member.new_rating, None)
    return member.doubts[0].side_by_side if member.doubts else [known]


def _legend(member: Member) -> str | None:
    if not member.doubts:
        return member.error
    answers = answers_of(member)
    return legend_of([each.label for each in answers]) if answers else member.doubts[0].question


@dataclass(frozen=True)
class Group:
    members: list[Member]

    @cached_property
    def legend(self) -> str | None:
        """For the doubt that most have. Any other is named in its row."""
        counts = Counter(_legend(each) for each in self.members if each.doubts and answers_of(each))
        return max(counts, key=counts.__getitem__, default=None)

    def remark(self, member: Member) -> str | None:
        if (own := _legend(member)) == self.legend:
            return None
        labels = [each.label for each in answers_of(member)]
        return in_a_row(labels) if member.doubts and labels else own

    @cached_property
    def events(self) -> list[str]:
        return list(dict.fromkeys(each.event for each in self.members if each.event))

    @cached_property
    def oldest(self) -> Copy | None:
        """Of the events that are still in play, if any is."""
        copies = (each.copy for each in self.members if each.copy)
        return min(copies, key=lambda e: (e.snapshot.is_finished, e.snapshot.fetched), default=None)

    @property
    def warnings(self) -> list[str]:
        copies = {each.event: each.copy for each in self.members if each.copy and each.copy.trouble}
        return [Sentences(f"{event}:", trouble_with(copy)) for event, copy in copies.items()]

    @property
    def refresh_seconds(self) -> int | None:
        return min(filter(None, (each.refresh_seconds for each in self.members)), default=None)

    def newsletter(self) -> Iterator[tuple[int | None, str]]:
        """Each event's name and then its players, by their rows, without their names."""
        for event in (None, *self.events):
            rows = [(n, e) for n, e in enumerate(self.members) if e.event == event and not e.error]
            if event:
                yield None, event
            for row, member in sorted(rows, key=lambda each: -(each[1].score or 0)):
                yield row, _in_a_line(member)

    def as_csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(map(translated, _HEADINGS))
        for number, each in enumerate(self.members, 1):
            shown = (each.change, each.new_rating) if answers_of(each) else (None, None)
            is_asked = each.doubts and answers_of(each)
            writer.writerow(
                (
                    as_text(translated(name_of(each, number))),
                    as_text(translated(each.event)),
                    *map(as_figure, (each.rating, each.score, *shown)),
                    as_text(translated(each.next.text)) if each.next else "",
                    absolute(each.url) if each.url else "",
                    "" if is_asked else as_text(translated(_legend(each))),
                    *other_figures(answers_of(each) if each.doubts else []),
                )
            )
        return text.getvalue().encode("utf-8-sig", "replace")


def _in_a_line(member: Member) -> str:
    answers, score = answers_of(member), points(member.score or 0)
    rating = one_of(str(each.new_rating) for each in answers if each.new_rating)
    change = one_of(signed(round(each.change, 1)) for each in answers if each.change is not None)
    if change:
        return Message("{score}, {change} to {rating}", score=score, change=change, rating=rating)
    if rating:
        return Message("{score}, a first rating of {rating}", score=score, rating=rating)
    return score


GROUP_JSON = TypeAdapter(Group)
