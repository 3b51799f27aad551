"""What a person's saved results come to, once their own facts are put into them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from calculators.event import Basis
from calculators.messages import Message, Plural, Sentences
from calculators.words import signed
from ratingdesk.rating.careers import Career, careers
from ratingdesk.rating.lasting import Lasting, answered, lasting_in
from ratingdesk.rating.next_game import NextGame
from ratingdesk.rating.results import rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.site.asking import Asking, asking
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.people.members import Member, Reader
from ratingdesk.site.profile.wording import listed_headline

_MOST_FACTS = 5  # that one result can lack


def read_saved(saved: Sequence[tuple[str, str | None]], reader: Reader) -> list[Member]:
    """An event that cannot be followed just now has the games that were last seen."""
    members = reader.members([live or path for path, live in saved])
    lost = [n for n, (_, live) in enumerate(saved) if live and members[n].error]
    for n, kept in zip(lost, reader.members([saved[n][0] for n in lost]), strict=True):
        if not kept.error:
            members[n] = replace(
                kept, error=members[n].error, refresh_seconds=members[n].refresh_seconds
            )
    return members


class Person:
    def __init__(self, members: Sequence[Member], facts: Lasting, reader: Reader) -> None:
        self.as_saved, self._reader, self._given = members, reader, facts
        # The year of birth comes first, as it tells whether a K will last.
        born = {"born": facts.get("born") or _stated(members).get("born", "")}
        members = [self._with_facts(each, born) for each in members]
        known = {**_stated(members), **facts}
        self.members = [self._with_facts(each, known) for each in members]
        # K changes, so the latest event's is kept. A year of birth is the person's to correct.
        self.facts = {n: each for n, each in {**known, **_stated(self.members)}.items() if each}
        self.facts |= {name: facts[name] for name in ("born", "system") if name in facts}
        cards = enumerate(each.scorecard for each in self.members)
        listed = {place: card for place, card in cards if card and not card.summary}
        self.others = [place for place in range(len(members)) if place not in listed]
        followed = [place for place, each in enumerate(self.members) if each.copy]
        self.careers, self.copies = careers(listed, followed)

    def _with_facts(self, member: Member, facts: Lasting) -> Member:
        for _ in range(_MOST_FACTS):
            if (card := answered(member.scorecard, member.doubts, facts)) is None:
                break
            member = self._settled(member, card)
        return member

    def _settled(self, member: Member, card: Scorecard) -> Member:
        again = self._reader.again(member, card)
        if again.error:
            return member
        return replace(again, error=member.error, refresh_seconds=member.refresh_seconds)

    @cached_property
    def doubted(self) -> int | None:
        """The place of the latest result that has a doubt."""
        rest = (n for n, each in enumerate(self.members) if not each.scorecard)
        latest = (each.source for career in self.careers for each in reversed(career.outings))
        return next((n for n in (*rest, *latest) if self.members[n].doubts), None)

    @cached_property
    def asking(self) -> Asking | None:
        """Each answer's figure is that of all their events on its list."""
        if (place := self.doubted) is None:
            return None
        member = self.members[place]

        def headline(card: Scorecard) -> Headline:
            members = [
                *self.members[:place],
                self._settled(member, card),
                *self.members[place + 1 :],
            ]
            other = Person(members, self._given, self._reader)
            career = other.career_with(place)
            return headline_for(career) if career else headline_of(card, rate(card))

        return asking([replace(member.doubts[0], exact="")], headline, member.settled)

    def career_with(self, place: int | None) -> Career | None:
        return next((c for c in self.careers if place in [e.source for e in c.outings]), None)

    @property
    def headline(self) -> Headline | None:
        """Of the list on which they played last."""
        asked_about = self.career_with(self.doubted)
        if self.asking and (asked_about is None or asked_about is self.careers[0]):
            return self.asking.headline
        return headline_for(self.careers[0]) if self.careers else self.as_listed

    @property
    def as_listed(self) -> Headline | None:
        cards = [each.listing for each in self.members if each.listing]
        return listed_headline(cards[-1]) if cards else None

    @property
    def next(self) -> NextGame | None:
        """A pairing that was typed in long ago is only a result that never was."""
        last = [self.members[career.outings[-1].source] for career in self.careers]
        found = (each.next for each in (*(e for e in self.members if e.copy), *last[:1]))
        return next(filter(None, found), None)


def _stated(members: Sequence[Member]) -> dict[str, str]:
    """The latest holds, and within a month an event's own rather than the list's."""
    stated = (*(each.listing for each in members), *(each.scorecard for each in members))
    cards = sorted(filter(None, stated), key=lambda each: each.player.month)
    return {name: value for card in cards for name, value in lasting_in(card).items()}


def headline_for(career: Career) -> Headline:
    card, rating = career.scorecard, career.new_rating
    start = next(filter(None, (each.card.player.rating for each in career.outings)), None)
    if card.basis is not Basis.EVENT or card.is_newcomer or not (start and rating):
        return headline_of(card, rate(card))
    games = sum(game.exclusion is None for each in career.outings for game in each.games)
    since = Plural(
        "From {start}, in {count} rated game.",
        "From {start}, in {count} rated games.",
        games,
        start=start,
    )
    return Headline(
        Message("Live {pool} rating", pool=card.system.list_name(card.player.speed)),
        str(rating),
        Sentences(since, card.system.usual_error),
        signed(rating - start) if rating != start else Message("no change"),
    )
