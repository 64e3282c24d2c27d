cimport cython

from hanpan.chess.notation.pgn.header cimport Header, read_header, starting_position
from hanpan.chess.notation.pgn.movetext cimport (
    TreeBuilder, add_token, error_at, finish, new_builder,
)
from hanpan.chess.notation.pgn.scanner cimport Scanner, advance, new_scanner, rewind
from hanpan.chess.notation.pgn.tokens cimport *

@cython.final
cdef class ParseResult:
    cdef readonly object game, error, tags
    cdef readonly bint cut_short
    cdef readonly list warnings
    cdef readonly Py_ssize_t start, end, reach

@cython.locals(signs=int, words=bint)
cdef bint _is_movetext(ParseResult parsed, Scanner scanner) except -1
cdef int _next_skipping_comments(Scanner scanner) except -1
@cython.locals(builder=TreeBuilder)
cdef int _read_game(ParseResult parsed, Scanner scanner) except -1
@cython.locals(
    previous=int, from_zero=bint, has_tags=bint, restarts=bint, depth=Py_ssize_t, plies=Py_ssize_t
)
cdef int _read_movetext(
    ParseResult parsed, Scanner scanner, TreeBuilder builder, dict tags
) except -1
cdef bint _scan_forfeit(Scanner scanner, str forfeit) except -1
cdef int _set_result(ParseResult parsed, Scanner scanner) except -1
@cython.locals(gap=Py_ssize_t, kept=Py_ssize_t)
cdef bint _read_ending(ParseResult parsed, Scanner scanner, TreeBuilder builder) except -1
cdef bint _is_redundant(Scanner scanner, object result) except -1
cdef bint _is_capital(Scanner scanner) except -1
cdef bint _is_first_number(Scanner scanner) noexcept
