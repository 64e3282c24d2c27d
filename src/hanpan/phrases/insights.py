"""What the insights say, in the console and on the page alike."""

from typing import NamedTuple

from hanpan.app.insights import weaknesses
from hanpan.app.insights.explorer import MOST_GAMES
from hanpan.app.insights.figures import ENOUGH_GAMES, Accuracy, Results
from hanpan.app.insights.gathering import Insights, Period
from hanpan.app.insights.speeds import Speed
from hanpan.app.review.collection import CollectionProgress
from hanpan.chess import Color
from hanpan.chess.phases import Phase
from hanpan.locale import N_, _, ngettext
from hanpan.phrases.mistake_kinds import kind_advice, kind_name
from hanpan.phrases.openings import opening_name
from hanpan.text.safety import excerpt

_OPENINGS_SHOWN = 6  # for each side
_MOST_MINUTES = 120  # a longer time is given in hours
_SIDES = {Color.WHITE: N_("As White"), Color.BLACK: N_("As Black")}
_PHASES = {
    Phase.OPENING: N_("Opening"),
    Phase.MIDDLEGAME: N_("Middlegame"),
    Phase.ENDGAME: N_("Endgame"),
}
_SPEEDS = {
    Speed.BULLET: N_("Bullet"),
    Speed.BLITZ: N_("Blitz"),
    Speed.RAPID: N_("Rapid"),
    Speed.CLASSICAL: N_("Classical"),
    Speed.DAILY: N_("Days a move"),
    Speed.UNTIMED: N_("Without a clock"),
    Speed.UNKNOWN: N_("Not recorded"),
}


class ResultsRow(NamedTuple):
    label: str
    results: Results
    opening: str | None = None
    """The family's English name, by which its games are found."""


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def format_day(day: int | None) -> str:
    """As 2026-12-25, without the parts that are not known."""
    if day is None:
        return "?"
    return f"{day // 10_000}-{day // 100 % 100:02}-{day % 100:02}".partition("-00")[0]


def format_period(period: Period) -> str:
    first, last = format_day(period.first_day), format_day(period.last_day)
    return first if first == last else f"{first} ~ {last}"


def accuracy_rows(insights: Insights) -> dict[str, Accuracy]:
    """By phase, and last for the whole game."""
    rows = {phase_name(phase): accuracy for phase, accuracy in insights.by_phase.items()}
    return rows | ({_("Whole game"): insights.accuracy} if insights.accuracy else {})


def results_tables(insights: Insights) -> dict[str, list[ResultsRow]]:
    """By their headings. None is empty."""
    tables = {
        _("Results by colour"): [
            ResultsRow(_(_SIDES[side]), results) for side, results in insights.by_side.items()
        ],
        _("Results by time control"): [
            ResultsRow(_(_SPEEDS[speed]), results) for speed, results in insights.by_speed.items()
        ],
        _("Openings as White"): _opening_rows(insights, Color.WHITE),
        _("Openings as Black"): _opening_rows(insights, Color.BLACK),
    }
    return {heading: rows for heading, rows in tables.items() if rows}


def describe_games(insights: Insights) -> list[str]:
    """Which games were counted, and how they ended."""
    own, results, sentences = insights.own, insights.results, []
    if results.games:
        sentences.append(_describe_results(results))
    elif not own.others:
        sentences.append(_("There is no finished game to look at. Play or import some first."))
    if own.guessed_name:
        message = N_("You are taken to be {name}, who plays in most of the games.")
        sentences.append(_(message, name=excerpt(own.guessed_name)))
    if own.others:
        sentences.append(
            ngettext(
                "{count:,} game is left out, since it is not known which side was yours.",
                "{count:,} games are left out, since it is not known which side was yours.",
                own.others,
            )
        )
    return sentences


def describe_reviewed(insights: Insights) -> str:
    if not insights.reviewed:
        return _("Accuracy and mistakes will show here once the games are reviewed.")
    return _(
        "Accuracy and mistakes come from reviewed games: {reviewed:,} of {games:,}.",
        reviewed=insights.reviewed,
        games=insights.results.games,
    )


