"""One run of `hanpan review`, from the games to the outputs."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack

from hanpan.app.review.finding import GameToReview
from hanpan.app.review.own_side import own_side
from hanpan.app.review.practice import mistakes_to_practise
from hanpan.app.review.reviewing import GameTooLongError, NotReviewableError
from hanpan.console.database import database_file
from hanpan.console.errors import CommandError
from hanpan.console.follow_up import command_line
from hanpan.console.pgn_files import STANDARD_STREAM
from hanpan.console.review import formats, sources
from hanpan.console.review.cards import keep_cards
from hanpan.console.review.engines import ReviewEngines, reporting_failures
from hanpan.console.review.options import ReviewOptions, check_options
from hanpan.console.review.outputs import open_report, same_file
from hanpan.console.review.own_name import offer_own_name
from hanpan.console.review.practice import practise
from hanpan.console.streams import on_terminal, warn
from hanpan.locale import _
from hanpan.phrases.cards import describe_new_cards


def run(options: ReviewOptions) -> bool:
    """Return whether every game was reviewed. Raises UsageError or CommandError."""
    check_options(options)
    if options.source is not None:
        options = options._replace(source=sources.expand_source(options.source))
    with reporting_failures(), ExitStack() as stack:
        return _run(options, stack)


def _run(options: ReviewOptions, stack: ExitStack) -> bool:
    entries = _entries(options, stack)
    engines = ReviewEngines(stack, options)
    targets = _targets(options)
    writers = [stack.enter_context(open_report(*target)) for target in targets]
    complete, has_mistakes, new_cards = True, False, 0
    unassigned = []  # the players of the games that were shown from both sides
    for entry in entries:
        if isinstance(entry, str):
            warn(entry)
            complete = False
            continue
        game = entry._replace(side=options.side or entry.side)
        try:
            review = engines.review(game)
        except NotReviewableError as error:
            warn(_describe_refusal(error, game.number))
            complete = False
            continue
        new_cards += keep_cards(options.database, game, review)
        for writer in writers:
            writer.add(game, review)
        has_mistakes |= bool(mistakes_to_practise(review, game.side))
        if game.side is None and review.marked():
            unassigned.append(game.players)
        if options.practice and not practise(game, review, engines.analyst):
            break
    reported = (formats.TEXT, STANDARD_STREAM) in targets
    if (reported or options.practice) and not options.names:
        offer_own_name(options.database, unassigned)
    if reported and has_mistakes and on_terminal():
        _suggest_practice(new_cards, options.database)
    return complete


def _suggest_practice(new_cards: int, database: str | None) -> None:
    print("\n" + _("To try the mistakes again, add --practice."))
    if new_cards:
        print(describe_new_cards(new_cards), command_line("today", database=database), sep="\n    ")


def _entries(options: ReviewOptions, stack: ExitStack) -> Iterable[GameToReview | str]:
    if saved := sources.saved_game(options.source, options.database, options.names):
        return [saved]
    assert options.source is not None
    names = sources.learners_names(options.database, options.names)
    entries = sources.file_games(stack, options.source, options.encoding, options.game)
    return (
        entry if isinstance(entry, str) else entry._replace(side=own_side(entry.players, names))
        for entry in entries
    )


def _describe_refusal(error: NotReviewableError, number: int) -> str:
    if isinstance(error, GameTooLongError):
        return _(
            "Game {number} is too long to review: the limit is {limit:,} half-moves.",
            number=number,
            limit=error.limit,
        )
    return _(
        "Game {number} has the capture rules, which only the built-in engine knows."
        " Review it without --engine.",
        number=number,
    )


def _targets(options: ReviewOptions) -> list[tuple[formats.Format, str]]:
    """Files come first, so that a closed pipe does not cut them short."""
    targets = []
    if options.pgn is not None:
        targets.append((formats.PGN, options.pgn))
    if options.html is not None:
        targets.append((formats.html(), options.html))
    if options.as_json:
        targets.append((formats.JSON, STANDARD_STREAM))
    elif not options.practice and STANDARD_STREAM not in (options.pgn, options.html):
        targets.append((formats.TEXT, STANDARD_STREAM))
    for _form, target in targets:
        if any(same_file(target, source) for source in _files_read(options)):
            raise CommandError(_("The output would overwrite the games. Choose another file."))
    return sorted(targets, key=lambda target: target[1] == STANDARD_STREAM)


def _files_read(options: ReviewOptions) -> list[str | int]:
    source = sys.stdin.fileno() if options.source == STANDARD_STREAM else options.source
    return [file for file in (database_file(options.database), source) if file is not None]
