"""How runtime/python/calls.c converts the common arguments and results by itself."""

import ctypes

OTHER, NOTHING, SIGNED, UNSIGNED, BOOLEAN, FLOAT, DOUBLE, POINTER, RECORD = range(9)
RESULT = -1  # in place of an argument's index

_PY_TP_NEW = 65
_get_slot = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_int)(
    ("PyType_GetSlot", ctypes.pythonapi)
)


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
        ("is_string", ctypes.c_ssize_t),
        ("callbacks", ctypes.py_object),
        ("made", ctypes.py_object),
        ("allocate", ctypes.c_void_p),
    ]

    def gives(self, made: type, base: type = ctypes.Structure) -> None:
        """Have values from C become instances of a class, by the `__new__` of a built-in base."""
        self.made = made
        self.allocate = _get_slot(base, _PY_TP_NEW)
