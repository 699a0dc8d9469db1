/* Carry calls between Python and C, for any signature.

   Arguments and result lie in a frame of bytes, with the result first. A stub made for the
   signature passes them on (api/foreign/stubs.py). The commonest arguments are converted here;
   whatever else comes, right or wrong, goes to Python, which has the last word on what is valid. */

/* Python's stable ABI, so that its headers need not be installed */

typedef struct object object;
typedef __PTRDIFF_TYPE__ ssize;

struct buffer {
    char *start;
    object *owner;
    ssize size, item_size;
    int is_read_only, dimensions;
    const char *format;
    void *shape, *strides, *suboffsets, *internal;
};
enum { BUFFER_SIMPLE = 0, BUFFER_WRITABLE = 0x1, BUFFER_FORMAT = 0x4, BUFFER_CONTIGUOUS = 0x38 };

extern object _Py_NoneStruct, PyUnicode_Type, *PyExc_TypeError, *PyExc_ReferenceError;
void Py_IncRef(object *), Py_DecRef(object *);
int Py_IsInitialized(void);
object *PyObject_Type(object *), *PyTuple_GetItem(object *, ssize);
int PyType_IsSubtype(object *, object *);
object *PyObject_CallFunction(object *, const char *, ...);
object *PyObject_CallFunctionObjArgs(object *, ...);
int PyObject_GetBuffer(object *, struct buffer *, int), PyObject_CheckBuffer(object *);
void PyBuffer_Release(struct buffer *);
long long PyLong_AsLongLongAndOverflow(object *, int *);
double PyFloat_AsDouble(object *);
char *PyBytes_AsString(object *);
const char *PyUnicode_AsUTF8AndSize(object *, ssize *);
object *PyLong_FromLongLong(long long), *PyLong_FromUnsignedLongLong(unsigned long long);
object *PyBool_FromLong(long), *PyFloat_FromDouble(double);
object *PyBytes_FromStringAndSize(const char *, ssize);
object *PyErr_Occurred(void), *PyErr_Format(object *, const char *, ...);
void PyErr_Clear(void), PyErr_WriteUnraisable(object *);
void PyErr_Fetch(object **, object **, object **), PyErr_Restore(object *, object *, object *);
void *PyEval_SaveThread(void), PyEval_RestoreThread(void *), *PyGILState_GetThisThreadState(void);
int PyGILState_Ensure(void);
void PyGILState_Release(int);

void *memcpy(void *, const void *, __SIZE_TYPE__), *memset(void *, int, __SIZE_TYPE__);
char *strchr(const char *, int);

/* These mirror api/foreign/passing.py and api/foreign/functions.py. */

enum kind { OTHER, NOTHING, SIGNED, UNSIGNED, BOOLEAN, FLOAT, DOUBLE, POINTER, RECORD };

struct passing {
    ssize kind, offset, size;
    long long lowest, highest;
    object *copied[2];     /* classes whose bytes are the value */
    object *referenced[2]; /* classes whose address is the value */
    object *constant_arrays;
    const char *formats; /* of the buffers whose address is the value */
    ssize item_size, alignment, writes, takes_text;
};

struct plan {
    void *function;
    void (*stub)(void *function, char *frame);
    const char *name;
    ssize count, frame_size, releases_lock;
    struct passing result, parameters[];
};

enum { PLAN, CONVERT_ARGUMENT, CONVERT_RESULT }; /* the first items of a `CFunction` */

/* What keeps an argument valid during the call */
struct hold {
    struct buffer buffer;
    object *converted;
};

static int declined(void) {
    PyErr_Clear();
    return 0;
}

static object *class_of(object *value) {
    object *class = PyObject_Type(value);
    Py_DecRef(class);
    return class;
}

static int borrow(object *value, struct hold *hold, int flags) {
    return PyObject_GetBuffer(value, &hold->buffer, flags) == 0 || declined();
}

static int take_items(const struct passing *how, object *value, char **place, struct hold *hold) {
    int flags = BUFFER_FORMAT | BUFFER_CONTIGUOUS | (how->writes ? BUFFER_WRITABLE : 0);
    if (!PyObject_CheckBuffer(value) || !borrow(value, hold, flags))
        return 0;
    const char *format = hold->buffer.format ? hold->buffer.format : "B";
    if (*format == '<') { /* as ctypes' buffers are, which all claim to be writable */
        if (how->writes && PyType_IsSubtype(class_of(value), how->constant_arrays))
            return 0;
        format++;
    }
    *place = hold->buffer.start;
    return format[0] && !format[1] && strchr(how->formats, format[0]) &&
           (!how->item_size || hold->buffer.item_size == how->item_size) &&
           ((ssize)*place & (how->alignment - 1)) == 0;
}

static int take_object(const struct passing *how, object *value, char *place, struct hold *hold) {
    object *class = class_of(value);
    char **pointer = (char **)place;
    if (class == how->copied[0] || class == how->copied[1])
        return borrow(value, hold, BUFFER_SIMPLE) && memcpy(place, hold->buffer.start, how->size);
    if (how->kind == RECORD)
        return 0;
    if (value == &_Py_NoneStruct) {
        *pointer = 0;
        return 1;
    }
    if (class == how->referenced[0] || class == how->referenced[1])
        return borrow(value, hold, BUFFER_SIMPLE) && (*pointer = hold->buffer.start) &&
               ((ssize)*pointer & (how->alignment - 1)) == 0;
    if (class == &PyUnicode_Type && how->takes_text)
        return (*pointer = (char *)PyUnicode_AsUTF8AndSize(value, 0)) || declined();
    return how->formats && take_items(how, value, pointer, hold);
}

