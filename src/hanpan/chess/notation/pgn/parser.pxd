cimport cython

from hanpan.chess.notation.pgn.header cimport Header, read_header, start_of
from hanpan.chess.notation.pgn.movetext cimport Tree, finish, flaw_at, grow, new_tree
from hanpan.chess.notation.pgn.scanner cimport Scanner, advance, new_scanner, rewind
from hanpan.chess.notation.pgn.tokens cimport *

@cython.final
cdef class Parsed:
    cdef readonly object game, flaw
    cdef readonly bint cut_short
    cdef readonly list warnings
    cdef readonly Py_ssize_t start, end, reach

@cython.locals(signs=int, words=bint)
cdef bint _is_movetext(Parsed parsed, Scanner scanner) except -1
cdef int _next_but_comments(Scanner scanner) except -1
@cython.locals(tree=Tree)
cdef int _read_game(Parsed parsed, Scanner scanner) except -1
@cython.locals(previous=int, from_zero=bint, restarts=bint, depth=Py_ssize_t, plies=Py_ssize_t)
cdef int _read_movetext(Parsed parsed, Scanner scanner, Tree tree, dict tags) except -1
cdef bint _scan_forfeit(Scanner scanner, str forfeit) except -1
cdef int _set_result(Parsed parsed, Scanner scanner) except -1
@cython.locals(gap=Py_ssize_t, kept=Py_ssize_t)
cdef bint _read_ending(Parsed parsed, Scanner scanner, Tree tree) except -1
cdef bint _adds_nothing(Scanner scanner, object result) except -1
cdef bint _is_capital(Scanner scanner) except -1
cdef bint _is_first_number(Scanner scanner) noexcept
