cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.movegen cimport MoveList
from hanpan.chess.notation.pgn.node cimport PgnNode, new_node
from hanpan.chess.notation.pgn.scanner cimport Scanner
from hanpan.chess.notation.pgn.tokens cimport *
from hanpan.chess.notation.san cimport San, match_san
from hanpan.chess.position cimport Position, position_after

cdef Py_ssize_t _DEEPEST

@cython.final
cdef class Tree:
    cdef object game, wrong_number
    cdef list line, early, outer, comments
    cdef PgnNode node
    cdef Position position
    cdef MoveList moves
    cdef tuple nags
    cdef Py_ssize_t nag_offset, early_offset, leading
    cdef int64_t first_number
    cdef bint free_numbering

cdef Tree new_tree(object game, Position start)
cdef int grow(Tree tree, Scanner scanner) except -1
cdef int finish(Tree tree, Scanner scanner) except -1
cdef bint _number_fits(Tree tree, Scanner scanner) noexcept
cdef bint _matches(Position position, San san, MoveList moves) noexcept
@cython.locals(node=PgnNode)
cdef int _play(Tree tree, Scanner scanner) except -1
cdef object _refusal(Tree tree, Scanner scanner)
cdef int _remark(Tree tree, object comment) except -1
cdef int _mark(Tree tree, Scanner scanner) except -1
cdef int _open(Tree tree, Scanner scanner) except -1
cdef int _close(Tree tree, Scanner scanner) except -1
cdef int _end_line(Tree tree, Scanner scanner) except -1
cdef int _flush_comments(Tree tree) except -1
cdef object flaw_at(Scanner scanner, object fault)
