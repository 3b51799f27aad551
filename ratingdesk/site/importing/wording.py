"""An import's headline, and the links that lead on from it."""

from calculators.event import Basis
from calculators.messages import Message, Plural
from calculators.online.sites import pool_at
from calculators.target import MAX_ROUNDS
from calculators.words import signed
from ratingdesk.forms.addresses import address, address_of
from ratingdesk.forms.importing import ImportForm
from ratingdesk.rating.account import SpeedHistory
from ratingdesk.rating.results import rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.site.addresses import on_site
from ratingdesk.site.asking import Asking, asking
from ratingdesk.site.headlines import Headline, headline_of, new_rating_label
from ratingdesk.site.modes.base import Link
from ratingdesk.site.modes.online import own_params

_FEWEST_ROUNDS = 10


def headline(answer: RatedTournament) -> Headline:
    system, how_read = answer.terms.system, answer.notes[0]
    if (own := answer.subject) and own.new_rating and not own.doubts:
        is_one_period = own.basis in (Basis.EVENT, Basis.PERIOD)
        gain = signed(own.new_rating - own.rating) if own.rating and is_one_period else ""
        return Headline(new_rating_label(system), str(own.new_rating), how_read, gain)
    label = (
        Message("{system} ratings", system=system.name)
        if system.rules.exact
        else Message("{system} ratings, estimated", system=system.name)
    )
    count = Plural("{count} player", "{count} players", len(answer.players))
    return Headline(label, count, how_read)


def own_doubt(answer: RatedTournament, form: ImportForm) -> Asking | None:
    def settled(card: Scorecard) -> str:
        result = address_of(card)
        return form.adding_address(on_site(result)) if form.into.data else result

    return asking(answer.own_doubts, lambda card: headline_of(card, rate(card)), settled)


def history_headline(speed: SpeedHistory, owner: str | None) -> Headline:
    label = Message("{owner}, {pool}", owner=owner, pool=speed.title) if owner else speed.title
    return Headline(label, str(speed.rating), speed.summary, signed(speed.detail.change))


def history_links(history: SpeedHistory) -> list[Link]:
    now = history.detail.now
    own, rating, goal = own_params(now, now.rd), now.rating, now.next_hundred
    pooled = {"pool": pool_at(now.site, now.speed), "rating": rating, "rd": now.rd}
    # Room to lose some, so that the target page has chances worth showing.
    rounds = min(MAX_ROUNDS, max(_FEWEST_ROUNDS, 3 * now.games_to(goal)))
    ahead = {"target": goal, "rounds": rounds, "average": rating}
    return [
        Link(Message("How good is my rating?"), address("online", pooled)),
        Link(Message("Try any opponent"), address("game", own | {"opp": rating})),
        Link(Message("My chances of {goal}", goal=goal), address("target", own | ahead)),
    ]
