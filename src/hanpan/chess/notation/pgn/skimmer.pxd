cimport cython

from hanpan.chess.notation.pgn.tokens cimport Letters, find_letter, letter_at, letters_of

cdef Py_ssize_t _MAX_TAGS, _MAX_NAME_LENGTH
cdef dict _PROPER_NAMES
cdef tuple _RESULTS

@cython.final
cdef class Skimmer:
    cdef readonly Py_ssize_t offset, line
    cdef str _text
    cdef Letters _letters
    cdef Py_ssize_t _cursor, _lines_read
    cdef list _names

    @cython.locals(closed=bint, start=Py_ssize_t, end=Py_ssize_t)
    cdef object _read_tags(self)
    @cython.locals(name=str, start=Py_ssize_t, end=Py_ssize_t)
    cdef str _read_name(self, Py_ssize_t index)
    @cython.locals(end=Py_ssize_t, first_move=bint)
    cdef bint _skip_movetext(self, object tags) except -1
    @cython.locals(closing=Py_ssize_t)
    cdef bint _is_plain_movetext(self, Py_ssize_t start, Py_ssize_t end) except -1
    cdef int _skip_line_ends(self) except -1

@cython.locals(index=Py_ssize_t)
cdef bint _has_word(Letters letters, Py_ssize_t start, str word) except -1
cdef bint _is_name_letter(Py_UCS4 letter) noexcept
