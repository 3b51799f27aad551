"""Whether an event gives a title norm, and what is still needed."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.fide.norms import rules
from calculators.fide.norms.checklist import Check
from calculators.fide.norms.forecast import chance_of
from calculators.fide.norms.outlook import is_realistic, leading
from calculators.fide.norms.rules import EventType
from calculators.fide.norms.verdict import Norm, NormReport
from calculators.fide.system import SEXES
from calculators.games import MAX_RATING
from calculators.messages import Message, Plural, Sentences
from calculators.rounding import round_half_away
from calculators.words import halves
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import ChoiceField, FlagField, labelled
from ratingdesk.forms.games import GamesForm, federation_column, own_federation_field, title_column
from ratingdesk.forms.numbers import AverageField, WholeField
from ratingdesk.forms.systems import DatedForm
from ratingdesk.rating import notes
from ratingdesk.rating.norm_attempt import NormAttempt
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.title_norm import EVENT_TYPES, TitleNorm, task_of
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Mode

_ARBITER_NOTE = Message("This is a guide: the arbiter decides, and FIDE confirms.")
_HEAVY_ROUNDS = 12  # beyond these, the ways to leave games out multiply
_LENGTHS_OFFERED = 3


class NormForm(GamesForm, DatedForm):
    rating = WholeField(
        Message("Your rating"), 0, MAX_RATING, description=Message("For your chances.")
    )
    own_fed = own_federation_field()
    own_title = ChoiceField(
        Message("Your title"), {name: name for name in rules.ALL_TITLES}, blank=Message("No title")
    )
    sex = ChoiceField(Message("Sex"), SEXES, blank=Message("Not given"), aliases={"w": "f"})
    seek = ChoiceField(
        Message("Title sought"),
        {title.name: title.name for title in rules.TITLES},
        blank=Message("The next one"),
    )
    rounds = WholeField(Message("Rounds in all"), 1, rules.MAX_ROUNDS)
    average = AverageField(
        Message("Opponents' average"), description=Message("Before the event, in place of games.")
    )
    event_type = ChoiceField(Message("Kind of event"), EVENT_TYPES, default=EventType.SWISS)
    exempt = FlagField(Message("Exempt from the federation tests (ask the arbiter)"), default=False)
    scoreless = FlagField(
        Message("My unrated opponents scored nothing against rated players"), default=False
    )
    title = title_column()
    fed = federation_column()

    def options(self) -> list[str]:
        return ["seek", *super().options(), "exempt", "scoreless"]

    def applies(self, name: str) -> bool:
        kind = self.event_type.data
        return name != "scoreless" or bool(kind and kind.is_round_robin)

    def parsed(self) -> NormAttempt:
        return NormAttempt(
            games=self.games,
            month=self.month.value,
            rating=self.rating.data,
            federation=self.own_fed.data,
            title=self.own_title.data,
            sex=self.sex.data,
            sought=self.seek.data,
            rounds=self.rounds.data,
            average=None if self.average.data is None else round_half_away(self.average.data),
            event_type=self.event_type.value,
            is_exempt=self.exempt.value,
            are_unrated_scoreless=self.scoreless.value,
        )

    def check_together(self) -> None:
        if self.average.data is not None:
            if self.games:
                refuse(self.average, Message("Enter the games or their average, not both."))
            elif not self.rounds.data:
                problem = Message("enter this too, or list the games instead.")
                refuse(self.rounds, labelled(self.rounds, problem))
        elif not self.games:
            refuse(self.opp, Message("Enter a game, or the opponents' average."))
        elif len(self.games) > rules.MAX_ROUNDS:
            too_many = Plural(
                "A norm is checked over {count} round at most: the limit.",
                "A norm is checked over {count} rounds at most: the limit.",
                rules.MAX_ROUNDS,
            )
            refuse(self.opp, too_many)
        elif self.rounds.data and self.rounds.data < len(self.games):
            too_few = Plural(
                "there is {count} game. Enter {count} or more, or leave it blank.",
                "there are {count} games. Enter {count} or more, or leave it blank.",
                len(self.games),
            )
            refuse(self.rounds, labelled(self.rounds, too_few))


@dataclass(frozen=True, kw_only=True)
class NormAnswer(Answer):
    norms: dict[str, TitleNorm]  # by title
    lead: str | None  # the title that the page is about; None for a GM
    report: PageOnly[NormReport]
    in_force: PageOnly[rules.NormRules]
    attempt: PageOnly[NormAttempt]

    @property
    def best(self) -> Norm | None:
        return next((norm for norm in self.report.norms if norm.title.name == self.lead), None)

    @property
    def own(self) -> list[Norm]:
        return self.attempt.own_norms(self.report)

    @property
    def others(self) -> list[Norm]:
        return [norm for norm in self.own if norm is not self.best]

    @property
    def if_a_woman(self) -> list[Norm]:
        """The women's titles, when we cannot tell whether they apply."""
        if self.attempt.known_sex:
            return []
        return [norm for norm in self.attempt.open_norms(self.report) if norm.title.is_for_women]

    def chance(self, norm: Norm) -> float | None:
        return self.norms[norm.title.name].chance

    @property
    def asks_rounds(self) -> bool:
        """Too few rows for a norm: the event is most likely still running."""
        too_few = len(self.attempt.games) < self.in_force.usual_games
        return too_few and self.best is not None and self.best.needed is None and self._guesses_end

    @property
    def lengths(self) -> list[tuple[str, int]]:
        """Rounds of a longer event, with their labels, if that could change the answer."""
        if not self.best or self.best.needed is not None or not self._guesses_end:
            return []
        first = max(self.in_force.usual_games, len(self.attempt.games) + 1)
        offered = range(first, rules.MAX_ROUNDS + 1)[:_LENGTHS_OFFERED]
        return [(Plural("{count} round", "{count} rounds", rounds), rounds) for rounds in offered]

    @property
    def _guesses_end(self) -> bool:
        return not self.attempt.rounds

    @property
    def missing(self) -> list[Check]:
        """The failed tests that the headline does not name."""
        if not self.best or self.attempt.average is not None or self.asks_rounds:
            return []
        failed = [check for check in self.best.checks if not check.met]
        return [c for c in failed if c.rule != "games"] if self.report.unplayed else failed[1:]

    def headline(self) -> Headline:
        best, last = self.best, len(self.attempt.games)
        if best is None:
            sentence = Message("You hold the highest title, so no norm is left to seek.")
            return Headline(Message("Title norm"), Message("Already a GM"), sentence)
        if self.attempt.average is not None:
            return self._before_the_event(best)
        if self.asks_rounds:
            sentence = Message("If the event ended with round {last}, there is no norm.", last=last)
            return Headline(Message("Title norm"), Message("How many rounds?"), sentence)
        headline = self._made(best) if best.achieved else self._not_made(best)
        # In a Swiss, nine games stand whatever follows them.
        kept = sum(not line.left_out for line in best.certificate)
        stands = kept >= self.in_force.usual_games and not self.attempt.event_type.is_round_robin
        if self._guesses_end and not stands:
            guess = Message(
                "For {title}, if round {last} is the last", title=best.title.name, last=last
            )
            return headline._replace(label=guess)
        return headline

    def _before_the_event(self, best: Norm) -> Headline:
        label = Message("For the {title} norm", title=best.title.name)
        if best.needed is None:
            return Headline(label, Message("Not possible"), best.text)
        return Headline(label, f"{halves(best.needed)}/{self.attempt.rounds}", best.text)

    def _made(self, best: Norm) -> Headline:
        caveat = Message("A round robin would not allow that.") if best.left_out else None
        is_default = self.attempt.event_type is EventType.SWISS
        return Headline(
            Message("Title norm"),
            Message("{title} norm", title=best.title.name),
            Sentences(best.text, caveat if is_default else None, self._one_higher(best)),
            Message("Rp {performance}", performance=best.performance),
        )

    def _not_made(self, best: Norm) -> Headline:
        title = best.title.name
        label = Message("For the {title} title", title=title)
        if best.needed is None:
            failed = next((check.text for check in best.checks if not check.met), None)
            why = Message("Even winning every game left is not enough.")
            sentence = Sentences(why if self.report.unplayed else failed, *self._blanks(best))
            return Headline(label, Message("No norm"), sentence)
        task = Sentences(task_of(best), self._one_higher(best), *self._blanks(best))
        if is_realistic(best, self.chance(best)):
            return Headline(Message("No norm yet"), Message("{title} in reach", title=title), task)
        return Headline(label, Message("A long shot"), task)

    def _one_higher(self, best: Norm) -> str | None:
        """A higher norm that hangs on one known game."""
        for norm in reversed(self.others):
            is_higher = norm.title.performance > best.title.performance
            if is_higher and norm.achieved:
                return Message("You have the {title} norm.", title=norm.title.name)
            if is_higher and norm.last_round and norm.needed is not None:
                return Message("For {title}: {task}", title=norm.title.name, task=norm.text)
        return None

    def _blanks(self, best: Norm) -> list[str]:
        """What was left blank, where the verdict may rest on it."""
        attempt, failed = self.attempt, {check.rule for check in best.checks if not check.met}
        met = [game for game in attempt.games if game.opponent is not None]
        said: list[str] = []
        if "rank" in failed and not any(game.title for game in met):
            said.append(Message("This takes every opponent as untitled."))
        is_blank = not attempt.federation or not all(game.federation for game in met)
        if is_blank and failed & {"federations", "own-federation", "one-federation"}:
            said.append(Message("Blank federations count against you."))
        return said


