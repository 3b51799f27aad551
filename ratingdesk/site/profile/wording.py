"""One speed of a profile, in a player's words."""

from typing import NamedTuple

from calculators.fide.milestones import next_title
from calculators.messages import Figure, Message, Plural, Sentences
from calculators.target import next_landmark
from calculators.words import grouped, signed
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.site.headlines import Headline
from ratingdesk.site.profile.answer import AtSpeed, Profile, Rank

_TITLE_IN_SIGHT = 200  # points
_FEWEST_FOR_A_SHARE = 20  # players


class RankTile(NamedTuple):
    label: str
    rank: str
    of: str


def listed_headline(card: Scorecard) -> Headline:
    player = card.player
    return Headline(
        card.system.list_name(player.speed),
        str(player.rating) if player.rating else Message("Unrated"),
        Message("On FIDE's list of {month}.", month=player.month.name),
    )


def headline(profile: Profile, card: Scorecard) -> Headline:
    """With the change since the list before, if that is held."""
    plain, own = listed_headline(card), profile.at(card.player.speed)
    before = own and own.by_month.get(card.player.month.previous())
    change = own.rating - before if own and before else 0
    return plain._replace(
        sentence=Sentences(plain.sentence, _ahead(profile, own) if own else None),
        aside=signed(change) if change else "",
        summary=Message(
            "{label}: {figure}", label=profile.name, figure=Sentences(plain.label, plain.figure)
        ),
    )


def _ahead(profile: Profile, own: AtSpeed) -> str | None:
    if share := _share(own.ranks.age):
        return Message(
            "Ahead of {share} of players born in {year}.", share=share, year=profile.born
        )
    share = _share(own.ranks.world)
    return Message("Ahead of {share} of all players.", share=share) if share else None


def _share(rank: Rank | None) -> str | None:
    """Rounded down, so that it is true. Nobody needs telling that they are ahead of 0%."""
    percent = 100 * rank.lower // rank.of if rank and rank.of >= _FEWEST_FOR_A_SHARE else 0
    return Figure(f"{percent}%") if percent else None


def rank_tiles(profile: Profile, own: AtSpeed) -> list[RankTile]:
    """An inactive player is counted in, as they would be on their return."""
    fed, year = profile.fed, profile.born
    labelled = (
        (Message("In the world"), own.ranks.world),
        (Message("In {federation}", federation=fed), own.ranks.fed),
        (Message("Born in {year}", year=year), own.ranks.age),
        (Message("In {federation}, born in {year}", federation=fed, year=year), own.ranks.fed_age),
    )
    return [
        RankTile(
            label,
            Message("No. {rank}", rank=grouped(each.rank)),
            Plural("of {count} player", "of {count} players", each.of + profile.inactive),
        )
        for label, each in labelled
        if each
    ]


def milestone(card: Scorecard, k: int) -> tuple[str, str]:
    """The next round figure, and what it takes."""
    rating = card.player.rating
    goal = next_landmark(rating)
    at, title = next_title(card.player) or (0, "")
    # A win against an equal brings half of K.
    wins = -(-2 * (goal - rating) // k)
    return Plural(
        "{count} point to {rating}.", "{count} points to {rating}.", goal - rating, rating=goal
    ), Sentences(
        Plural(
            "That is about {count} win against an equal opponent.",
            "That is about {count} wins against equal opponents.",
            wins,
        ),
        Message("Next title, at {rating}: {title}.", rating=at, title=title)
        if title and at - rating <= _TITLE_IN_SIGHT
        else None,
    )
