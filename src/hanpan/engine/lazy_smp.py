"""Lazy SMP: several threads search one root, and share nothing but the transposition table."""

import threading
from collections.abc import Generator, Sequence

from hanpan.engine.deepening import MAX_NODES, deepen
from hanpan.engine.limits import Limits
from hanpan.engine.lines import Line
from hanpan.engine.search.root import Searcher
from hanpan.engine.search.state import StopSignal


def deepen_together(
    searchers: Sequence[Searcher],
    lines: list[Line],
    limits: Limits,
    stop: StopSignal,
    started: float,
) -> Generator[list[Line], None, None]:
    """The first searcher's lines, with the nodes of all. Closing it ends the helper threads."""
    if limits.nodes is not None:
        limits = limits._replace(nodes=min(limits.nodes, MAX_NODES) // len(searchers))
    done = StopSignal()

    def assist(helper: Searcher) -> None:
        for _lines in deepen(helper, lines, Limits(nodes=limits.nodes), done, started):
            pass

    threads = []
    try:
        for helper in searchers[1:]:
            thread = threading.Thread(target=assist, args=[helper], daemon=True)
            try:
                thread.start()
            except RuntimeError:  # the system allows no more; the search needs none of them
                break
            threads.append(thread)
        for best in deepen(searchers[0], lines, limits, stop, started):
            nodes = sum(searcher.nodes for searcher in searchers)
            yield [line._replace(nodes=nodes) for line in best]
    finally:
        done.stop()
        for thread in threads:
            thread.join()
