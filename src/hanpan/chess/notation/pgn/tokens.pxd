# Header only: the C twins of tokens.py, which is not compiled.
cdef enum:
    END = 0
    TAG = 1
    BAD_TAG = 2
    COMMENT = 3
    UNCLOSED_COMMENT = 4
    NUMBER = 5
    BARE_NUMBER = 6
    MOVE = 7
    NULL_MOVE = 8
    NAG = 9
    REDUNDANT = 10
    OPEN = 11
    CLOSE = 12
    RESULT = 13
    UNKNOWN = 14
