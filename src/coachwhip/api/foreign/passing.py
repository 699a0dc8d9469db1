"""How runtime/python/calls.c converts the common arguments and results by itself."""

import ctypes

OTHER, NOTHING, SIGNED, UNSIGNED, BOOLEAN, FLOAT, DOUBLE, POINTER, RECORD = range(9)


class Passing(ctypes.Structure):
    _fields_ = [
        ("kind", ctypes.c_ssize_t),
        ("offset", ctypes.c_ssize_t),
        ("size", ctypes.c_ssize_t),
        ("lowest", ctypes.c_longlong),
        ("highest", ctypes.c_longlong),
        ("copied", ctypes.py_object * 2),
        ("referenced", ctypes.py_object * 2),
        ("constant_arrays", ctypes.py_object),
        ("formats", ctypes.c_char_p),
        ("item_size", ctypes.c_ssize_t),
        ("alignment", ctypes.c_ssize_t),
        ("writes", ctypes.c_ssize_t),
        ("takes_text", ctypes.c_ssize_t),
    ]
