"""One run of `hanpan insights`."""

from collections.abc import Mapping
from typing import NamedTuple

from hanpan.app.insights.gathering import Insights, gather_insights
from hanpan.app.insights.mistake_kinds import PUZZLE_THEMES, MistakeKind
from hanpan.app.insights.own_games import Whose
from hanpan.app.insights.positions import load_mistakes
from hanpan.console.database import current_owner, opened_store
from hanpan.console.errors import UsageError
from hanpan.console.follow_up import command_line
from hanpan.console.games.filters import game_filter
from hanpan.console.insights.json_report import insights_json
from hanpan.console.insights.report import position_lines, report_lines
from hanpan.console.review.collection import Effort, review_games
from hanpan.console.review.engines import MOST_PLIES
from hanpan.console.review.report import Formatter
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.mistake_kinds import kind_advice, kind_name
from hanpan.store import Store
from hanpan.text.safety import excerpt

_POSITIONS_A_PAGE = 5


class InsightsOptions(NamedTuple):
    database: str | None
    names: tuple[str, ...]
    filters: Mapping[str, str | None]
    """As `hanpan games list` takes them."""
    review: bool
    effort: Effort
    mistakes: str | None
    page: int | None
    as_json: bool

    def command(self, *more: object) -> str:
        """The command line that asks about the same games."""
        given = [*(("player", name) for name in self.names), *self.filters.items()]
        words = [word for flag, value in given if value for word in (f"--{flag}", value)]
        return command_line("insights", *words, *more, database=self.database)


def run(options: InsightsOptions) -> bool:
    """Return whether every game that was to be reviewed could be."""
    wanted, kind, complete = game_filter(options.filters), _kind(options.mistakes), True
    with opened_store(options.database, read_only=not options.review) as store:
        whose = Whose(current_owner(store), options.names, wanted)
        insights = gather_insights(store, whose, MOST_PLIES)
        if options.review and insights.unreviewed:
            complete = _review(store, insights, options)
            insights = gather_insights(store, whose, MOST_PLIES)
        if kind:
            _print_positions(store, insights, kind, options)
        elif options.as_json:
            print(insights_json(insights))
        else:
            print(*report_lines(insights, options.command), sep="\n")
    return complete


def _review(store: Store, insights: Insights, options: InsightsOptions) -> bool:
    try:
        return review_games(store, insights.unreviewed, options.effort, insights.own.names)
    except KeyboardInterrupt:
        warn(_("To see what to work on: {command}", command=options.command()))
        raise


def _kind(word: str | None) -> MistakeKind | None:
    try:
        return None if word is None else MistakeKind(word.strip().lower())
    except ValueError:
        facts = {"word": excerpt(word or ""), "kinds": ", ".join(MistakeKind)}
        raise UsageError(_("'{word}' is no kind of mistake. These are: {kinds}", **facts)) from None


def _print_positions(
    store: Store, insights: Insights, kind: MistakeKind, options: InsightsOptions
) -> None:
    formatter, moves, page = Formatter(), insights.mistakes.get(kind, []), options.page or 1
    pages = -(-len(moves) // _POSITIONS_A_PAGE)
    print(*formatter.heading(f"{kind_name(kind)} ({len(moves):,})"), sep="\n")
    if not moves:
        print(_("No reviewed game of yours has such a mistake."))
        return
    if page > pages:
        print(_("The list ends at page {pages:,}.", pages=pages))
        return
    key = _("Each board is the position before the move. ( ) and * show the better move.")
    for text in (
        kind_advice(kind),
        key,
        _("Capitals are Black's pieces. A + favours White, in pawns."),
    ):
        print(*formatter.paragraph(text), sep="\n")
    shown = moves[(page - 1) * _POSITIONS_A_PAGE : page * _POSITIONS_A_PAGE]
    for mistake in load_mistakes(store, shown):
        print(*position_lines(mistake), sep="\n")
    side = insights.own.sides[shown[0].game_id]
    practice = ("review", shown[0].game_id, "--practice", "--side", side)
    again = command_line(*practice, database=options.database)
    print("\n" + _("To try a game's mistakes again: {command}", command=again))
    if theme := PUZZLE_THEMES.get(kind):
        puzzles = command_line("puzzles", "--theme", theme, database=options.database)
        print(_("Puzzles that train this: {command}", command=puzzles))
    if page < pages:
        more = options.command("--mistakes", kind, "--page", page + 1)
        print(_("Earlier positions: {command}", command=more))
