cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.notation.pgn.tokens cimport *
from hanpan.chess.notation.san cimport San, scan_san

cdef Py_ssize_t _MAX_MOVE_LENGTH, _MAX_NUMBER_LENGTH, _MAX_TOKENS
cdef dict _COMMON_TOKENS, _PROPER_NAMES

@cython.final
cdef class Scanner:
    cdef str text, name
    cdef Letters letters
    cdef Py_ssize_t size, start, end, reach, breaks, tokens_left, doubtful_comment
    cdef int64_t number
    cdef int kind
    cdef object value
    cdef San san

cdef Scanner new_scanner(str text, Py_ssize_t start)
cdef int advance(Scanner scanner) except -1
cdef void rewind(Scanner scanner, Py_ssize_t offset) noexcept
cdef Py_ssize_t _skip_space(Scanner scanner) except -1
cdef int _scan_token(Scanner scanner, Py_ssize_t start) except -1
cdef int _scan_parenthesis(Scanner scanner, Py_ssize_t start) except -1
cdef int _scan_number(Scanner scanner, Py_ssize_t start) except -1
cdef bint _scan_move(Scanner scanner, Py_ssize_t start) except -1
cdef bint _ends_move(Scanner scanner, Py_ssize_t end) except -1
@cython.locals(first_doubt=bint, tidy=bint)
cdef int _scan_comment(Scanner scanner, Py_ssize_t start) except -1
cdef bint _ends_at_tags(Scanner scanner, Py_ssize_t start, Py_ssize_t end) except -1
cdef int _scan_tag(Scanner scanner, Py_ssize_t start) except -1
cdef int _scan_rare(Scanner scanner, Py_ssize_t start) except -1
cdef Py_ssize_t _line_end(Scanner scanner, Py_ssize_t start) noexcept
cdef bint _is_space(Py_UCS4 letter) noexcept
cdef bint _is_digit(Py_UCS4 letter) noexcept
cdef bint _is_plain(Py_UCS4 letter) noexcept
