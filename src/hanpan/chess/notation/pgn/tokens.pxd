# Header only: the C version of tokens.py, which is not compiled.
cdef enum:
    END = 0
    TAG = 1
    BAD_TAG = 2
    COMMENT = 3
    UNCLOSED_COMMENT = 4
    NUMBER = 5
    BARE_NUMBER = 6
    MOVE = 7
    NULL_MOVE_TOKEN = 8
    NAG = 9
    REDUNDANT = 10
    OPEN = 11
    CLOSE = 12
    RESULT = 13
    UNKNOWN = 14

# A str's characters, without the checks of its layout at each access. Valid while the str is kept.
cdef struct Letters:
    void* data
    size_t length
    int kind

cdef extern from "Python.h":
    void* PyUnicode_DATA(str text) noexcept
    int PyUnicode_KIND(str text) noexcept
    Py_UCS4 PyUnicode_READ(int kind, void* data, Py_ssize_t offset) noexcept
    Py_ssize_t PyUnicode_FindChar(str, Py_UCS4, Py_ssize_t, Py_ssize_t, int direction) noexcept

cdef inline Letters letters_of(str text) noexcept:
    return Letters(PyUnicode_DATA(text), len(text), PyUnicode_KIND(text))

cdef inline Py_UCS4 letter_at(Letters letters, Py_ssize_t offset) noexcept:
    if <size_t>offset >= letters.length:
        return "\n"
    return PyUnicode_READ(letters.kind, letters.data, offset)

cdef inline Py_ssize_t find_letter(
    str text, Py_UCS4 letter, Py_ssize_t start, Py_ssize_t end
) noexcept:
    return PyUnicode_FindChar(text, letter, start, end, 1)
