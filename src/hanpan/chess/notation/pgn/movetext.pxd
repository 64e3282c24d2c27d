cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.movegen cimport MoveList
from hanpan.chess.notation.pgn.node cimport PgnNode, new_node
from hanpan.chess.notation.pgn.scanner cimport Scanner
from hanpan.chess.notation.pgn.tokens cimport *
from hanpan.chess.notation.san cimport match_san
from hanpan.chess.position cimport Position, position_after

cdef Py_ssize_t _DEEPEST

@cython.final
cdef class Tree:
    cdef object game
    cdef list line, outer, comments
    cdef PgnNode node
    cdef Position position
    cdef MoveList moves
    cdef tuple nags
    cdef Py_ssize_t first_number, nag_offset, leading

cdef Tree new_tree(object game, Position start)
cdef int grow(Tree tree, Scanner scanner) except -1
cdef int finish(Tree tree, Scanner scanner) except -1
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