def _lead(norms: Sequence[Norm], sought: str | None) -> str | None:
    if any(norm.title.name == sought for norm in norms):
        return sought
    return leading(norms).title.name if norms else None


def calculate(attempt: NormAttempt) -> NormAnswer:
    report, in_force, rating = attempt.check(), rules.in_force(attempt.month), attempt.rating
    lead, sought = _lead(attempt.own_norms(report), attempt.sought), attempt.sought
    said = [*notes.plain(*report.notes), *notes.on_date(attempt.month), *notes.plain(_ARBITER_NOTE)]
    if not attempt.rounds:
        last = len(attempt.games)
        said += notes.routine(Message("Round {last} is taken to be the last.", last=last))
    if sought and sought != lead:
        said += notes.plain(
            Message("{title} is not a title that you can still seek.", title=sought)
        )
    if attempt.month < in_force.since:
        since = in_force.since.name
        said += notes.plain(
            Message("Checked by the rules of {month}, which came after this event.", month=since)
        )
    norms = {
        norm.title.name: TitleNorm.of(
            norm, chance_of(norm, rating, attempt.games) if rating else None
        )
        for norm in report.norms
    }
    return NormAnswer(
        norms=norms,
        lead=lead,
        notes=said,
        report=report,
        in_force=in_force,
        attempt=attempt,
    )


def _is_heavy(attempt: NormAttempt) -> bool:
    return bool(attempt.games) and (attempt.rounds or len(attempt.games)) > _HEAVY_ROUNDS


MODE = Mode(
    "norm",
    Message("Is it a norm?"),
    Message("The GM, IM, WGM and WIM norms, and what you still need for each."),
    NormForm,
    calculate,
    Example(
        Message("an IM norm that hangs on the last round"),
        "own_fed=ENG&rounds=9&opp=1980&res=W&title=&fed=ENG&opp=2540&res=D&title=GM&fed=GER"
        "&opp=2310&res=W&title=FM&fed=ENG&opp=2445&res=D&title=IM&fed=FRA"
        "&opp=2510&res=L&title=GM&fed=IND&opp=2335&res=W&title=FM&fed=NED"
        "&opp=2420&res=D&title=IM&fed=ESP&opp=2430&res=D&title=IM&fed=ENG"
        "&opp=2320&res=&title=FM&fed=NOR",
    ),
    _is_heavy,
)
