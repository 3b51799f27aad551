"""One player's DWZ after one event, against the opponents' ratings as they are given."""

from collections.abc import Iterator, Sequence

from calculators import elo
from calculators.dwz import rules
from calculators.dwz.curve import expected_score, played_at
from calculators.games import MAX_RATING, UNRATED_OPPONENT, Game
from calculators.ledger import Adjustment, RatingChange, RuleOfThumb, first_change, scored, tally
from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.words import signed

_AGES = {"youth": rules.YOUTH_AGE, "junior": rules.JUNIOR_AGE, "adult": rules.JUNIOR_AGE + 1}


def expected_total(rating: int, games: Sequence[Game]) -> float:
    return sum(expected_score(rating - opponent) for opponent, _ in scored(games))


def performance(games: Sequence[Game]) -> int | None:
    results = scored(games)
    if len(results) < rules.FEWEST_GAMES or not any(score for _, score in results):
        return None
    return max(0, round_half_away(played_at(results)))


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    if not player.rating:
        return _first(player, games)
    edition, results = rules.in_force(player.month), scored(games)
    expected, correction = expected_total(player.rating, games), player.own_input("correction", 0)
    notes = list(_notes(player, games))
    if correction and not (results and 0 <= expected + correction <= len(results)):
        notes.append(Message("The correction does not fit these games, so it is not used."))
        correction = 0
    # The rounding keeps the noise of adding floats from deciding who is behind.
    surplus = round(sum(score for _, score in results) - expected - correction, 9)
    given = rules.KFactors(
        player.rating,
        player.own_input("index") or rules.SETTLED_INDEX,
        player.month.year - player.born
        if player.born
        else _AGES[player.own_input("age_group", "adult")],
        max(1, len(results)),
        surplus < 0,
    )
    k, reason = edition.development(given)

    def step(_: Game, opponent: int, score: float, __: float) -> tuple[float, float]:
        share = expected_score(player.rating - opponent)
        return share, k * (score - share)

    change = k * surplus
    raised = max(0, edition.floor - player.rating - change) if results else 0
    adjustments = (
        Adjustment(
            Message("Expected score corrected by {amount}", amount=signed(correction)),
            -k * correction,
        ),
        Adjustment(Message("Lowest possible rating"), raised),
    )
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=reason,
        games=tally(player.rating, games, step)[0],
        change=change + raised,
        new_rating=round_half_away(player.rating + change + raised),
        rule=edition.name,
        notes=tuple(notes),
        adjustments=tuple(each for each in adjustments if each.amount),
    )


def games_to_publish(player: Player, games: Sequence[Game]) -> int:
    results = scored(games)
    if rules.in_force(player.month).gives_first_rating(sum(s for _, s in results), len(results)):
        return 0
    return max(1, rules.FEWEST_GAMES - len(results))


def rule_of_thumb(player: Player, games: Sequence[Game]) -> RuleOfThumb:
    """With the lowest K of the rules of 2026."""
    return elo.rule_of_thumb(player.rating, rules.REFORMED.strong_ks[-1], games)


def with_other_indexes(player: Player) -> list[Player]:
    """Nearest to the assumed one first."""
    indexes = () if player.own_input("index") else range(rules.SETTLED_INDEX - 1, 1, -1)
    return [player.with_own_inputs(index=index) for index in indexes]


def _first(player: Player, games: Sequence[Game]) -> RatingChange:
    edition, results = rules.in_force(player.month), scored(games)
    score, first = sum(points for _, points in results), 0
    notes = list(_notes(player, games))
    if edition.gives_first_rating(score, len(results)):
        level = played_at(results)
        first = min(MAX_RATING, max(1, edition.first_rating(level)))
        reason: str = Message("A first DWZ is your performance.")
        if first > (performed := max(0, round_half_away(level))):
            reason = Message(
                "Your performance is {rating}. At that level, a first DWZ is set higher.",
                rating=performed,
            )
    elif (missing := rules.FEWEST_GAMES - len(results)) > 0:
        reason = Plural(
            "A first DWZ takes {count} more game against a rated opponent.",
            "A first DWZ takes {count} more games against rated opponents.",
            missing,
        )
    elif score:
        reason = Message("These rules give no first DWZ until you drop half a point.")
    else:
        reason = Message("A first DWZ takes at least a draw against a rated opponent.")
    notes.append(Message("Add any games against rated opponents from the last two years."))
    return first_change(games, first, reason, edition.name, notes)


def _notes(player: Player, games: Sequence[Game]) -> Iterator[str]:
    if any(game.exclusion == UNRATED_OPPONENT for game in games):
        yield Message(
            "An opponent who earns a first DWZ in this event does count. Enter that DWZ, or "
            "import the crosstable."
        )
    if player.sequential:
        yield Message(
            "{system} rates an event as a whole, so game by game does not apply.", system="DWZ"
        )