/* Say whether the argument is one of the common kinds, and is now in its place. */
static int take(const struct passing *how, object *value, char *place, struct hold *hold) {
    if (how->kind >= POINTER)
        return take_object(how, value, place, hold);
    if (how->kind >= FLOAT) {
        double real = PyFloat_AsDouble(value);
        if (real == -1 && PyErr_Occurred())
            return declined();
        if (how->kind == DOUBLE) {
            *(double *)place = real;
            return 1;
        }
        *(float *)place = real;
        return -__FLT_MAX__ <= real && real <= __FLT_MAX__;
    }
    if (how->kind == OTHER)
        return 0;
    int overflow;
    long long integer = PyLong_AsLongLongAndOverflow(value, &overflow);
    if (integer == -1 && (overflow || PyErr_Occurred()))
        return declined();
    *(long long *)place = integer; /* a narrower type is its first bytes */
    return how->lowest <= integer && integer <= how->highest;
}

static int convert(object *self, ssize index, object *value, char *place, ssize size,
                   struct hold *hold) {
    object *converter = PyTuple_GetItem(self, CONVERT_ARGUMENT);
    hold->converted = PyObject_CallFunction(converter, "nO", index, value);
    if (!hold->converted)
        return 0;
    memcpy(place, PyBytes_AsString(PyTuple_GetItem(hold->converted, 0)), size);
    return 1;
}

/* The stub has widened a number to `long long` or `double`. */
static object *result_of(object *self, const struct passing *how, char *frame) {
    switch (how->kind) {
    case SIGNED:
        return PyLong_FromLongLong(*(long long *)frame);
    case UNSIGNED:
        return PyLong_FromUnsignedLongLong(*(unsigned long long *)frame);
    case BOOLEAN:
        return PyBool_FromLong(*(long long *)frame);
    case FLOAT:
    case DOUBLE:
        return PyFloat_FromDouble(*(double *)frame);
    case NOTHING:
        Py_IncRef(&_Py_NoneStruct);
        return &_Py_NoneStruct;
    }
    object *bytes = PyBytes_FromStringAndSize(frame, how->size);
    if (!bytes)
        return 0;
    object *converter = PyTuple_GetItem(self, CONVERT_RESULT);
    object *result = PyObject_CallFunctionObjArgs(converter, bytes, (object *)0);
    Py_DecRef(bytes);
    return result;
}

/* A built-in function of the METH_FASTCALL kind */
object *call_c(object *self, object **arguments, ssize count) {
    const struct plan *plan = (struct plan *)PyBytes_AsString(PyTuple_GetItem(self, PLAN));
    if (count != plan->count)
        return PyErr_Format(PyExc_TypeError, "%s() takes %zd argument%s (%zd given)", plan->name,
                            plan->count, plan->count == 1 ? "" : "s", count);
    char *frame = __builtin_alloca(plan->frame_size + count * sizeof(struct hold));
    struct hold *first = (struct hold *)(frame + plan->frame_size), *hold = first;
    object *result = 0;
    for (ssize index = 0; index < count; index++) {
        const struct passing *how = plan->parameters + index;
        char *place = frame + how->offset;
        hold->buffer.owner = hold->converted = 0;
        hold++;
        if (!take(how, arguments[index], place, hold - 1) &&
            !convert(self, index, arguments[index], place, how->size, hold - 1))
            goto release;
    }
    void *thread = plan->releases_lock ? PyEval_SaveThread() : 0;
    plan->stub(plan->function, frame);
    if (thread)
        PyEval_RestoreThread(thread);
    if (!PyErr_Occurred()) /* in a callback */
        result = result_of(self, &plan->result, frame);
release:
    while (hold-- != first) {
        if (hold->buffer.owner)
            PyBuffer_Release(&hold->buffer);
        if (hold->converted)
            Py_DecRef(hold->converted);
    }
    return result;
}

/* Give a frame to the handler in a slot. If that fails, C gets a result of zeros, and the first
   exception stays with the thread until C returns to Python. */
void call_python(object **slot, char *frame, ssize result_size) {
    memset(frame, 0, result_size);
    int has_caller = PyGILState_GetThisThreadState() != 0;
    if (!has_caller && !Py_IsInitialized())
        return;
    int state = PyGILState_Ensure();
    object *class, *earlier, *traceback, *handler = *slot;
    PyErr_Fetch(&class, &earlier, &traceback);
    if (handler) {
        Py_IncRef(handler);
        Py_DecRef(PyObject_CallFunction(handler, "n", (ssize)frame));
        Py_DecRef(handler);
    } else {
        PyErr_Format(PyExc_ReferenceError, "C called a Python callable that no longer exists");
    }
    if (class)
        PyErr_Restore(class, earlier, traceback);
    else if (!has_caller && PyErr_Occurred())
        PyErr_WriteUnraisable(0);
    PyGILState_Release(state);
}