def describe_progress(progress: CollectionProgress, seconds_spent: float) -> str:
    """Of the review of a collection, with the time left once that can be told."""
    status = _("{done:,} of {total:,} games reviewed", done=progress.reviewed, total=progress.total)
    if (seconds := progress.seconds_left(seconds_spent)) is None:
        return status
    if (minutes := 1 + int(seconds / 60)) <= _MOST_MINUTES:
        return _("{status}, about {minutes:,} min left", status=status, minutes=minutes)
    return _("{status}, about {hours:,} hours left", status=status, hours=round(minutes / 60))


def too_few_note() -> str:
    return _("* Fewer than {enough} games: too few to tell.", enough=ENOUGH_GAMES)


def partial_search_note() -> str:
    return _("Only your latest {count:,} games were searched.", count=MOST_GAMES)


def advice(insights: Insights) -> list[str]:
    """What stands out, or else why nothing does."""
    if sentences := [*_review_advice(insights), *_results_advice(insights)]:
        return sentences
    if insights.reviewed < ENOUGH_GAMES:
        return [
            _(
                "The sample is too small to say what to work on. That takes {enough} reviewed"
                " games, and you have {count}.",
                enough=ENOUGH_GAMES,
                count=insights.reviewed,
            )
        ]
    return [_("No weakness stands out in these games.")]


def _describe_results(results: Results) -> str:
    return ngettext(
        "{count:,} game: {wins:,} won, {draws:,} drawn, {losses:,} lost. Score: {score}%.",
        "{count:,} games: {wins:,} won, {draws:,} drawn, {losses:,} lost. Score: {score}%.",
        results.games,
        score=round(results.score),
        **results._asdict(),
    )


def _opening_rows(insights: Insights, side: Color) -> list[ResultsRow]:
    """The most played, the weakest if it is not among them, and all the others together."""
    played = [key for key in insights.by_opening if key[0] is side]
    weakest = weaknesses.weakest_group(insights.by_opening, insights.results)
    shown = [key for at, key in enumerate(played) if at < _OPENINGS_SHOWN or key == weakest]
    rows = [ResultsRow(opening_name(key[1]), insights.by_opening[key], key[1]) for key in shown]
    if others := [insights.by_opening[key] for key in played if key not in shown]:
        rows.append(ResultsRow(_("Other openings"), Results(*map(sum, zip(*others, strict=True)))))
    return rows


def _review_advice(insights: Insights) -> list[str]:
    sentences = []
    if kind := weaknesses.commonest_mistake(insights):
        sentences.append(
            _(
                "{kind}: your most frequent mistake, {count:,} times in {games:,} games. {advice}",
                kind=kind_name(kind),
                count=len(insights.mistakes[kind]),
                games=insights.reviewed,
                advice=kind_advice(kind),
            )
        )
    if phase := weaknesses.weakest_phase(insights):
        message = N_("{phase}: your least accurate part of the game, at {accuracy}%.")
        accuracy = round(insights.by_phase[phase].mean)
        sentences.append(_(message, phase=phase_name(phase), accuracy=accuracy))
    return sentences


def _results_advice(insights: Insights) -> list[str]:
    overall, weak = insights.results, {}
    if played := weaknesses.weakest_group(insights.by_opening, overall):
        side, family = played
        label = f"{opening_name(family)} ({_(_SIDES[side])})"
        weak[label] = insights.by_opening[played]
    timed = {
        speed: found for speed, found in insights.by_speed.items() if speed is not Speed.UNKNOWN
    }
    if speed := weaknesses.weakest_group(timed, overall):
        weak[_(_SPEEDS[speed])] = timed[speed]
    return [
        _(
            "{group}: you score {score}% in {games:,} games, against {overall}% in all.",
            group=label,
            score=round(results.score),
            games=results.games,
            overall=round(overall.score),
        )
        for label, results in weak.items()
    ]
